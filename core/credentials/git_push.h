#pragma once

#include "core/base/host.h"
#include "core/credentials/git_push_reader.h"

#include <QFile>
#include <QTemporaryDir>
#include <functional>
#include <memory>

namespace cordon {

class MaskSet;

/// What a push does, for the question about it.
struct PushAct {
    Message summary;     ///< Such as "push 3 commits to topic". What cannot be taken back comes first.
    QStringList commits; ///< The latest few, each as its short name and first line.
    /// Why it cannot be taken back, in whole sentences: it rewrites, deletes, merges, or holds a secret.
    QList<Message> dangers;

    [[nodiscard]] bool isIrreversible() const { return !dangers.isEmpty(); }
    /// The act as one sentence, for a repository such as "example.com/team/app".
    [[nodiscard]] Message description(const QString &repository) const;
    /// The dangers and the commits, as one text.
    [[nodiscard]] Message risk() const;
};

/// A push on its way to git-receive-pack, over any transport. It is kept in a private folder, so that the server gets
/// nothing before the question is answered, and then exactly what was examined. Its calls block.
class HeldPush {
public:
    static constexpr qint64 mostPackBytes = qint64(4) << 30;

    [[nodiscard]] static Result<std::unique_ptr<HeldPush>> open(const Host &host);

    /// Takes the next bytes of the request, without any encoding of the transport.
    Result<> add(QByteArrayView bytes);
    /// Whether it is whole although the stream goes on, because it has no pack. A pack ends with the stream.
    [[nodiscard]] bool isWhole() const { return m_reader.isDone() && !m_reader.commands().needsPack(); }
    /// Whether it is whole and names no ref. It then needs no question.
    [[nodiscard]] bool changesNothing() const { return isWhole() && m_reader.commands().updates.isEmpty(); }
    [[nodiscard]] qint64 size() const { return m_reader.bytes().size() + m_packBytes; }

    /// Call it when all has been added. `git` is a program that no command could have planted. The repositories at
    /// `roots` may supply commits that the server has already; nothing in them is trusted. It gives up once the
    /// descriptor `stopSignal` is ready to read.
    [[nodiscard]] Result<PushAct> examine(const QString &git, const QStringList &roots, const MaskSet &secrets,
                                          int stopSignal = -1);
    /// Hands over the whole request, a piece at a time. False if it cannot be read, or once `write` returns false.
    [[nodiscard]] bool sendTo(const std::function<bool(QByteArrayView)> &write);

private:
    HeldPush(const QString &folderTemplate, QString home);

    QString m_home;
    QTemporaryDir m_folder;
    QFile m_pack;
    qint64 m_packBytes = 0;
    PushReader m_reader;
};

} // namespace cordon
