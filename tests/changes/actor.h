#pragma once

#include "core/changes/recorder.h"
#include "core/changes/restore/reversal.h"
#include "tests/rehearsal/stage.h"

namespace cordon::test {

/// Changes a World's workspace as the write gate does for one run: it tells the recorder, and makes the call.
/// Destroying it without finish() is as if the run were killed. Each function returns whether the change was made.
class Actor {
public:
    explicit Actor(const World &world, const QString &session = "s", const QString &agent = {}, int maxGigabytes = 5);

    bool write(const QByteArray &name, const QByteArray &content, bool append = false);
    bool makeFolder(const QByteArray &name);
    bool makeLink(const QByteArray &name, const QByteArray &target);
    bool remove(const QByteArray &name);
    /// Goes through the names in their sorted order.
    bool removeTree(const QByteArray &name);
    bool move(const QByteArray &from, const QByteArray &to, bool exchange = false);
    bool setMode(const QByteArray &name, int mode);

    /// In English, one notice a line.
    QString finish();
    [[nodiscard]] QByteArray path(const QByteArray &name) const
    {
        return name.startsWith('/') ? name : m_workspace + '/' + name;
    }

    const QString id;
    ChangeRecorder recorder;
    QString refusal; ///< The recorder's latest error.

private:
    bool perform(const Result<> &announced, const std::function<bool()> &change);

    QByteArray m_workspace;
};

/// Undoes the run, or the latest one.
[[nodiscard]] UndoOutcome undoIn(const World &world, const QString &run = {}, const UndoOptions &options = {});
/// The error and the conflicts, in English. Empty after a success without any.
[[nodiscard]] QString troubleOf(const UndoOutcome &outcome);
/// "KIND PATH" of each change of the run, or of the latest one.
[[nodiscard]] QStringList changesOf(const World &world, const QString &run = {});
/// How many copies the store holds.
[[nodiscard]] int copiesIn(const World &world);

} // namespace cordon::test
