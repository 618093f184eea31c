#pragma once

#include "app/center/widgets/theme.h"
#include "core/undo/session_report.h"

#include <QCoreApplication>

namespace cordon::center {

/// What the window says of a session and of its changes.
class SessionText {
    Q_DECLARE_TR_FUNCTIONS(cordon::center::SessionText)

public:
    struct Fact {
        QString text;
        Tone tone = Tone::Neutral;
    };

    /// Who worked where.
    [[nodiscard]] static QString title(const QStringList &agents, const QString &workspace);
    [[nodiscard]] static QString period(const SessionReport &report);
    /// Its counts. Those that are zero are left out, except for the commands.
    [[nodiscard]] static QList<Fact> facts(const SessionReport &report);
    /// What a list of files leaves out: git's own files, build folders, and changes that could not be recorded.
    [[nodiscard]] static QStringList besideTheFiles(const ChangeReport &report);
};

} // namespace cordon::center
