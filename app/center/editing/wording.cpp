#include "app/center/editing/wording.h"

#include "app/center/app_state.h"
#include "core/base/paths.h"
#include "core/base/text.h"

namespace cordon::center {

QString layerTitle(Layer layer)
{
    const std::array titles{msg("Origin", "Default"), msg("Origin", "Yours"),        msg("Origin", "Another tool"),
                            msg("Origin", "Project"), msg("Origin", "Command line"), msg("Origin", "Managed")};
    return titles.at(static_cast<size_t>(layer)).text();
}

QString valueTitle(const SettingKey &key, const QVariant &value)
{
    if (key.type() == KeyType::Bool)
        return (value.toBool() ? msg("SettingValue", "On") : msg("SettingValue", "Off")).text();
    if (key.isList())
        return value.toStringList().isEmpty() ? msg("SettingValue", "None").text()
                                              : visible(value.toStringList().join(", "));
    static const QHash<QString, Message> choices{
        {"workspace=read-write", msg("SettingValue", "Read and write")},
        {"workspace=read-only", msg("SettingValue", "Read only")},
        {"readScope=host", msg("SettingValue", "The whole host")},
        {"readScope=minimal", msg("SettingValue", "Only what is needed")},
        {"toolchains.mode=auto", msg("SettingValue", "Automatic")},
        {"toolchains.mode=off", msg("SettingValue", "Off")},
        {"guard.mode=off", msg("SettingValue", "It runs")},
        {"guard.mode=auto", msg("SettingValue", "A model judges it")},
        {"guard.mode=on", msg("SettingValue", "You are asked")},
        {"provider=openai", msg("SettingValue", "OpenAI-compatible")},
        {"provider=anthropic", Message::verbatim("Anthropic")},
    };
    for (const auto &[ending, title] : choices.asKeyValueRange()) {
        if ((key.name + u'=' + value.toString()).endsWith(ending) && key.type() == KeyType::Choice)
            return title.text();
    }
    return visible(value.toString());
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
    QStringList lines;
    for (SettingsWarning warning : warnings.mid(0, most)) {
        warning.file = shortPath(warning.file, state);
        lines << warning.message().text();
    }
    if (warnings.size() > most) {
        lines
            << plural("Origin", "“cordon config show” lists %n more warning(s).").count(warnings.size() - most).text();
    }
    return lines;
}

Tone decisionTone(Decision decision)
{
    constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Danger};
    return tones.at(static_cast<size_t>(decision));
}

} // namespace cordon::center
