#pragma once

#include "core/base/destination.h"
#include "core/base/host.h"
#include "core/home/credentials.h"
#include "core/settings/settings.h"

#include <QHash>

namespace cordon {

/// What a command has in a credential's place. It depends only on where the user keeps the credential, so it tells
/// nothing of the value and outlasts its renewal.
[[nodiscard]] QByteArray standInFor(const QString &place);

/// A credential in one of the user's settings files, without its value.
struct FileCredential {
    enum class Form {
        Token,
        EncodedToken, ///< In base64.
        Pair,         ///< `user:password`
        EncodedPair,
        PairInAddress,
        Header, ///< `Name: value`
    };

    QString file;
    SettingsFormat format = SettingsFormat::Lines;
    QString key;
    QString url;
    int number = 0; ///< Among those with this key and address.
    Form form = Form::Token;
    /// Set where the file names no server: what `sandbox.credentials.variables` calls this credential.
    QString name;
    std::optional<Destination> destination; ///< Without one, it is not lent.
    bool isSecure = true;
    QString path;

    [[nodiscard]] QByteArray standIn() const;
    [[nodiscard]] bool isPair() const
    {
        return form == Form::Pair || form == Form::EncodedPair || form == Form::PairInAddress;
    }
    /// Reads the file again, and decodes the value as its tool would.
    [[nodiscard]] Result<QByteArray> read(const Host &host) const;
};

/// Chooses the stand-ins for one settings file.
class FileStandIns {
public:
    /// `variables` are the entries of `sandbox.credentials.variables`.
    FileStandIns(QString file, SettingsFormat format, QByteArray content, Entries variables);

    /// The text for the file's copy. It is empty if the credential is not lent.
    [[nodiscard]] QByteArray replace(const FoundCredential &found);
    [[nodiscard]] const QList<FileCredential> &credentials() const { return m_credentials; }

private:
    [[nodiscard]] QString addressOf(const FoundCredential &found) const;
    [[nodiscard]] QString nameFor(const FoundCredential &found) const;

    QString m_file;
    SettingsFormat m_format;
    QByteArray m_content;
    Entries m_variables;
    QHash<QString, int> m_counts;
    QList<FileCredential> m_credentials;
};

} // namespace cordon
