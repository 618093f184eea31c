#include "app/cli/settings_change.h"

#include "app/cli/output.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/diff.h"
#include "core/settings/config_command.h"

#include <QFile>

#include <termios.h>
#include <unistd.h>

namespace cordon::cli {

Option acceptDangerOption()
{
    return {{"accept-danger"}, msg("Config", "Accept a change that gives protection away."), {}};
}

Result<SettingsChange> previewUserSettings(const Invocation &invocation, const QList<SettingsEdit> &edits)
{
    const Host &host = invocation.host;
    if (host.environment.contains("CORDON_SANDBOX") || host.environment.contains(reviewedRunVariable))
        return Error{onlyForPeople()};
    return previewSettings(host, host.userSettingsFile(), edits);
}

Result<> checkConsent(const Invocation &invocation, const SettingsChange &change)
{
    if (change.dangers.isEmpty() || invocation.has("accept-danger"))
        return {};
    return Error{
        msg("Config", "%1 To do it anyway, add --accept-danger.").arg(unconfirmedDangers(change.dangers).cause)};
}

Result<SettingsChange> changeUserSettings(const Invocation &invocation, const QList<SettingsEdit> &edits)
{
    Result<SettingsChange> change = previewUserSettings(invocation, edits);
    if (const Result<> consent = change ? checkConsent(invocation, *change) : change.error(); !consent)
        return consent.error();
    const Danger danger = invocation.has("accept-danger") ? Danger::Accept : Danger::Refuse;
    if (const Result<> saved = editSettings(invocation.host, invocation.host.userSettingsFile(), edits, danger); !saved)
        return saved.error();
    return change;
}

void printSettingsDiff(const QString &file, const TextDiff &diff)
{
    printLine(diff.hunks.isEmpty() ? msg("Config", "There is nothing to add to %1.").arg(file)
                                   : msg("Config", "Changes to %1, which applies in every workspace:").arg(file));
    for (const QString &line : diff.unified())
        printLine(visible(line.endsWith(u'\r') ? line.chopped(1) : line, Layout::KeepLines));
}

bool mayAsk(const Invocation &invocation)
{
    return !invocation.wantsJson() && ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
}

bool personAgrees()
{
    ::tcflush(STDIN_FILENO, TCIFLUSH); // What was typed before the changes were shown is no answer to them.
    std::ignore = writeAll(STDOUT_FILENO, msg("Agents", "Make these changes? [y/N]").text().toUtf8() + ' ');
    QFile input;
    const QByteArray answer = input.open(stdin, QIODevice::ReadOnly) ? input.readLine(64).trimmed().toLower() : "";
    return answer == "y" || answer == "yes";
}

} // namespace cordon::cli
