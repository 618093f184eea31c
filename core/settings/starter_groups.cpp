#include "core/settings/starter_groups.h"

#include "core/base/text.h"
#include <algorithm>

namespace cordon {
namespace {

QStringList rulesOfLine(QStringView line)
{
    QStringList rules{QString()};
    for (const QStringView word : line.tokenize(u' ')) {
        QStringList longer;
        for (const QString &start : std::as_const(rules)) {
            for (const QStringView choice : word.tokenize(u','))
                longer << QString(start).append(start.isEmpty() ? "" : " ").append(choice);
        }
        rules = std::move(longer);
    }
    return rules;
}

} // namespace

QStringList StarterGroup::rules(const std::optional<QStringList> &programs) const
{
    return builtInRules(effect == Effect::Asks ? "starter-ask-rules.txt" : "starter-rules.txt", name, programs);
}

const QList<StarterGroup> &starterGroups()
{
    using enum StarterGroup::Effect;
    static const QList<StarterGroup> groups{
        {"ask-publish", Asks, msg("Starter", "Publishing"),
         msg("Starter", "“%1” would publish your work, which cannot be undone.")},
        {"ask-deploy", Asks, msg("Starter", "Deploying"),
         msg("Starter", "“%1” would change a running system, which cannot be undone.")},
        {"ask-destroy", Asks, msg("Starter", "Destroying infrastructure"),
         msg("Starter", "“%1” would destroy infrastructure or its data, which cannot be undone.")},
        {"ask-database", Asks, msg("Starter", "Dropping and migrating databases"),
         msg("Starter", "“%1” would change or delete a database, which cannot be undone.")},
        {"inspect", Allows, msg("Starter", "Reading and searching"), {}},
        {"git-read", Allows, msg("Starter", "Git: status and history"), {}},
        {"javascript", Allows, Message::verbatim("JavaScript, TypeScript"), {}},
        {"python", Allows, Message::verbatim("Python"), {}},
        {"rust", Allows, Message::verbatim("Rust"), {}},
        {"go", Allows, Message::verbatim("Go"), {}},
        {"c-cpp", Allows, Message::verbatim("C, C++, make"), {}},
        {"java", Allows, Message::verbatim("Java, Kotlin"), {}},
        {"other-languages", Allows, Message::verbatim(".NET, Ruby, PHP, Zig, Swift"), {}},
        {"tasks", Allows, Message::verbatim("just, task, mise"), {}},
        {"files", AllowsInSandbox, msg("Starter", "Creating and moving files"), {}},
        {"git-write", AllowsInSandbox, msg("Starter", "Git: commits and branches"), {}},
        {"format", AllowsInSandbox, msg("Starter", "Formatting"), {}},
        {"github", AllowsInSandbox, msg("Starter", "GitHub: reading"), {}},
    };
    return groups;
}

Message titleOf(StarterGroup::Effect effect)
{
    switch (effect) {
    case StarterGroup::Effect::Allows:
        return msg("Starter", "Allow");
    case StarterGroup::Effect::AllowsInSandbox:
        return msg("Starter", "Allow in the sandbox");
    case StarterGroup::Effect::Asks:
        return msg("Starter", "Ask first");
    }
    Q_UNREACHABLE();
}

Message starterUpdateOffer()
{
    return msg(
        "Starter",
        "Newer starter rules ask less about everyday work, and ask before publishing or deploying. “cordon config starter update” shows what they would change.");
}

QStringList starterGroupNames()
{
    QStringList names;
    for (const StarterGroup &group : starterGroups())
        names << group.name;
    return names;
}

QList<KeyChoice> starterGroupChoices()
{
    QList<KeyChoice> choices;
    for (const StarterGroup &group : starterGroups())
        choices << KeyChoice{group.name, group.title};
    return choices;
}

QStringList builtInRules(const QString &file, const QString &group, const std::optional<QStringList> &programs)
{
    const QByteArray data = builtInData(file);
    const QByteArray head = "\n[" + group.toUtf8() + "]\n";
    const qsizetype start = data.indexOf(head);
    if (start < 0)
        qFatal("The built-in file %s lacks the group %s", qPrintable(file), qPrintable(group));
    const qsizetype first = start + head.size();
    const qsizetype end = data.indexOf("\n\n[", first);
    const QString lines = QString::fromUtf8(data.mid(first, end < 0 ? -1 : end - first));
    QStringList rules;
    for (const QStringView line : QStringView(lines).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const QStringView names = line.left(line.indexOf(u' '));
        if (!programs || std::ranges::any_of(*programs, [&](const QString &program) {
                return names.contains(program.section(u'.', 0, 0));
            }))
            rules += rulesOfLine(line);
    }
    return rules;
}

} // namespace cordon
