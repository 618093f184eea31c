#include "core/credentials/stand_in/user_git.h"

#include "core/base/paths.h"
#include "core/git/git_layout.h"
#include "core/sandbox/environment.h"
#include "core/sandbox/writable_folders.h"
#include "core/toolchain/search_path.h"

#include <QProcess>
#include <QRegularExpression>
#include <algorithm>

namespace cordon {

Result<UserGit> UserGit::read(const Host &host, const SandboxSettings &settings, const QStringList &roots)
{
    const Result<QStringList> writable = commandWritableFolders(host, settings, roots);
    if (!writable)
        return writable.error();
    const Result<GitConfig> config = readGlobalGitConfig(host);
    if (!config)
        return config.error();
    UserGit user;
    user.m_home = host.home;
    user.m_writable = *writable;
    user.m_config = *config;
    // A planted file could include any other, so nothing counts that was first read after one that includes more.
    bool followsPlantedInclude = false;
    QStringList trusted;
    user.m_config.settings.clear();
    for (const GitSetting &setting : config->settings) {
        if (couldBePlanted(setting.file, writable)) {
            followsPlantedInclude = followsPlantedInclude || setting.key.startsWith("include");
        } else if (!followsPlantedInclude || trusted.contains(setting.file)) {
            trusted << setting.file;
            user.m_config.settings << setting;
        }
    }
    QStringList folders = hostPathEntries(host);
    folders.removeIf([&](const QString &folder) { return couldBePlanted(folder, writable); });
    user.m_environment = hostEnvironment(host);
    user.m_environment.insert("PATH", folders.isEmpty() ? QString("/usr/bin:/bin") : folders.join(u':'));
    return user;
}

QString UserGit::path(const QString &written) const
{
    const QString absolute = isWithin(written, u"~") ? m_home + written.mid(1) : written;
    return couldBePlanted(absolute, m_writable) ? QString() : absolute;
}

QString UserGit::program(const QString &written) const
{
    return path(written.contains(u'/') ? written : findProgram(written, m_environment.value("PATH").split(u':')));
}

bool UserGit::isSafeCommand(const QString &command) const
{
    QString expanded = command;
    expanded.replace("${HOME}", "~").replace("$HOME", "~");
    static const QRegularExpression pathInside(R"re((?<=["'])[~/][^"']*|(?<![\w.])[~/][^\s"';|&]*|(?<=-\w)/\S*)re");
    for (const QRegularExpressionMatch &match : pathInside.globalMatch(expanded)) {
        // A path with a percent sign is a pattern for the control sockets of ssh, which are often in /tmp.
        if (const QString named = match.captured(); path(named).isEmpty() && !named.contains(u'%'))
            return false;
    }
    const QStringList words = QProcess::splitCommand(expanded.replace(u'\'', u'"'));
    const auto first = std::ranges::find_if(words, [](const QString &word) { return !word.contains(u'='); });
    return first != words.end() && !program(*first).isEmpty();
}

} // namespace cordon
