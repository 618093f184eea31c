#include "app/center/editing/starter_control.h"

#include "app/center/widgets/theme.h"
#include "core/settings/starter_groups.h"

#include <QCheckBox>
#include <QLabel>
#include <QVBoxLayout>

namespace cordon::center {

StarterControl::StarterControl(SettingsSession &session, const SettingKey &key, QWidget *parent)
    : SettingControl(session, key, parent)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (const StarterGroup &group : starterGroups()) {
        QLabel *heading = nullptr;
        if (m_switches.isEmpty() || m_switches.last().group->effect != group.effect) {
            heading = new QLabel(this);
            setRole(heading, "muted");
            column->addWidget(heading);
        }
        auto *box = new QCheckBox(this);
        box->setObjectName(group.name);
        box->setToolTip("<qt>" + group.rules().join(" · ").toHtmlEscaped() + "</qt>");
        column->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, &key, &group](bool isOn) {
            submit({isOn ? SettingsEdit::add(key.name, group.name) : SettingsEdit::remove(key.name, group.name)});
        });
        m_switches << Switch{&group, box, heading};
    }
    setFocusProxy(m_switches.first().box);
}

void StarterControl::display(const SettingView &view)
{
    setAccessibleName(key().title.text());
    for (const Switch &item : std::as_const(m_switches)) {
        const auto names = [&](const ListedEntry &listed) {
            return listed.entry.text == item.group->name && listed.state == ListedEntry::State::InForce;
        };
        const auto namesElsewhere = [&](const ListedEntry &listed) {
            return names(listed) && listed.entry.origin != session().draft().origin();
        };
        if (item.heading)
            item.heading->setText(titleOf(item.group->effect).text());
        item.box->setText(item.group->title.text());
        item.box->setAccessibleDescription(titleOf(item.group->effect).text());
        item.box->setChecked(std::ranges::any_of(view.entries, names));
        item.box->setEnabled(view.lock == SettingView::Lock::None &&
                             std::ranges::none_of(view.entries, namesElsewhere));
    }
}

} // namespace cordon::center
