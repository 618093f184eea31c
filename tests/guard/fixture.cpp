#include "tests/guard/fixture.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "tests/support/suite.h"

namespace cordon::test {

QStringList guardCases(const QString &name)
{
    const auto content = readFileIfPresent(sourceFolder() + "/tests/guard/cases/" + name + ".txt", 1 << 20);
    QStringList lines = QString::fromUtf8(content.valueOr({}).value()).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith(u'#'); });
    return lines.replaceInStrings("⏎", "\n").replaceInStrings("⇥", "\t");
}

Entries rulesOf(const QStringList &texts, bool arePermissions)
{
    Entries entries;
    for (const QString &text : texts)
        entries << Entry{text, {Layer::User, "/home/u/settings.json"}, arePermissions};
    return entries;
}

ReviewRequest requestFor(const QString &command)
{
    const auto mayWrite = [](const QString &path) {
        return (isWithin(path, u"/project") && !isWithin(path, u"/project/.git")) || isWithin(path, realPath("/tmp"));
    };
    return {command, "/project", "/home/u", true, mayWrite};
}

QByteArray described(const Verdict &verdict)
{
    return dumpJson(toJson(verdict));
}

} // namespace cordon::test
