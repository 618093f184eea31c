#pragma once

#include "core/git/git_config.h"
#include "core/home/credentials.h"
#include "core/sandbox/file_policy.h"
#include "core/sandbox/home_table.h"

#include <future>

namespace cordon {

/// The part of building a policy that closes HOME, and decides what shows in it.
class HomeBuilder {
public:
    /// `writablePlaces` are those in which a command could have made a link.
    HomeBuilder(FilePolicy &policy, const Host &host, const SandboxSettings &settings, QStringList writablePlaces);

    /// Call it after the grants that the user made, and before the denials.
    void close(const QString &workspace);
    /// Call it after the denials, which nothing here reaches past. `named` are the real paths that grants name.
    void fill(const GitConfig &globalGit, const QStringList &named);

    /// Makes a path readable, unless it is missing or denied, or a command could have redirected it.
    void show(const QString &path, PathReason reason);

private:
    struct FoundToolchains {
        QStringList pathFolders;
        QStringList roots;
        QStringList links;
    };

    /// It runs on another thread while the rest of the policy is built, and so must not touch the policy.
    [[nodiscard]] FoundToolchains findToolchains() const;
    void addKnownFolder(const HomePlace &place, bool hidesHost);
    void showToolchains();
    void showToolchainRoot(const QString &root);
    void showCache(const HomePlace &place, bool isDownload);
    void showGitSettings(const GitConfig &globalGit, const QStringList &named);
    void copySettings(const QString &path, SettingsFormat format, const QStringList &named);
    void pinPnpmStore();
    void replaceLinksWithAliases();
    [[nodiscard]] bool isPlanted(const QStringList &links) const;

    FilePolicy &m_policy;
    OwnHome &m_home;
    const Host &m_host;
    const SandboxSettings &m_settings;
    QStringList m_writablePlaces;
    std::future<FoundToolchains> m_toolchains;
    HomeTable m_table;
};

} // namespace cordon
