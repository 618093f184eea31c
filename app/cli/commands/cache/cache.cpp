#include "app/cli/context.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/home/cache_store.h"

#include <QLocale>

namespace cordon::cli {
namespace {

std::pair<const char *, Message> wordsForCache(CacheItem::Kind kind)
{
    switch (kind) {
    case CacheItem::Kind::Layer:
        return {"layer", msg("CacheCommand", "HOME layer")};
    case CacheItem::Kind::Temporary:
        return {"temporary", msg("CacheCommand", "temporary folder")};
    case CacheItem::Kind::Leftover:
        break;
    }
    return {"leftover", msg("CacheCommand", "leftover")};
}

struct SizedItem {
    CacheItem item;
    qint64 bytes = 0;
};

Json cacheItemsToJson(const QList<SizedItem> &items)
{
    Json list = Json::array();
    for (const auto &[item, bytes] : items) {
        list.push_back({{"kind", wordsForCache(item.kind).first},
                        {"folder", item.folder},
                        {"workspace", item.kind == CacheItem::Kind::Layer ? Json(item.owner) : Json()},
                        {"session", item.kind == CacheItem::Kind::Temporary ? Json(item.owner) : Json()},
                        {"lastUsed", item.lastUsed.toUTC().toString(Qt::ISODate)},
                        {"bytes", bytes},
                        {"inUse", item.isInUse},
                        {"stale", item.isStale}});
    }
    return list;
}

void printCacheItems(const QList<SizedItem> &items, const QString &home, bool showsState)
{
    QList<QStringList> rows;
    for (const auto &[item, bytes] : items) {
        const Message state = item.isInUse ? msg("CacheCommand", "in use") : msg("CacheCommand", "to be pruned");
        rows << QStringList{wordsForCache(item.kind).second.text(),
                            withTilde(item.owner.isEmpty() ? item.folder : item.owner, home),
                            QLocale().formattedDataSize(bytes, 1), item.lastUsed.toString("yyyy-MM-dd"),
                            showsState && (item.isInUse || item.isStale) ? state.text() : QString()};
    }
    printTable(rows);
}

int listCaches(const Invocation &invocation, const QList<CacheItem> &items)
{
    QList<SizedItem> sized;
    for (const CacheItem &item : items)
        sized << SizedItem{item, bytesOf(item)};
    if (invocation.wantsJson())
        printJson({{"items", cacheItemsToJson(sized)}});
    else if (sized.isEmpty())
        printLine(msg("CacheCommand", "The cache is empty."));
    else
        printCacheItems(sized, invocation.host.home, true);
    return Success;
}

int removeCaches(const Invocation &invocation, const QList<CacheItem> &items)
{
    int status = Success;
    QList<SizedItem> removed;
    for (const CacheItem &item : items) {
        const qint64 bytes = bytesOf(item);
        if (const Result<> done = removeCacheItem(invocation.host, item))
            removed << SizedItem{item, bytes};
        else
            status = fail(done.error());
    }
    if (invocation.wantsJson()) {
        printJson({{"removed", cacheItemsToJson(removed)}});
    } else if (!removed.isEmpty()) {
        printLine(msg("CacheCommand", "Removed:"));
        printCacheItems(removed, invocation.host.home, false);
    } else if (status == Success) {
        printLine(msg("CacheCommand", "There is nothing to remove."));
    }
    return status;
}

int runCache(const Invocation &invocation)
{
    const QString action = invocation.positional.isEmpty() ? "list" : invocation.word(0);
    const bool isKnown = action == u"list" || action == u"prune" || action == u"reset";
    if (!isKnown || invocation.positional.size() > 1)
        return usageError("cache",
                          msg("ToolchainsCommand", "Unexpected argument: %1").arg(invocation.word(isKnown ? 1 : 0)));
    if ((invocation.has("all") || invocation.has("workspace")) && action != u"reset")
        return usageError("cache", msg("CacheCommand", "--all and --workspace go with reset only."));
    Result<QList<CacheItem>> items = listCacheItems(invocation.host);
    if (!items)
        return fail(items.error());
    if (action == u"list")
        return listCaches(invocation, *items);
    if (action == u"prune") {
        items->removeIf([](const CacheItem &item) { return !item.isStale; });
    } else if (!invocation.has("all")) {
        const Result<QString> workspace = workspaceFor(invocation);
        if (!workspace)
            return fail(workspace.error());
        if (workspace->isEmpty())
            return usageError("cache", msg("CacheCommand", "This folder is no workspace. Give --workspace or --all."));
        items->removeIf(
            [&](const CacheItem &item) { return item.kind != CacheItem::Kind::Layer || item.owner != *workspace; });
    }
    return removeCaches(invocation, *items);
}

Command cacheCommand()
{
    return {
        .name = "cache",
        .summary = msg("CacheCommand", "List, prune or reset what sandboxes keep in HOME and $TMPDIR."),
        .usage = {"[list] [--json]", "prune [--json]", "reset [--workspace DIR | --all] [--json]"},
        .options = {{{"all"}, msg("CacheCommand", "Reset every workspace's layer, and every temporary folder."), {}},
                    workspaceOption(),
                    jsonOption()},
        .run = runCache};
}

} // namespace

CORDON_COMMAND(cacheCommand)

} // namespace cordon::cli
