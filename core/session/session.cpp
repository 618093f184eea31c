#include "core/session/session.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/session/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr int sessionVersion = 1;
constexpr qsizetype maxIdLength = 4096;

QString sessionsFolder(const Host &host)
{
    return host.dataFolder + "/sessions";
}

// Its modification time is the session's last activity.
QString pinFile(const QString &folder)
{
    return folder + "/session.json";
}

// A missing file is old, and so is one from the future: setting the clock back must not prolong a grant.
bool isOlderThan(const QString &path, std::chrono::seconds age)
{
    struct stat status {};
    return ::stat(QFile::encodeName(path), &status) != 0 ||
           std::abs(QDateTime::currentSecsSinceEpoch() - status.st_mtime) > age.count();
}

// Null for a session that has no workspace yet.
Result<Json> readPin(const QString &folder)
{
    const QString file = pinFile(folder);
    const Result<std::optional<QByteArray>> content = readFileIfPresent(file, 1 << 20);
    if (!content)
        return content.error();
    if (content->value_or(QByteArray()).isEmpty())
        return Json();
    const Json pin = parseJson(**content).valueOr(nullptr);
    if (integerAt(pin, "v") > sessionVersion)
        return Error{msg("Session", "A newer version of Cordon wrote this file."), file};
    if (!stringAt(pin, "workspace").startsWith(u'/'))
        return Error{msg("Session", "This session's file is damaged. Delete it, or use another session."), file};
    return pin;
}

// Runs at most once a day, and only when a session is created.
void sweepSessions(const QString &folder)
{
    const QString stamp = folder + "/.swept";
    if (!isOlderThan(stamp, std::chrono::days(1)))
        return;
    const Result<UniqueFd> lock = lockFile(stamp, LockMode::Exclusive, 0);
    if (!lock)
        return;
    int allowance = 100; // The next new session carries on, so that no single start pays for a backlog.
    for (QDirIterator sessions(folder, QDir::Dirs | QDir::NoDotAndDotDot); sessions.hasNext();) {
        const QString session = sessions.next();
        if (!isOlderThan(session, Session::keptFor) || !isOlderThan(pinFile(session), Session::keptFor))
            continue;
        if (QDir(session).removeRecursively() && --allowance == 0)
            return;
    }
    ::futimens(lock->get(), nullptr);
}

bool isPlainInFileName(QChar character)
{
    const char16_t c = character.unicode();
    if (c >= u'A' && c <= u'Z')
        return !onMacOs; // Its file systems would take S1 for s1.
    return (c >= u'a' && c <= u'z') || (c >= u'0' && c <= u'9') || c == u'-' || c == u'_' || c == u'.';
}

} // namespace

Session::Session(QString folder, QString id, QString workspace)
    : m_folder(std::move(folder)), m_id(std::move(id)), m_workspace(std::move(workspace))
{
}

Result<Session> Session::open(const Host &host, const QString &id, const Result<QString> &workspace)
{
    if (id.size() > maxIdLength)
        return Error{msg("Session", "A session's id can have at most %1 characters.").arg(maxIdLength)};
    if (id.isEmpty()) {
        if (!workspace)
            return workspace.error();
        const QString day = QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate);
        return open(host, workspaceKey(*workspace) + u'-' + day, workspace);
    }

    const QString folder = sessionsFolder(host) + u'/' + sessionFileName(id);
    const Result<UniqueFd> lock = lockFile(pinFile(folder), LockMode::Exclusive);
    if (!lock)
        return lock.error();
    const Result<Json> pin = readPin(folder);
    if (!pin)
        return pin.error();

    if (pin->is_null()) {
        if (!workspace)
            return workspace.error();
        if (!writeAll(lock->get(), dumpJson({{"v", sessionVersion}, {"id", id}, {"workspace", *workspace}}) + '\n')) {
            const Error error = systemError(msg("Session", "Cannot record the session: %1"), pinFile(folder));
            [[maybe_unused]] const int emptied = ::ftruncate(lock->get(), 0);
            return error;
        }
        sweepSessions(sessionsFolder(host));
        Session session(folder, id, *workspace);
        session.m_isNew = true;
        return session;
    }

    const Session session(folder, id, stringAt(*pin, "workspace"));
    // A link put in the workspace's place would move the writable root after all.
    if (!isFolder(session.m_workspace) || realPath(session.m_workspace) != session.m_workspace) {
        return Error{msg("Session", "The workspace of session “%1”, %2, is gone. Start a new session.")
                         .arg(id)
                         .arg(session.m_workspace)};
    }
    if (const Result<> noted = session.noteActivity(); !noted)
        return noted.error();
    return session;
}

QList<Session> Session::active(const Host &host)
{
    QList<Session> sessions;
    for (QDirIterator folders(sessionsFolder(host), QDir::Dirs | QDir::NoDotAndDotDot); folders.hasNext();) {
        const QString folder = folders.next();
        if (isOlderThan(pinFile(folder), idleLimit))
            continue;
        if (const Result<Json> pin = readPin(folder); pin && !pin->is_null())
            sessions << Session(folder, stringAt(*pin, "id"), stringAt(*pin, "workspace"));
    }
    return sessions;
}

bool Session::isFirstTime(const QString &key) const
{
    const QString marker = m_folder + "/seen-" + sha256(key.toUtf8()).left(32);
    const UniqueFd created(::open(QFile::encodeName(marker), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    return created || errno != EEXIST;
}

bool Session::isIdle() const
{
    return isOlderThan(pinFile(m_folder), idleLimit);
}

Result<> Session::noteActivity() const
{
    if (isIdle() && ::unlink(QFile::encodeName(grantsFile())) != 0 && errno != ENOENT)
        return systemError(msg("Session", "Cannot end the session's grants: %1"), grantsFile());
    if (::utimensat(AT_FDCWD, QFile::encodeName(pinFile(m_folder)), nullptr, 0) != 0)
        return systemError(msg("Session", "Cannot record the session: %1"), pinFile(m_folder));
    return {};
}

QString sessionFileName(const QString &id)
{
    const bool startsPlainly = !id.isEmpty() && id.front() != u'.' && id.front() != u'-';
    if (startsPlainly && id.size() <= 128 && std::ranges::all_of(id, isPlainInFileName))
        return id;
    // No plain id holds a "+", so the two kinds of name cannot meet.
    QString readable = id.left(40);
    for (QChar &character : readable) {
        if (!isPlainInFileName(character) || character == u'.' || character == u'-')
            character = u'_';
    }
    return readable + u'+' + sha256(id.toUtf8()).left(32);
}

} // namespace cordon
