#include "app/center/editing/wording.h"

#include "app/center/app_state.h"
#include "core/base/paths.h"
#include "core/base/text.h"

namespace cordon::center {

QString layerTitle(Layer layer)
{
    switch (layer) {
    case Layer::Default:
        return msg("Origin", "Default").text();
    case Layer::User:
        return msg("Origin", "Yours").text();
    case Layer::OtherTool:
        return msg("Origin", "Another tool").text();
    case Layer::Project:
        return msg("Origin", "Project").text();
    case Layer::Flag:
        return msg("Origin", "Command line").text();
    case Layer::Managed:
        return msg("Origin", "Managed").text();
    }
    Q_UNREACHABLE();
}

QString valueTitle(const SettingKey &key, const QVariant &value)
{
    if (key.type() == KeyType::Bool)
        return (value.toBool() ? msg("SettingValue", "On") : msg("SettingValue", "Off")).text();
    if (key.isList())
        return value.toStringList().isEmpty() ? msg("SettingValue", "None").text()
                                              : visible(value.toStringList().join(", "));
    const auto choice = std::ranges::find(key.choices, value.toString(), &KeyChoice::name);
    return choice == key.choices.end() ? visible(value.toString()) : choice->title.text();
}

QString shortPath(const QString &path, const AppState &state)
{
    const QString root = state.workspace() + u'/';
    const bool isInside = root.size() > 1 && state.workspace() != state.host().home && path.startsWith(root);
    return visible(isInside ? path.mid(root.size()) : withTilde(path, state.host().home));
}

QStringList warningLines(const QList<SettingsWarning> &warnings, const AppState &state)
{
    constexpr int most = 4;
    QList<SettingsWarning> others = warnings;
    const qsizetype withheld =
        others.removeIf([](const SettingsWarning &warning) { return warning.kind == SettingsWarning::Kind::Withheld; });
    QStringList lines;
    if (withheld > 0)
        lines << plural("Origin", "%n setting(s) of this project wait until you trust it.").count(withheld).text();
    for (SettingsWarning warning : others.mid(0, most)) {
        warning.file = shortPath(warning.file, state);
        lines << warning.message().text();
    }
    if (others.size() > most)
        lines << plural("Doctor", "The settings have %n more warning(s).").count(others.size() - most).text();
    return lines;
}

Tone decisionTone(Decision decision)
{
    switch (decision) {
    case Decision::Allow:
        return Tone::Good;
    case Decision::Ask:
        return Tone::Warning;
    case Decision::Deny:
        return Tone::Danger;
    }
    Q_UNREACHABLE();
}

} // namespace cordon::center
