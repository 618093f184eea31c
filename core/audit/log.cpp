#include "core/audit/log.h"

#include "core/audit/chain.h"
#include "core/audit/members.h"
#include "core/audit/redact.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/session/session.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <sys/stat.h>

namespace cordon {
namespace {

struct LastLine {
    QString hash;
    bool isTorn = false;              ///< It has no line break.
    std::optional<qint64> latestTime; ///< The latest time in the log up to this line, if it is a record.
};

// The line that ends at `end`, read from the back in growing steps.
LastLine lineBefore(int log, qint64 end)
{
    for (qint64 step = 1024;; step *= 4) {
        QByteArray tail(std::min(step, end), Qt::Uninitialized);
        tail.resize(std::max<qint64>(::pread(log, tail.data(), tail.size(), end - tail.size()), 0));
        const bool isTorn = !tail.endsWith('\n');
        tail.chop(isTorn ? 0 : 1);
        const qsizetype lineBreak = tail.lastIndexOf('\n');
        if (lineBreak >= 0 || step >= end || step > maxAuditLine) {
            const QByteArrayView line = QByteArrayView(tail).sliced(lineBreak + 1);
            return {sha256(line), isTorn, latestTimeUpTo({line.data(), size_t(line.size())})};
        }
    }
}

struct Link {
    Json fields;
    bool needsLineBreak = false;
};

Link nextLink(int log, qint64 size, const std::optional<ChainEnd> &end, const QDateTime &now)
{
    const LastLine last = size == 0 ? LastLine{chainStart()} : lineBefore(log, size);
    const LastLine atEnd = end && end->size < size ? lineBefore(log, end->size) : last;
    Link link{{{"prev", last.hash}}, last.isTorn};
    if (end && (size < end->size || atEnd.hash != end->hash))
        link.fields["prev"] = end->hash; // Linking to an edited or shortened end would make it verify again.
    else if (last.isTorn) // A torn line vouches for nothing, so this record also names the last whole one.
        link.fields["prevWhole"] = end ? end->hash : QString();
    const qint64 latest = std::max(last.latestTime, atEnd.latestTime).value_or(0);
    if (latest > now.toMSecsSinceEpoch())
        link.fields[latestTimeKey] = now.addMSecs(latest - now.toMSecsSinceEpoch()).toString(Qt::ISODateWithMs);
    return link;
}

// The members of an object, without the braces.
QByteArray membersOf(const Json &object)
{
    return dumpJson(object).sliced(1).chopped(1);
}

Result<> appendLine(const QString &file, const QByteArray &members)
{
    const Result<UniqueFd> log = lockFile(file, LockMode::Exclusive);
    if (!log)
        return log.error();
    const Message cannotWrite = msg("Audit", "Cannot write to the audit log: %1");
    struct stat status {};
    if (::fstat(log->get(), &status) != 0 || !S_ISREG(status.st_mode))
        return Error{msg("Audit", "The audit log is not a regular file."), file};
    if ((status.st_mode & 077) != 0 && ::fchmod(log->get(), 0600) != 0)
        return systemError(cannotWrite, file);

    const QString endFile = chainEndFile(file);
    const Result<std::optional<ChainEnd>> end = ChainEnd::read(endFile);
    if (!end)
        return end.error();
    const Result<UniqueFd> endDescriptor = lockFile(endFile, LockMode::Exclusive);
    if (!endDescriptor)
        return endDescriptor.error();

    // The time is taken under the lock, so that a log is in order of time unless the clock goes back.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Link link = nextLink(log->get(), status.st_size, *end, now);
    const QByteArray line = "{\"v\":" + QByteArray::number(auditVersion) + ",\"time\":\"" +
                            now.toString(Qt::ISODateWithMs).toLatin1() + "\"," + members + ',' +
                            membersOf(link.fields) + '}';
    if (line.size() > maxAuditLine)
        return Error{msg("Audit", "The record is larger than the limit of %1 MiB.").arg(maxAuditLine >> 20), file};
    const QByteArray bytes = (link.needsLineBreak ? "\n" : "") + line + '\n';
    if (::lseek(log->get(), 0, SEEK_END) >= 0 && writeAll(log->get(), bytes) &&
        writeAll(endDescriptor->get(), ChainEnd{status.st_size + bytes.size(), sha256(line)}.serialized())) {
        return {};
    }
    const Error error = systemError(cannotWrite, file);
    [[maybe_unused]] const int undone = ::ftruncate(log->get(), status.st_size); // Else it is one more torn line.
    return error;
}

} // namespace

AuditLog::AuditLog(const Host &host, QString session, QString workspace)
    : m_file(auditFile(host, session)), m_session(std::move(session)), m_workspace(std::move(workspace))
{
}

Result<> AuditLog::append(const AuditRecord &record) const
{
    const AuditEvent event = std::visit([](const auto &typed) { return typed.event; }, record);
    Json own{{"event", nameOf(event)}, {"session", m_session}, {"workspace", m_workspace}};
    Json rest = std::visit([](const auto &typed) { return typed.fields(); }, record);
    redactRecord(own);
    redactRecord(rest);
    return appendLine(m_file, membersOf(own) + ',' + membersOf(rest));
}

QString newRunId()
{
    return QString::number(QRandomGenerator::system()->generate64() >> 16, 16).rightJustified(12, u'0');
}

QString auditFolder(const Host &host)
{
    return host.dataFolder + "/audit";
}

QString auditFile(const Host &host, const QString &session)
{
    return auditFolder(host) + u'/' + sessionFileName(session) + ".jsonl";
}

} // namespace cordon
