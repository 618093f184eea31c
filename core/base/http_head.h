#pragma once

#include <QByteArrayList>
#include <utility>

namespace cordon {

struct HttpHead {
    QByteArray method; ///< Only a request has a method and a target.
    QByteArray target;
    int status = 0; ///< Only a response has a status and a reason.
    QByteArray reason;
    bool isHttp11 = false;
    bool keepsAlive = false;
    QList<std::pair<QByteArray, QByteArray>> fields;

    /// The values of every field of this name, in any case.
    [[nodiscard]] QByteArrayList values(QByteArrayView name) const
    {
        QByteArrayList found;
        for (const auto &[key, value] : fields) {
            if (key.compare(name, Qt::CaseInsensitive) == 0)
                found << value;
        }
        return found;
    }

    /// Removes every field that has one of these names, which are in lower case.
    void remove(const QByteArrayList &names)
    {
        fields.removeIf([&](const auto &field) { return names.contains(field.first.toLower()); });
    }
};

} // namespace cordon
