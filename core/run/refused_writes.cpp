#include "core/run/refused_writes.h"

#include "core/base/paths.h"

#include <QFile>

#include <unistd.h>

namespace cordon {
namespace {

bool isDeniedByName(const WriteObjection &objection)
{
    return objection.verdict.rule && objection.verdict.rule->effect >= PathEffect::DenyWrite;
}

bool wouldWorkOnHost(QString path)
{
    if (path.contains("/__pycache__") || isWithin(path, u"/dev") || isWithin(path, u"/proc"))
        return false;
    while (!pathExists(path))
        path = parentOf(path);
    return ::access(QFile::encodeName(path), W_OK) == 0;
}

bool namesRefused(const Violation &guess, const WriteObjection &objection)
{
    const QString path = QFile::decodeName(objection.path);
    return isWithin(guess.target, path) || parentOf(path) == guess.target;
}

} // namespace

QList<Violation> chooseFileRefusals(const QList<Violation> &inferred, const QList<WriteObjection> &refused,
                                    bool commandFailed, const BlockSearch &search)
{
    // The gate never sees a read, nor a path inside a hidden or a closed folder.
    QList<Violation> chosen = inferred;
    chosen.removeIf([&](const Violation &guess) {
        const Access access = search.policy.judge(guess.target).access;
        const bool isInClosed =
            access == Access::Absent &&
            std::ranges::none_of(refused, [&](const WriteObjection &seen) { return namesRefused(guess, seen); });
        return guess.kind == ViolationKind::Write && access != Access::Denied && !isInClosed;
    });
    const auto add = [&](const WriteObjection &objection) {
        const QString path = QFile::decodeName(objection.path);
        Violation violation = describeRefusedWrite(path, objection.verdict, search);
        violation.rule = objection.risk;
        chosen.removeIf([&](const Violation &guess) { return guess.likely && guess.target == path; });
        if (chosen.size() < 2 * maxFileBlocks)
            chosen << violation;
    };
    for (const WriteObjection &objection : refused) {
        const auto namesIt = [&](const Violation &guess) { return namesRefused(guess, objection); };
        if (isDeniedByName(objection) || std::ranges::any_of(inferred, namesIt))
            add(objection);
    }
    if (commandFailed && chosen.isEmpty()) {
        // The last one is the likeliest cause.
        const auto last = std::find_if(refused.rbegin(), refused.rend(), [](const WriteObjection &objection) {
            return wouldWorkOnHost(QFile::decodeName(objection.path));
        });
        if (last != refused.rend())
            add(*last);
    }
    return chosen;
}

} // namespace cordon
