#pragma once

#include "core/editing/draft_view.h"
#include "core/workspace/context.h"

#include <QObject>

namespace cordon::center {

class AppState;

/// The draft that the editors of one page share, and what would be in force with it.
class SettingsSession : public QObject {
    Q_OBJECT

public:
    /// It starts on the user's settings.
    explicit SettingsSession(AppState &state);

    [[nodiscard]] const AppState &state() const { return m_state; }
    [[nodiscard]] const SettingsDraft &draft() const { return m_draft; }
    [[nodiscard]] const DraftView &view() const { return m_view; }
    /// What a command would meet once the draft is saved. Fails while any settings file does not load.
    [[nodiscard]] Result<Context> context() const;
    /// These settings, with review on if they rest on undo and this system has none.
    [[nodiscard]] Settings inEffect(const MergedSettings &merged) const;

    /// Drops the draft and starts one of `file`.
    void open(const QString &file);
    void followFiles();
    Result<> apply(const QList<SettingsEdit> &edits);
    void setText(const QString &text);
    void keepText();
    void discard();
    /// Asks over `parent` before a danger. False if the user declined.
    Result<bool> save(QWidget *parent);

signals:
    void changed();
    /// The draft was dropped, and so should be whatever is half typed into an editor.
    void dropped();

private:
    [[nodiscard]] DraftView currentView() const;
    void announce();

    AppState &m_state;
    SettingsDraft m_draft;
    DraftView m_view;
};

} // namespace cordon::center
