#include "core/trust/store.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/session/workspace.h"
#include "core/trust/content.h"

#include <QDateTime>
#include <QDir>

namespace cordon {
namespace {

constexpr int trustFormat = 1;
constexpr qint64 maxStoredBytes = 2 * maxProtectedBytes;

QByteArray contentOrEmpty(const QString &file, qint64 limit)
{
    return readFileIfPresent(file, limit).valueOr(std::nullopt).value_or(QByteArray());
}

/// Where one of git's pointer files leads; empty if it is none.
QString pointerTarget(const QString &file, const QByteArray &prefix)
{
    const QByteArray text = contentOrEmpty(file, 8192).trimmed();
    if (text.isEmpty() || !text.startsWith(prefix))
        return {};
    return realPath(joinPath(parentOf(file), QFile::decodeName(text.sliced(prefix.size()))));
}

/// The main checkout of a linked worktree, else the workspace itself. Any folder can claim to be a worktree, so the
/// repository has to point back.
QString repositoryOf(const QString &workspace)
{
    const QString pointer = joinPath(workspace, ".git");
    const QString gitFolder = pointerTarget(pointer, "gitdir: ");
    if (!parentOf(gitFolder).endsWith(u"/worktrees") || pointerTarget(gitFolder + "/gitdir", {}) != pointer)
        return workspace;
    const QString common = parentOf(parentOf(gitFolder));
    return common.endsWith(u"/.git") ? parentOf(common) : common;
}

Json storedJson(const QString &file)
{
    return parseJson(contentOrEmpty(file, maxStoredBytes)).valueOr(nullptr);
}

/// Everything that the fingerprint depends on, with stamps in place of unread content.
QByteArray scanSignature(const TrustItems &items)
{
    QByteArray signature = QByteArray::number(trustFormat);
    for (const TrustItem &item : items) {
        for (const QByteArray &part : {item.id(), item.stamp, item.content, item.digest.toLatin1()}) {
            const auto size = static_cast<qint32>(part.size());
            signature.append(reinterpret_cast<const char *>(&size), sizeof(size)).append(part);
        }
        signature.append(static_cast<char>(item.form)).append(item.isExecutable ? 'x' : '-');
    }
    return signature;
}

} // namespace

TrustStore::TrustStore(const Host &host, QString workspace)
    : m_workspace(std::move(workspace)), m_folder(host.dataFolder + "/trust/" + workspaceKey(repositoryOf(m_workspace)))
{
}

QString TrustStore::fileFor(const QString &workspace, const QString &suffix) const
{
    return m_folder + u'/' + workspaceKey(workspace) + suffix;
}

QList<TrustApproval> TrustStore::approvals() const
{
    QList<TrustApproval> found;
    if (!isFolder(m_folder))
        return found;
    for (const QString &name : QDir(m_folder).entryList(QDir::Files, QDir::NoSort)) {
        const Json json = name.endsWith(u".json") ? storedJson(m_folder + u'/' + name) : Json();
        if (integerAt(json, "v") == trustFormat && !stringAt(json, "fingerprint").isEmpty())
            found << TrustApproval{stringAt(json, "workspace"), stringAt(json, "fingerprint"), stringAt(json, "time")};
    }
    std::ranges::sort(found, std::greater(), [this](const TrustApproval &approval) {
        return std::pair(approval.workspace == m_workspace, approval.time);
    });
    return found;
}

Result<TrustItems> TrustStore::snapshot(const TrustApproval &approval) const
{
    const QString file = fileFor(approval.workspace, ".snapshot");
    const Json json = storedJson(file);
    TrustItems items;
    for (const Json &item : memberAt(json, "items"))
        items.push_back(TrustItem::fromSnapshot(item));
    if (integerAt(json, "v") != trustFormat || fingerprintOf(items) != approval.fingerprint)
        return Error{msg("Trust", "The snapshot of what you approved is missing or damaged."), file};
    return items;
}

Result<> TrustStore::save(const QString &fingerprint, const TrustItems &items) const
{
    const QString file = fileFor(m_workspace, ".json");
    if (integerAt(storedJson(file), "v") > trustFormat)
        return Error{msg("Trust", "A newer Cordon wrote this approval. Update Cordon, or revoke the approval."), file};
    Json snapshot{{"v", trustFormat}, {"items", Json::array()}};
    for (const TrustItem &item : items)
        snapshot["items"].push_back(item.toSnapshot());
    if (Result<> saved = saveFile(fileFor(m_workspace, ".snapshot"), dumpJson(snapshot)); !saved)
        return saved;
    return saveFile(file, dumpJson({{"v", trustFormat},
                                    {"workspace", m_workspace},
                                    {"fingerprint", fingerprint},
                                    {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)}}));
}

Result<> TrustStore::clear() const
{
    if (!QDir(m_folder).removeRecursively())
        return Error{msg("Trust", "Cannot remove the approval."), m_folder};
    return {};
}

QString TrustStore::fingerprint(const Inventory &inventory) const
{
    if (std::ranges::any_of(inventory.items, &TrustItem::blocksApproval))
        return {};
    constexpr qsizetype digestLength = 64;
    const QString cacheFile = fileFor(m_workspace, ".stamps");
    const QByteArray signature = scanSignature(inventory.items);
    if (const QByteArray cached = contentOrEmpty(cacheFile, signature.size() + digestLength);
        cached.size() == signature.size() + digestLength && cached.startsWith(signature))
        return QString::fromLatin1(cached.last(digestLength));

    TrustItems items = inventory.items;
    readContents(items, m_workspace);
    const QString result = fingerprintOf(items);
    // A failure to read may pass, and so is not remembered. Without the cache the next check only takes longer.
    if (!inventory.isFresh && std::ranges::none_of(items, &TrustItem::blocksApproval))
        std::ignore = saveFile(cacheFile, QByteArray(signature + result.toLatin1()));
    return result;
}

} // namespace cordon
