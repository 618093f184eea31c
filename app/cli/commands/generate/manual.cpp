#include "app/cli/commands/generate/documents.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/settings/keys.h"

namespace cordon::cli {
namespace {

// Starts with a character of no width, so that a dot or a quote at the start of a line is no request.
QString roff(const QString &text)
{
    QString escaped = "\\&";
    for (const QChar character : text) {
        if (character == u'\\')
            escaped += "\\e";
        else if (character == u'-')
            escaped += "\\-";
        else if (character.unicode() > 127)
            escaped += QString::asprintf("\\[u%04X]", character.unicode());
        else
            escaped += character;
    }
    return escaped;
}

QString manualItem(const QString &name, const QString &value, const QString &text)
{
    return ".TP\n\\fB" + roff(name) + "\\fR " + roff(value) + u'\n' + roff(text) + u'\n';
}

QString commandSection(const Command &command)
{
    QString text = ".SS cordon " + command.name + u'\n' + roff(command.summary.english()) + "\n.PP\n.nf\n";
    for (const QString &form : command.usage)
        text += "\\fBcordon " + command.name + "\\fR " + roff(form) + u'\n';
    text += ".fi\n";
    for (const Option &option : command.options)
        text += manualItem(option.flags().join(", "), option.valueName, option.help.english());
    return text;
}

QString settingItem(const SettingKey &key)
{
    const QString value = key.isList() ? "[…]" : QString::fromUtf8(dumpJson(key.toJson(key.defaultValue())));
    const QString choices = key.choices.isEmpty() ? QString() : " Values: " + key.choiceNames().join(", ") + u'.';
    return manualItem(key.name, value, key.title.english() + ". " + key.help.english() + choices);
}

} // namespace

QString manualPage(const QList<Command> &commands)
{
    QString sections;
    for (const Command &command : commands)
        sections += commandSection(command);
    QString settings;
    for (const SettingKey &key : settingKeys())
        settings += settingItem(key);
    return QString::fromUtf8(builtInData("manual.roff"))
        .replace("@VERSION@", CORDON_VERSION)
        .replace("@COMMANDS@\n", sections)
        .replace("@SETTINGS@\n", settings)
        .trimmed();
}

} // namespace cordon::cli
