#pragma once

#include "core/base/json.h"
#include "core/settings/keys.h"
#include "core/workspace/context.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

inline Result<Context> load(const World &world, const QString &flagFile = {})
{
    return loadContext(world.host(), world.workspace, flagFile);
}

/// The value in force as JSON text, or the error's text.
inline QString valueOf(const Result<Context> &context, const QString &name)
{
    const SettingKey &key = *findSettingKey(name);
    return context ? QString::fromUtf8(dumpJson(key.toJson(key.valueIn(context->settings)))) : context.error().text();
}

inline QString warningsOf(const Result<Context> &context)
{
    if (!context)
        return context.error().text();
    QStringList lines;
    for (const SettingsWarning &warning : context->warnings)
        lines << warning.message().english();
    return lines.join(u'\n');
}

/// A settings file that holds one dotted key.
inline QByteArray fileWith(const QString &name, const QByteArray &value)
{
    QByteArray text = value;
    for (QStringList parts = name.split(u'.'); !parts.isEmpty();)
        text = "{\"" + parts.takeLast().toUtf8() + "\": " + text + '}';
    return text;
}

} // namespace cordon::test
