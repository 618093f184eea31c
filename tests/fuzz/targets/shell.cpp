#include "core/base/files.h"
#include "core/base/json.h"
#include "core/guard/review.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/suite.h"

#include <QDir>

namespace cordon::fuzz {
namespace {

QByteArrayList shellSeeds()
{
    QByteArrayList seeds;
    for (const QFileInfo &file : QDir(test::sourceFolder() + "/tests/guard/cases").entryInfoList(QDir::Files))
        seeds << readFileIfPresent(file.filePath(), 1 << 20)->value().split('\n');
    for (QByteArray &seed : seeds)
        seed.replace("⏎", "\n").replace("⇥", "\t");
    return seeds;
}

QString checkShell(const QByteArray &input)
{
    Settings settings;
    settings.guard.allowedCommands = {{"git status"}, {"echo *"}, {"npm run test:*", {}, true}};
    settings.guard.askCommands = {{"git push"}};
    settings.guard.deniedCommands = {{"rm"}, {"curl * | sh"}};
    ReviewRequest request{QString::fromUtf8(input), "/project", "/home/u", true,
                          [](const QString &path) { return path.startsWith("/project/"); }};

    const Verdict verdict = review(settings, request);
    for (const SegmentVerdict &segment : verdict.segments) {
        if (segment.start < 0 || segment.length < 0 || segment.start + segment.length > request.command.size())
            return "a segment lies outside the text";
        if (segment.decision > verdict.decision)
            return "the verdict is milder than a segment";
    }
    if (!parseJson(dumpJson(toJson(verdict))))
        return "the verdict is not JSON";

    if (const QStringList rules = verdict.suggestedRules(); !rules.isEmpty()) {
        for (const QString &rule : rules)
            settings.guard.allowedCommands << Entry{rule};
        if (review(settings, request).decision != Decision::Allow)
            return "the suggested rules do not allow the command: " + rules.join(" ; ");
    }
    // Bash runs a first line before it reads the second.
    request.command.prepend("rm x\n");
    settings.guard.mode = GuardMode::Off;
    const Verdict afterDenied = review(settings, request);
    const bool isPastALimit = afterDenied.decision == Decision::Ask && afterDenied.basis == Basis::Unparsed;
    return afterDenied.decision == Decision::Deny || isPastALimit ? QString() : "what follows a denied line hides it";
}

} // namespace

Target shellTarget()
{
    return {"shell", shellSeeds, checkShell};
}

} // namespace cordon::fuzz
