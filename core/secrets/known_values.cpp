#include "core/secrets/known_values.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/secrets/file_stamp.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QHash>

namespace cordon {
namespace {

constexpr int knownValuesVersion = 1;
constexpr qint64 largestRecord = 256LL << 20;

// Values and paths need not be UTF-8.
std::string encodedBytes(const QByteArray &bytes)
{
    return bytes.toPercentEncoding("/").toStdString();
}

QByteArray decodedBytes(const QString &text)
{
    return QByteArray::fromPercentEncoding(text.toLatin1());
}

// What cannot be read tracks nothing, which leaves more values masked.
QByteArray contentOrNothing(const QString &path)
{
    return readFileIfPresent(path, largestRecord).valueOr({}).value_or("");
}

QString gitFolderAround(QString folder)
{
    while (!pathExists(joinPath(folder, ".git")) && folder != u"/")
        folder = parentOf(folder);
    QString git = joinPath(folder, ".git");
    if (isFolder(git))
        return git;
    return joinPath(folder, QString::fromUtf8(contentOrNothing(git)).section("gitdir:", 1).trimmed());
}

} // namespace

Result<KnownValues> KnownValues::read(const QString &file)
{
    const Result<std::optional<QByteArray>> content = readFileIfPresent(file, largestRecord);
    if (!content)
        return content.error();
    KnownValues known;
    if (content->value_or("").isEmpty()) // A power cut can leave an empty file.
        return known;
    const Result<Json> json = parseJson(**content);
    if (!json || integerAt(*json, "v") != knownValuesVersion || !memberAt(*json, "secrets").is_array()) {
        return Error{msg("Secrets", "The list of masked values is damaged, or a newer Cordon wrote it. Delete it to "
                                    "start a new one."),
                     file};
    }
    for (const Json &item : memberAt(*json, "secrets")) {
        known.secrets << FileSecret{{decodedBytes(stringAt(item, "name")), decodedBytes(stringAt(item, "value"))},
                                    decodedBytes(stringAt(item, "file")),
                                    integerAt(item, "goneSince")};
    }
    for (const QString &value : stringsAt(*json, "harmless"))
        known.harmless << decodedBytes(value);
    return known;
}

Result<> KnownValues::write(const QString &file) const
{
    Json json{{"v", knownValuesVersion}, {"secrets", Json::array()}, {"harmless", Json::array()}};
    for (const FileSecret &known : secrets) {
        json["secrets"].push_back({{"name", encodedBytes(known.secret.name)},
                                   {"value", encodedBytes(known.secret.value)},
                                   {"file", encodedBytes(known.file)},
                                   {"goneSince", known.goneSince}});
    }
    for (const QByteArray &value : harmless)
        json["harmless"].push_back(encodedBytes(value));
    if (!replaceQuickly(file, dumpJson(json)))
        return systemError(msg("Secrets", "Cannot save the list of masked values: %1"), file);
    return {};
}

void KnownValues::update(const QList<FileSecret> &present, const std::function<bool(const QByteArray &)> &isInTemplate)
{
    const QList<FileSecret> earlier = std::exchange(secrets, {});
    QSet<QByteArray> wasSecret;
    for (const FileSecret &known : earlier)
        wasSecret << known.secret.value;

    QSet<QByteArray> isPresent;
    for (const FileSecret &found : present) {
        const QByteArray &value = found.secret.value;
        isPresent << value;
        if (!wasSecret.contains(value) && (harmless.contains(value) || isInTemplate(value)))
            harmless << value;
        else
            secrets << found;
    }
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    for (FileSecret known : earlier) {
        known.goneSince = known.goneSince == 0 ? now : known.goneSince;
        if (!isPresent.contains(known.secret.value) && std::chrono::seconds(now - known.goneSince) < keptFor)
            secrets << known;
    }
}

bool isTrackedContent(const QString &file, const QByteArray &content)
{
    // Every version of the index holds each file's object name as it is, so it need not be parsed.
    const QString git = gitFolderAround(parentOf(file));
    QByteArray index = contentOrNothing(git + "/index");
    for (const FolderEntry &entry : listFolder(git).valueOr({})) {
        if (entry.name.startsWith("sharedindex."))
            index += contentOrNothing(joinPath(git, entry.name));
    }
    for (const QByteArray &stored : {content, QByteArray(content).replace("\r\n", "\n")}) {
        const QByteArray object = "blob " + QByteArray::number(stored.size()) + '\0' + stored;
        for (const auto algorithm : {QCryptographicHash::Sha1, QCryptographicHash::Sha256}) {
            if (index.contains(QCryptographicHash::hash(object, algorithm)))
                return true;
        }
    }
    return false;
}

} // namespace cordon
