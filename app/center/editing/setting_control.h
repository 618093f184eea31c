#pragma once

#include "app/center/editing/settings_session.h"

#include <QWidget>

namespace cordon::center {

/// Edits one key of a session's draft.
class SettingControl : public QWidget {
    Q_OBJECT

public:
    /// The kind of control that suits the key's type.
    static SettingControl *create(SettingsSession &session, const SettingKey &key, QWidget *parent);
    SettingControl(SettingsSession &session, const SettingKey &key, QWidget *parent);

    /// Sets every text too, so it also serves a change of language.
    virtual void display(const SettingView &view) = 0;
    /// Whether it holds typed text that is not in the draft.
    [[nodiscard]] virtual bool hasInput() const { return false; }
    /// Moves that text into the draft. False if it is refused.
    virtual bool commitInput() { return true; }
    virtual void dropInput() {}

signals:
    /// The user tried a value, or typed. `problem` says why it was refused, and is otherwise empty.
    void touched(const QString &problem);

protected:
    [[nodiscard]] const SettingKey &key() const { return m_key; }
    [[nodiscard]] const SettingsSession &session() const { return m_session; }
    bool submit(const QList<SettingsEdit> &edits);
    /// A null value takes the key out of the file.
    bool choose(const QVariant &value) { return submit({m_session.view().choose(m_key, value)}); }

private:
    SettingsSession &m_session;
    const SettingKey &m_key;
};

} // namespace cordon::center
