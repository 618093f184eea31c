#pragma once

#include "core/base/json.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

/// Each name below `folder`, one a line, with its mode and its content or target. Closed entries are read too.
[[nodiscard]] QString treeOf(const QString &folder);

/// A World whose workspace holds `notes.txt`, `src/a.c` and `src/deep/b.c`, under the default settings.
class Stage : public World {
public:
    Stage();
    ~Stage();
    Q_DISABLE_COPY_MOVE(Stage)

    [[nodiscard]] QString tree() const { return treeOf(workspace); }
    /// The JSON of a rehearsal. The test fails unless its command ran and the result was kept.
    [[nodiscard]] Json rehearse(const QString &script, const QStringList &options = {}) const;
    /// The id of a rehearsal whose script succeeded.
    [[nodiscard]] QString idOf(const QString &script) const;
    Finished step(const QString &action, const QString &id) const { return cordon({"rehearse", action, id}); }
    [[nodiscard]] QString stateOf(const QString &id) const;
    [[nodiscard]] QString storeOf(const QString &id) const { return path("~/.local/share/cordon/rehearsals/" + id); }
};

/// "KIND PATH" of each change.
[[nodiscard]] QStringList changesIn(const Json &report);

} // namespace cordon::test

#define VERIFY_DONE(expression)                                                                                        \
    do {                                                                                                               \
        const cordon::test::Finished finishedStep = (expression);                                                      \
        QVERIFY2(finishedStep.status == 0, finishedStep.all());                                                        \
    } while (false)

#define VERIFY_REFUSED(expression, words)                                                                              \
    do {                                                                                                               \
        const cordon::test::Finished finishedStep = (expression);                                                      \
        QVERIFY2(finishedStep.status == 1 && finishedStep.err.contains(words), finishedStep.all());                    \
    } while (false)
