#pragma once

#include "tests/support/box.h"

namespace cordon::test {

/// A Box whose user has an ssh key. OpenSSH finds ~/.ssh by the passwd entry, so the `ssh` on this PATH is a wrapper
/// that names the throwaway configuration, and that configuration names every other file.
class KeyBox : public Box {
public:
    KeyBox();
    ~KeyBox();
    Q_DISABLE_COPY_MOVE(KeyBox)

    /// Starts sshd on loopback, under the alias "work", with a copy of the workspace as its "origin".
    void startServer();
    /// Starts an agent with the key, and removes the key's file.
    void moveKeyToAgent();
    /// Makes a GnuPG key for the committer's address, and returns its fingerprint.
    QString makeGpgKey();

    /// Runs a script as a person gives `answer` to every question, and keeps the questions in `asked`.
    Finished runAnswering(const QString &answer, const QString &script);
    /// Fails the test if a command can find one of the private keys, or the audit log holds one.
    void checkThatNoKeyIsSeen(const QByteArray &output) const;

    QString entry;      ///< The server's real address and port.
    QString repository; ///< The path of "origin" on the server.
    QStringList asked;  ///< Each question as "KIND [ANSWERS] SUMMARY".

private:
    QByteArray m_privateLine;
    QProcess *m_approver = nullptr;
};

} // namespace cordon::test
