#pragma once

#include "core/base/host.h"

#include <functional>
#include <map>

namespace cordon {

struct GitConfig;

/// Only the certificates of a text in PEM. A key in the same file is left out.
[[nodiscard]] QByteArray certificatesIn(const QByteArray &pem);

/// A Java key store with these certificates, after the entries of `existing` if that is a store of the JKS kind.
[[nodiscard]] QByteArray javaTrustStore(const QByteArray &pem, const QByteArray &existing = {});

/// What a sandbox needs so that its programs can borrow credentials.
struct LendingSetup {
    QProcessEnvironment variables;
    std::map<QString, QByteArray> files; ///< New ones, by path.
    QString javaOptions;                 ///< For Maven and Gradle.
};

/// The files and folders of authorities that the user's own tools trust, besides the system's.
class UserAuthorities {
public:
    /// `named` are those that the settings of package managers name.
    UserAuthorities(const Host &host, const GitConfig &git, QStringList named);

    /// Adds the files that npm's and pip's settings for the whole machine name, unless a command can write either.
    void addMachineWide(const std::function<bool(const QString &)> &isWritable);

    [[nodiscard]] QStringList all() const;

    // Each makes some programs trust `authority` on top of what they trust outside, with new files in `folder`.
    void extendForGit(const QByteArray &authority, const QString &folder, LendingSetup &setup) const;
    void extendForOthers(const QByteArray &authority, const QString &folder, LendingSetup &setup) const;
    void extendForJava(const QByteArray &authority, const QString &folder, LendingSetup &setup) const;

private:
    [[nodiscard]] QStringList firstSet(const QStringList &variables) const;

    QProcessEnvironment m_environment;
    QStringList m_ofGit;
    QStringList m_named;
};

} // namespace cordon
