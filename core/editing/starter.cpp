#include "core/editing/starter.h"

#include "core/base/files.h"
#include "core/editing/saving.h"
#include "core/settings/settings_file.h"
#include "core/settings/starter_groups.h"

#include <QFile>

namespace cordon {

Result<> createUserSettings(const Host &host)
{
    const QString file = host.userSettingsFile();
    if (QFile::exists(file))
        return {};
    const Result<UniqueFd> lock = lockSettings(host, file);
    if (!lock)
        return lock.error();
    return QFile::exists(file) ? Result<>() : saveFile(file, starterSettings());
}

QByteArray starterSettings()
{
    QString groups;
    std::optional<StarterGroup::Effect> previous;
    for (const StarterGroup &group : starterGroups()) {
        const char *separator = !previous ? "" : previous == group.effect ? ", " : ",\n      ";
        groups += separator + (u'"' + group.name + u'"');
        previous = group.effect;
    }
    return QString(R"({
  "version": %1,
  "guard": {
    // Whether you are asked about commands that no rule covers. "cordon config preset NAME" changes it.
    "mode": "off",
    "off_needs_undo": true,
    // Groups of built-in rules. "cordon config starter" shows them.
    "starter_rules": [
      %2
    ],
    // Your own rules.
    "allowed_commands": []
  }
}
)")
        .arg(settingsVersion)
        .arg(groups)
        .toUtf8();
}

StarterUpdate starterUpdateFor(const SettingsFile &userSettings)
{
    if (!userSettings.document.root.findAll(u"guard.starter_rules").empty())
        return {};
    QStringList own;
    for (const Assignment &assignment : userSettings.assignments) {
        if (assignment.spelling == u"guard.allowed_commands")
            own += entryTexts(assignment.entries);
    }

    StarterUpdate update;
    QStringList copies;
    for (const StarterGroup &group : starterGroups()) {
        for (const QString &rule : group.rules()) {
            if (group.effect == StarterGroup::Effect::Asks)
                update.newlyAsked << rule;
            else if (!own.contains(rule))
                update.newlyAllowed << rule;
            else if (group.effect == StarterGroup::Effect::Allows) // The user's own rule also holds on the host.
                copies << rule;
        }
    }
    update.edits = {{SettingsEdit::Action::Remove, "guard.allowed_commands", copies},
                    SettingsEdit::add("guard.starter_rules", starterGroupNames())};
    return update;
}

} // namespace cordon
