#include "core/agents/hook/transcript.h"

#include "core/base/json.h"

#include <QFile>
#include <QFileInfo>
#include <string_view>

namespace cordon::agents {

Result<Json> lastEntryIn(const QString &transcript, const QByteArray &type)
{
    QFile file(transcript);
    const qint64 size = QFileInfo(transcript).isFile() ? file.size() : 0;
    if (size == 0)
        return Json();
    const uchar *start = file.open(QIODevice::ReadOnly) ? file.map(0, size) : nullptr;
    if (!start)
        return Error{Message::verbatim(file.errorString()), transcript};
    const std::string_view text(reinterpret_cast<const char *>(start), static_cast<size_t>(size));
    const std::string mark = R"("type":")" + type.toStdString() + '"';
    for (size_t found = text.rfind(mark); found != std::string_view::npos;) {
        const size_t begin = text.rfind('\n', found) + 1; // It is 0 if there is no earlier line.
        const std::string_view line = text.substr(begin, text.find('\n', found) - begin);
        // The mark may also be among the arguments that a model has written.
        Json entry = parseJson({line.data(), static_cast<qsizetype>(line.size())}).valueOr(nullptr);
        if (stringAt(entry, "type") == QString::fromUtf8(type))
            return entry;
        found = text.substr(0, begin).rfind(mark);
    }
    return Json();
}

} // namespace cordon::agents
