#include "app/center/editing/settings_session.h"

#include "app/center/app_state.h"
#include "app/center/editing/danger_dialog.h"
#include "core/workspace/first_start.h"
#include "platform/platform.h"

namespace cordon::center {

SettingsSession::SettingsSession(AppState &state)
    : m_state(state), m_draft(state.host(), state.workspace(), state.host().userSettingsFile()), m_view(currentView())
{
    connect(&state, &AppState::workspaceChanged, this, [this] { open(m_state.host().userSettingsFile()); });
}

Result<Context> SettingsSession::context() const
{
    if (!m_draft.content())
        return m_draft.content().error();
    if (m_draft.otherError())
        return *m_draft.otherError();
    if (m_state.error())
        return *m_state.error();
    const bool keepsTrust = m_state.context() && !m_view.withdrawsTrust();
    const TrustStatus trust = keepsTrust ? m_state.context()->trust : TrustStatus{TrustState::Untrusted};
    return withUndoChecked(Context{m_view.merged(), m_state.host(), m_state.workspace(), {}, trust}, platformBackend());
}

Settings SettingsSession::inEffect(const MergedSettings &merged) const
{
    return withUndoChecked(Context{merged, m_state.host(), m_state.workspace(), {}, {}}, platformBackend())->settings;
}

void SettingsSession::open(const QString &file)
{
    m_draft = SettingsDraft(m_state.host(), m_state.workspace(), file);
    discard();
}

void SettingsSession::followFiles()
{
    m_draft.followFiles();
    announce();
}

Result<> SettingsSession::apply(const QList<SettingsEdit> &edits)
{
    Result<> applied = m_draft.apply(edits);
    if (applied)
        announce();
    return applied;
}

void SettingsSession::setText(const QString &text)
{
    m_draft.setText(text);
    announce();
}

void SettingsSession::keepText()
{
    m_draft.keepText();
    announce();
}

void SettingsSession::discard()
{
    m_draft.discard();
    emit dropped();
    announce();
}

Result<bool> SettingsSession::save(QWidget *parent)
{
    followFiles();
    const Exposures dangers = m_draft.hasConflict() ? Exposures() : m_draft.dangers();
    if (!dangers.isEmpty() && DangerDialog(dangers, parent).exec() != QDialog::Accepted)
        return false;
    const Result<> saved = m_draft.save(dangers);
    announce();
    if (!saved)
        return saved.error();
    m_state.reload();
    return true;
}

DraftView SettingsSession::currentView() const
{
    const TrustState trust = m_state.context() ? m_state.context()->trust.forSettings() : TrustState::Untrusted;
    return {m_draft, m_state.host(), m_state.workspace(), trust};
}

void SettingsSession::announce()
{
    m_view = currentView();
    emit changed();
}

} // namespace cordon::center
