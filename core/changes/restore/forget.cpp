#include "core/changes/restore/forget.h"

#include "core/audit/log.h"
#include "core/changes/restore/reversal.h"
#include "core/secrets/project_secrets.h"

#include <algorithm>
#include <cerrno>

namespace cordon {
namespace {

/// A path, and the names that what it held was moved to.
class Aliases {
public:
    explicit Aliases(const QByteArray &path) : m_paths{path} {}

    [[nodiscard]] bool cover(const QByteArray &path) const
    {
        return std::ranges::any_of(m_paths, [&](const QByteArray &alias) { return liesWithin(path, alias); });
    }

    void noteMove(const QByteArray &from, const QByteArray &to)
    {
        for (const QByteArray &alias : QByteArrayList(m_paths)) {
            const QByteArray moved = liesWithin(alias, from) ? to + alias.mid(from.size()) : to;
            if ((liesWithin(alias, from) || liesWithin(from, alias)) && !cover(moved))
                m_paths << moved;
        }
    }

private:
    QByteArrayList m_paths;
};

} // namespace

Result<qint64> forgetCopies(const Host &host, const QByteArray &path)
{
    if (Result<> outside = checkOutsideSandbox(host); !outside)
        return outside.error();
    const ChangeStore store(host);
    const Result<UniqueFd> alone = store.lockForWriting();
    Result<QList<ChangeRecord>> records =
        alone ? store.list([](const ChangeRecord::Name &) { return true; }) : alone.error();
    if (!records)
        return records.error();

    Aliases aliases(path);
    qint64 count = 0;
    Result<> whole;
    UndoRecord note{newRunId(), UndoAction::Forget, {}, {nameAsText(path)}};
    for (ChangeRecord &record : *records) {
        qint64 bytes = record.bytes;
        const auto forget = [&](const JournalEntry &entry) {
            const QByteArray copy = entry.version(record).source;
            if (copy.isEmpty() || !aliases.cover(entry.path))
                return;
            if (::unlink(copy) == 0) {
                ++count;
                bytes -= entry.state.size;
                note.runs << record.id();
            } else if (errno != ENOENT) {
                whole = systemError(msg("Rehearsal", "Cannot remove this: %1"), nameAsText(copy));
            }
        };
        JournalReader reader(record);
        while (const std::optional<JournalEntry> entry = reader.next()) {
            forget(*entry);
            if (entry->kind == JournalEntry::Kind::Move || entry->kind == JournalEntry::Kind::Exchange)
                aliases.noteMove(entry->path, entry->target);
            if (entry->kind == JournalEntry::Kind::Exchange)
                aliases.noteMove(entry->target, entry->path);
        }
        std::ranges::for_each(reader.unconfirmed(), forget);
        if (reader.isDamaged())
            whole = Error{msg("Changes",
                              "These changes cannot be read, and may hold another copy. Delete the folder to be sure."),
                          nameAsText(record.folder)};
        else if (!record.isRunning)
            store.account(record, std::max<qint64>(bytes, 0));
    }
    if (const Result<> cleared = forgetSecretValues(host, [&](const QByteArray &file) { return aliases.cover(file); });
        !cleared)
        whole = cleared;
    note.runs.removeDuplicates();
    note.reason = plural("Changes", "Removed %n saved copy(s).").count(count);
    const Result<> recorded = AuditLog(host, undoAuditSession, {}).append(note);
    if (!whole || !recorded)
        return whole ? recorded.error() : whole.error();
    return count;
}

} // namespace cordon
