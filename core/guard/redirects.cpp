#include "core/guard/redirects.h"

#include "core/base/paths.h"

#include <QDir>
#include <algorithm>

namespace cordon::guard {
namespace {

constexpr qsizetype maxFolders = 64;
constexpr qsizetype maxPathLength = 4096;

/// These lead somewhere else for the command than for Cordon, or are bash's own names for sockets.
bool isSpecialPath(const QString &path)
{
    return isWithin(path, u"/proc") || (isWithin(path, u"/dev") && !isWithin(path, u"/dev/shm"));
}

bool isInGitFolder(const QString &path)
{
    return path.endsWith("/.git") || path.contains("/.git/");
}

bool feedsText(const shell::Redirect &redirect)
{
    return redirect.kind == shell::Redirect::Kind::String || redirect.kind == shell::Redirect::Kind::Document;
}

} // namespace

bool opensFile(const shell::Redirect &redirect)
{
    const QList<shell::Piece> &pieces = redirect.target.pieces;
    if (redirect.kind != shell::Redirect::Kind::File ||
        (pieces.size() == 1 && pieces[0].kind == shell::Piece::Kind::Pipe))
        return false;
    const QString path = redirect.target.text();
    return path != "/dev/null" && path != "/dev/stdout" && path != "/dev/stderr";
}

std::optional<QString> literalInputOf(const shell::Command &command)
{
    QList<shell::Redirect> inputs = command.redirects;
    // Even `0>&3` replaces the input, and a redirect does not keep its number.
    inputs.removeIf([](const shell::Redirect &redirect) {
        return !redirect.symbol.contains(u'<') && (!redirect.hasNumber || redirect.target.text() == "1");
    });
    if (inputs.size() != 1 || !feedsText(inputs[0]) || inputs[0].hasNumber || !inputs[0].target.isLiteral())
        return std::nullopt;
    return inputs[0].target.text();
}

Message closedTarget(const QString &path)
{
    return msg("Guard", "A redirect may open %1, which is protected or outside the writable folders.").arg(path);
}

Message folderUnknown()
{
    return msg("Guard", "A redirect has a relative path, and the folder is only known when the command runs.");
}

RedirectCheck::RedirectCheck(const ReviewRequest &request, shell::Budget &budget) : m_request(request), m_budget(budget)
{
    if (request.folder.startsWith(u'/'))
        m_folders << request.folder;
}

void RedirectCheck::follow(const shell::Arguments &call, bool isInLoop)
{
    if (call[0].text != "cd" && call[0].text != "pushd")
        return;
    m_loopMoves |= isInLoop;
    shell::Arguments operands = call.mid(1);
    while (!operands.isEmpty() && QStringList{"--", "-L", "-P"}.contains(operands[0].text))
        operands.removeFirst();
    const QString target = operands.isEmpty() ? m_request.home : withHome(operands[0]);
    if (operands.value(0).isComputed() || target.startsWith(u'-') || target.size() > maxPathLength || isInLoop)
        m_folders.clear();
    for (const QString &folder : QStringList(m_folders)) {
        // Bash first takes ".." to undo the last name, link or not, and then tries the path as it stands.
        const QString path = joinPath(folder, target);
        m_folders << path << QDir::cleanPath(path);
        m_budget.spend(path.size() / 16);
    }
    m_folders.removeDuplicates();
    if (m_folders.size() > maxFolders)
        m_folders.clear();
}

RedirectCheck::Findings RedirectCheck::examine(const shell::Command &command)
{
    const bool isBareCat = command.words.size() == 1 && command.words[0].text() == "cat";
    Findings findings;
    for (const shell::Redirect &redirect : command.redirects) {
        Message obstacle;
        if (opensFile(redirect)) {
            const shell::Argument target =
                shell::expand({redirect.target}, m_budget).value(0, shell::Argument::unknown());
            obstacle = examineTarget(target, redirect.symbol.contains(u'>'), findings.closedTargets);
        } else if (feedsText(redirect) && !m_request.sandboxed && !(isBareCat && redirect.isQuotedDocument)) {
            obstacle = msg(
                "Guard",
                "On the host, rules do not cover the text that a here-document or a here-string feeds to a command.");
        }
        if (findings.obstacle.isEmpty())
            findings.obstacle = obstacle;
    }
    findings.closedTargets.removeDuplicates();
    return findings;
}

Message RedirectCheck::examineTarget(const shell::Argument &target, bool writes, QStringList &closedTargets)
{
    // "a=~/x" has its tilde expanded too, and U+FFFD stands for bytes that are not known here.
    if (target.isComputed() || target.text.contains(QChar::ReplacementCharacter) || target.text.contains("=~"))
        return msg("Guard", "The target of a redirect, %1, is only known when the command runs.").arg(target.shown);
    const QString path = withHome(target);
    const QStringList folders = path.startsWith(u'/') ? QStringList{"/"} : m_folders;
    if (folders.isEmpty())
        return folderUnknown();
    for (const QString &folder : folders) {
        const QString full = joinPath(folder, path);
        if (full.size() > maxPathLength || !m_budget.spend(16 * full.count(u'/')))
            return shell::tooIntricate();
        const ResolvedPath resolved = resolvePath(full);
        if (isSpecialPath(resolved.real) || std::ranges::any_of(resolved.links, isSpecialPath))
            closedTargets << QDir::cleanPath(full);
        else if (!m_request.mayWrite || !m_request.mayWrite(resolved.real) || (writes && isInGitFolder(resolved.real)))
            closedTargets << resolved.real;
    }
    return {};
}

QString RedirectCheck::withHome(const shell::Argument &path) const
{
    return path.startsAtHome ? m_request.home + path.text.sliced(1) : path.text;
}

} // namespace cordon::guard
