#include "platform/macos/seatbelt_profile.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/network/local_access.h"

#include <QHash>
#include <set>

namespace cordon {
namespace {

QString parameterName(qsizetype index)
{
    return "PATH_" + QString::number(index);
}

// The folders above a path, without the root.
QStringList foldersAbove(const QString &path)
{
    QStringList folders;
    for (QString folder = parentOf(path); folder.size() > 1; folder = parentOf(folder))
        folders << folder;
    return folders;
}

// Among the rules for one operation the last match wins, so parents come before what lies inside them.
class ProfileWriter {
public:
    explicit ProfileWriter(const FilePolicy &files) : m_files(files) {}

    SeatbeltProfile write(const SeatbeltReach &reach)
    {
        m_profile.text = QString::fromUtf8(builtInData("seatbelt-base.sb"));
        heading("The root.");
        addAccess("/");
        m_profile.text += u'\n' + QString::fromUtf8(builtInData("seatbelt-devices.sb"));
        if (!reach.terminal.isEmpty())
            rule("allow file-read* file-write* file-ioctl", literal(reach.terminal));

        const QStringList boundaries = findBoundaries();
        heading("Each path whose access differs from its folder's.");
        for (const QString &path : boundaries)
            addAccess(path);
        addPassages(boundaries);
        addPins(boundaries);
        addPorts(reach);
        addSockets(reach);
        return m_profile;
    }

private:
    [[nodiscard]] Access accessTo(const QString &path) const
    {
        return std::max(m_files.judge(path).access, Access::Denied);
    }

    // A device's folder is closed whatever the policy says of the root, so a grant there always differs.
    [[nodiscard]] QStringList findBoundaries() const
    {
        QStringList paths = m_files.paths();
        paths.removeIf([this](const QString &path) {
            return path == u"/" || (accessTo(path) == accessTo(parentOf(path)) && !isWithin(path, u"/dev"));
        });
        return paths;
    }

    void addAccess(const QString &path)
    {
        const Access access = accessTo(path);
        if (access == Access::Read) {
            rule("allow file-read*", subpath(path));
            rule("deny file-write*", subpath(path));
        } else {
            rule(access == Access::Write ? "allow file-read* file-write*" : "deny file-read* file-write*",
                 subpath(path));
        }
    }

    void addPassages(const QStringList &boundaries)
    {
        std::set<QString> steps(m_files.grantLinks.begin(), m_files.grantLinks.end());
        for (const QString &path : boundaries + m_files.grantLinks) {
            if (accessTo(path) >= Access::Read || m_files.grantLinks.contains(path))
                std::ranges::copy(foldersAbove(path), std::inserter(steps, steps.end()));
        }
        heading("Hidden folders and links on the way to a granted path can be crossed, but not listed.");
        for (const QString &step : steps) {
            if (accessTo(step) == Access::Denied)
                rule("allow file-read-metadata", literal(step));
        }
    }

    // Renaming a folder would carry its protected content out from under the rule, and renaming another folder to its
    // name would bring content in. A writable root could be replaced by a link, which the next run would follow.
    void addPins(const QStringList &boundaries)
    {
        QStringList names;
        for (const PathRule &link : m_files.protectedLinks)
            names << link.path;
        std::set<QString> pinned;
        for (const QString &path : boundaries + names)
            std::ranges::copy(foldersAbove(path) << path, std::inserter(pinned, pinned.end()));
        heading("Protected links, and the writable folders that lead to anything protected, stay in place.");
        for (const QString &path : pinned) {
            if (accessTo(path) == Access::Write)
                rule("deny file-write-create file-write-unlink", literal(path));
        }
    }

    // An outbound rule must name the remote end: every connection's local end is on this machine.
    void addPorts(const SeatbeltReach &reach)
    {
        const auto share = [this](const QString &verb, const QString &port) {
            rule(verb + " network-bind network-inbound", "(local tcp \"localhost:" + port + "\")");
            rule(verb + " network-outbound", "(remote tcp \"localhost:" + port + "\")");
        };
        heading("Shared ports, and the proxy.");
        if (reach.sharesEveryPort)
            share("allow", "*");
        for (const int port : reach.portExceptions)
            share(reach.sharesEveryPort ? "deny" : "allow", QString::number(port));
        if (reach.proxyPort != 0)
            rule("allow network-outbound", QString("(remote tcp \"localhost:%1\")").arg(reach.proxyPort));
    }

    // Denying a socket's file does not stop a connection. Binding one needs the right to create the file too.
    void addSockets(const SeatbeltReach &reach)
    {
        heading("Unix sockets.");
        rule("allow network-bind network-inbound", "(local unix-socket (subpath \"/\"))");
        for (const auto &[path, isOpen] : reach.sockets)
            rule(isOpen ? "allow network-outbound" : "deny network-outbound",
                 "(remote unix-socket " + subpath(path) + u')');
    }

    QString parameter(const QString &path)
    {
        if (!m_indexes.contains(path)) {
            m_indexes.insert(path, m_profile.paths.size());
            m_profile.paths << path;
        }
        return "(param \"" + parameterName(m_indexes[path]) + "\")";
    }

    QString subpath(const QString &path) { return "(subpath " + parameter(path) + u')'; }
    QString literal(const QString &path) { return "(literal " + parameter(path) + u')'; }
    void rule(const QString &action, const QString &filter) { m_profile.text += u'(' + action + u' ' + filter + ")\n"; }
    void heading(const QString &text) { m_profile.text += "\n; " + text + u'\n'; }

    const FilePolicy &m_files;
    SeatbeltProfile m_profile;
    QHash<QString, qsizetype> m_indexes;
};

} // namespace

SeatbeltReach SeatbeltReach::of(const LocalAccess &access, const FilePolicy &files)
{
    const auto isShared = [&](int port) {
        return access.decidePort({"127.0.0.1", port}).reason.isEmpty() &&
               access.decidePort({"::1", port}).reason.isEmpty();
    };
    SeatbeltReach reach;
    if (access.sharesPorts()) {
        const QList<int> named = access.namedPorts();
        int unnamed = 1;
        while (named.contains(unnamed))
            ++unnamed;
        reach.sharesEveryPort = isShared(unnamed);
        for (const int port : std::set<int>(named.begin(), named.end())) {
            if (isShared(port) != reach.sharesEveryPort)
                reach.portExceptions << port;
        }
    }
    for (const QString &path : QStringList{"/"} + access.namedSockets() + files.paths()) {
        const bool isOpen = access.allowSocket(path).has_value();
        if (isOpen != (path != u"/" && access.allowSocket(parentOf(path)).has_value()))
            reach.sockets[path] = isOpen;
    }
    return reach;
}

QStringList SeatbeltProfile::arguments() const
{
    QStringList result{"-p", text};
    for (qsizetype index = 0; index < paths.size(); ++index)
        result << "-D" + parameterName(index) + u'=' + paths[index];
    return result << "--";
}

SeatbeltProfile seatbeltProfile(const FilePolicy &files, const SeatbeltReach &reach)
{
    return ProfileWriter(files).write(reach);
}

} // namespace cordon
