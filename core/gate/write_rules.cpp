#include "core/gate/write_rules.h"

#include "core/base/byte_paths.h"
#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/git/harmless_config.h"
#include "core/sandbox/protected_names.h"

#include <QFile>

#include <filesystem>

namespace cordon {
namespace {

// How many entries are searched in a folder that takes an old one's place. Past that, a person is asked.
constexpr int maxEntriesSearched = 100'000;

QString textOf(const QByteArray &path)
{
    return QFile::decodeName(path);
}

// Where a link at `path` with this text would lead.
QByteArray targetOf(const QByteArray &path, const QString &text)
{
    return QFile::encodeName(realPath(joinPath(textOf(folderPart(path)), text)));
}

WriteObjection toolObjection(const QByteArray &path, const QByteArray &place, const Message &risk)
{
    const PathRule rule{textOf(place), PathEffect::DenyWrite, PathReason::ToolConfiguration, {}};
    return {path, {Access::Read, rule}, rule.path, risk};
}

// By its name alone, so that it holds for a repository that does not exist yet.
bool namesGitControl(const QByteArray &path)
{
    const QByteArrayList parts = path.toLower().split('/');
    const qsizetype git = parts.lastIndexOf(".git");
    return git >= 0 && (git == parts.size() - 1 || parts.mid(git).contains("hooks") ||
                        QByteArrayList{"config", "config.worktree", "commondir"}.contains(parts.last()));
}

// Claude Code keeps its worktrees inside its protected folder. Each is a checkout like any other.
bool isAgentsWorktreeFolder(const QByteArrayList &parts, qsizetype index)
{
    return parts[index] == ".claude" && parts.value(index + 1) == "worktrees";
}

} // namespace

WriteRules::WriteRules(Host host, FilePolicy policy, Writer writer)
    : m_host(std::move(host)), m_writer(writer), m_grants(policy), m_protected(std::move(policy)),
      m_repositories(m_host, m_protected, m_history)
{
    m_grants.removeIf(&PathRule::asks);
}

// This waits for the first change, since most commands make none.
void WriteRules::start()
{
    m_hasStarted = true;
    for (const QString &root : m_grants.paths()) {
        if (!m_grants.hasRule(root, PathEffect::AllowWrite, PathReason::Workspace))
            continue;
        m_repositories.addOwn(root);
        if (m_writer == Writer::Command && isEmptyFolder(root))
            m_history.adopt(Spot::at(QFile::encodeName(root)));
        if (const QString worktrees = root + "/.claude/worktrees"; realPath(worktrees) == worktrees)
            m_protected.add({worktrees, PathEffect::AllowWrite, PathReason::Workspace, {}});
    }
}

bool WriteRules::isWritable(const QByteArray &path) const
{
    return m_grants.judge(textOf(path)).access == Access::Write;
}

bool WriteRules::isProtected(const QString &path) const
{
    return m_protected.judge(path).access != Access::Write;
}

// Returns the grant under which the path is writable, if it is.
std::optional<PathRule> WriteRules::visit(const Spot &spot)
{
    if (!m_hasStarted)
        start();
    const PathVerdict verdict = m_grants.judge(textOf(spot.path));
    if (verdict.access != Access::Write)
        return std::nullopt;
    m_repositories.visit(spot.isFolder() ? spot.path : folderPart(spot.path), QFile::encodeName(verdict.rule->path));
    return verdict.rule;
}

bool WriteRules::isGitConfiguration(const QByteArray &path)
{
    const QByteArray name = namePart(path);
    return (name == "config" || name == "config.worktree") && visit({path, {}}) &&
           m_repositories.isGitFolder(folderPart(path));
}

WriteObjection WriteRules::objectionOf(const QByteArray &path, const PathRule &rule) const
{
    WriteObjection objection{path, {rule.effect == PathEffect::DenyRead ? Access::Denied : Access::Read, rule}};
    objection.risk = objection.verdict.reason();
    if (!rule.asks())
        return objection;
    // One answer covers the outermost protected folder, such as `.husky` for `.husky/_`.
    objection.place = rule.path;
    for (QString above = parentOf(rule.path);
         above != u"/" && isProtected(above) && m_grants.judge(above).access == Access::Write; above = parentOf(above))
        objection.place = above;
    const QByteArrayList parts = QFile::encodeName(objection.place).split('/');
    for (qsizetype index = std::max<qsizetype>(parts.size() - 2, 0); index < parts.size(); ++index) {
        if (const ProtectedName *name = protectedNameAt(parts, index);
            name && rule.reason == PathReason::ToolConfiguration)
            objection.risk = name->risk;
    }
    return objection;
}

std::optional<WriteObjection> WriteRules::protectedNameOn(const QByteArray &path, const PathRule &grant) const
{
    if (grant.reason == PathReason::SharedTemporary)
        return std::nullopt;
    QByteArray folder = QFile::encodeName(grant.path);
    QByteArrayList parts = path.mid(folder.size()).split('/');
    parts.removeAll(QByteArray());
    for (qsizetype index = 0; index < parts.size() && !isDependencyFolder(parts[index]); ++index) {
        const ProtectedName *name = protectedNameAt(parts, index);
        if (name && !isAgentsWorktreeFolder(parts, index) && m_history.isOldFolder(folder))
            return toolObjection(path, pathIn(folder, parts.mid(index, name->parts.size()).join('/')), name->risk);
        folder = pathIn(folder, parts[index]);
    }
    return std::nullopt;
}

// Against any change to this one name.
WriteRules::Objections WriteRules::against(const QByteArray &path)
{
    const QString text = textOf(path);
    const std::optional<PathRule> grant = visit({path, {}});
    if (!grant) {
        const PathVerdict verdict = m_grants.judge(text);
        return {{path, verdict, {}, verdict.reason()}};
    }
    if (namePart(path).startsWith(gateDraftPrefix))
        return {objectionOf(path, {text, PathEffect::DenyWrite, PathReason::OwnFiles, {}})};
    if (const std::optional<PathRule> denial = m_edits.against(text))
        return {objectionOf(path, *denial)};
    Objections found;
    for (const PathRule &link : std::as_const(m_protected.protectedLinks)) {
        if (link.path == text)
            found << objectionOf(path, link);
    }
    // Some disks take `.GIT/Config` for `.git/config`.
    const qsizetype git = text.indexOf("/.git/", 0, Qt::CaseInsensitive);
    PathVerdict verdict = m_protected.judge(text);
    if (verdict.access == Access::Write && git >= 0 && !text.mid(git).isLower())
        verdict = m_protected.judge(text.left(git) + text.mid(git).toLower());
    if (verdict.access != Access::Write && verdict.rule)
        found << objectionOf(path, *verdict.rule);
    else if (const std::optional<WriteObjection> named = protectedNameOn(path, *grant))
        found << *named;
    else if (m_writer == Writer::Tool ? namesGitControl(path)
                                      : namePart(path).toLower() == ".git" && m_history.wasMovedAway(folderPart(path)))
        found << objectionOf(path, {text, PathEffect::DenyWrite, PathReason::GitConfiguration, {}});
    return found;
}

// Against removing this name, or moving it away with all that it holds.
WriteRules::Objections WriteRules::againstLeaving(const Spot &spot, bool isRemoval)
{
    const QString text = textOf(spot.path);
    visit(spot);
    if (m_repositories.isOwnGit(spot.path) || m_grants.hasRule(text, PathEffect::AllowWrite, PathReason::Workspace)) {
        return {{spot.path,
                 {Access::Read, PathRule{text, PathEffect::DenyWrite, PathReason::OwnFiles, {}}},
                 {},
                 msg("Gate", "The workspace and its own .git cannot be moved or replaced.")}};
    }
    Objections found = against(spot.path);
    if (isRemoval) {
        // Deleting runs no code, and no single call tells whether the whole repository is being deleted.
        if (!found.isEmpty() && !m_repositories.nestedAround(spot.path).isEmpty())
            found.removeIf([](const WriteObjection &objection) { return objection.asks(); });
        return found;
    }
    if (!spot.isFolder())
        return found;
    for (const PathRule &rule : m_protected.denialsBelow(text)) {
        const QByteArray below = QFile::encodeName(rule.path);
        // A nested repository that moves whole is found again at its new place.
        QByteArray owner = m_repositories.nestedAround(below);
        if (const qsizetype git = QByteArray(owner + '/').indexOf("/.git/"); git >= 0)
            owner.truncate(git);
        if (pathExists(rule.path) && !(rule.asks() && liesWithin(owner, spot.path)))
            found << objectionOf(spot.path, rule);
    }
    for (const ProtectedName &name : protectedNames()) {
        if (name.parts.size() > 1 && name.parts.first() == namePart(spot.path)) {
            if (const QByteArray held = pathIn(spot.path, name.parts.last()); Spot::at(held).status)
                found << against(held);
        }
    }
    return found;
}

// Searches the folder `content` for what would be protected if it lay at `path`.
std::optional<WriteObjection> WriteRules::protectedNameBelow(const QByteArray &path, const QByteArray &content,
                                                             int &budget)
{
    namespace fs = std::filesystem;
    std::error_code error;
    for (fs::directory_iterator it(content.constData(), error), end; it != end; it.increment(error)) {
        const QByteArray name = it->path().filename().c_str();
        const QByteArray below = pathIn(path, name);
        if (--budget < 0)
            break;
        if (const Objections found = against(below); !found.isEmpty())
            return found.first();
        if (fs::is_directory(it->symlink_status(error)) && !isDependencyFolder(name) && name != ".git") {
            if (std::optional<WriteObjection> found = protectedNameBelow(below, pathIn(content, name), budget))
                return found;
        }
    }
    if (budget < 0 || (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory))
        return toolObjection(path, path, msg("Gate", "This folder could not be searched for protected names."));
    return std::nullopt;
}

// Against putting a folder or a link at `path`. `content` is where the entries that will show below it are now.
WriteRules::Objections WriteRules::againstArriving(const QByteArray &path, const QByteArray &content, bool isLink)
{
    const QString text = textOf(path);
    Objections found;
    // A link's target can be filled later, so a link counts as holding everything.
    const auto wouldHold = [&](const QByteArray &rest) {
        QByteArray step = content;
        for (const QByteArray &part : isLink ? QByteArrayList() : rest.split('/')) {
            const Spot spot = Spot::at(step = pathIn(step, part));
            if (!spot.isFolder())
                return spot.status || errno == EACCES;
        }
        return true;
    };
    for (const PathRule &rule : m_protected.denialsBelow(text)) {
        if (wouldHold(QFile::encodeName(rule.path.mid(text.size() + 1))))
            found << objectionOf(path, rule);
    }
    for (const ProtectedName &name : protectedNames()) {
        if (name.parts.size() > 1 && name.parts.first() == namePart(path).toLower() && wouldHold(name.parts.last()))
            found << against(pathIn(path, name.parts.last()));
    }
    const bool takesOldPlace = m_history.wasVacated(path) || (Spot::at(path).isFolder() && !m_history.made(path));
    if ((takesOldPlace && isWritable(content) && !isDependencyFolder(namePart(path))) ||
        m_edits.mayMatchMoreAfter(textOf(content), text)) {
        int budget = maxEntriesSearched;
        if (const std::optional<WriteObjection> named = protectedNameBelow(path, content, budget))
            found << *named;
    }
    return found;
}

WriteRules::Objections WriteRules::againstMoving(const WriteCall &call)
{
    const auto againstOneWay = [this](const Spot &from, const Spot &to) {
        Objections found = againstLeaving(from, false) + against(to.path);
        if (m_repositories.isOwnGit(to.path))
            found << againstLeaving(to, true);
        if (from.isFolder() || from.isLink()) {
            const QByteArray content = from.isLink() ? targetOf(to.path, linkTarget(textOf(from.path))) : from.path;
            found << againstArriving(to.path, content, from.isLink());
        }
        return found;
    };
    Objections found = againstOneWay(call.source, call.target);
    if (call.kind == WriteCall::Kind::Exchange)
        return found + againstOneWay(call.target, call.source);
    const QString file = textOf(call.target.path);
    if (!call.content || found.size() != 1 || found.first().place != file || call.target.isLink())
        return found;
    // Without its old text, a configuration that was deleted first would look like one that had no remote.
    const Result<std::optional<QByteArray>> before = readFileIfPresent(file, maxCheckedConfigBytes);
    if (!before || (!*before && fileNameOf(file) == u"config"))
        return found;
    const std::optional<QString> risky = findRiskyGitChange(before->value_or(""), *call.content, file);
    if (!risky)
        return {};
    found.first().risk = msg("Gate", "The change to “%1” could make git run a program outside the sandbox, or send a "
                                     "push elsewhere.")
                             .arg(risky->left(200));
    return found;
}

std::optional<WriteObjection> WriteRules::judge(const WriteCall &call)
{
    using Kind = WriteCall::Kind;
    const QByteArray &path = call.target.path;
    Objections found;
    switch (call.kind) {
    case Kind::MakeFile:
    case Kind::MakeFolder:
    case Kind::Write:
    case Kind::SetMode:
        found = against(path);
        break;
    case Kind::MakeLink:
        found = against(path) + againstArriving(path, targetOf(path, textOf(call.content.value_or(""))), true);
        break;
    case Kind::Remove:
        found = againstLeaving(call.target, true);
        break;
    case Kind::HardLink: // The new name could write the old one's content. A file with no name yet has none to lose.
        found = against(path) + (call.source.path.isEmpty() ? Objections() : against(call.source.path));
        if (call.source.isLink())
            found << againstArriving(path, targetOf(path, linkTarget(textOf(call.source.path))), true);
        break;
    case Kind::Move:
    case Kind::Exchange:
        found = againstMoving(call);
        break;
    }
    found.removeIf([&](const WriteObjection &objection) { return m_approved.contains(objection.place); });
    const auto refusal = std::ranges::find(found, false, &WriteObjection::asks);
    return found.isEmpty() ? std::nullopt : std::optional(refusal == found.end() ? found.first() : *refusal);
}

void WriteRules::note(const WriteCall &call)
{
    if (call.kind == WriteCall::Kind::Remove && !call.target.isFolder() && !call.target.path.endsWith(".sample")) {
        const QByteArray repository = m_repositories.nestedAround(call.target.path);
        if (!repository.isEmpty() && isProtected(textOf(call.target.path)))
            m_removedFromRepositories.insert(repository, call.target.path);
    }
    m_history.note(call);
    m_repositories.note(call);
}

QStringList WriteRules::removedFromRepositories() const
{
    QStringList paths;
    for (const auto &[repository, path] : m_removedFromRepositories.asKeyValueRange()) {
        if (m_repositories.isGitFolder(repository) && !Spot::at(path).status)
            paths << textOf(path);
    }
    return paths;
}

} // namespace cordon
