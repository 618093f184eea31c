#include "core/settings/merge.h"

#include "core/base/paths.h"
#include "core/settings/judge_key.h"
#include "core/settings/settings_file.h"
#include "core/settings/validation.h"

#include <QSet>
#include <fnmatch.h>

namespace cordon {
namespace {

/// `pattern` may be a glob. With `**` in it a star crosses folders, which can only refuse more.
bool liesUnder(const QString &path, const QString &pattern)
{
    const int flags = FNM_LEADING_DIR | (pattern.contains(u"**") ? 0 : FNM_PATHNAME);
    return isWithin(path, pattern) ||
           ::fnmatch(QString(pattern).replace("/**/", "/*").toUtf8(), path.toUtf8(), flags) == 0;
}

class SettingsMerger {
public:
    SettingsMerger(const std::vector<SettingsFile> &files, const Host &host, const QString &workspace, TrustState trust)
        : m_files(files), m_host(host), m_workspace(workspace), m_trust(trust)
    {
    }

    MergedSettings merge()
    {
        for (const SettingsFile &file : m_files) {
            m_merged.warnings << file.warnings;
            m_merged.notes << file.notes;
            m_merged.settings.sandbox.filesystem.askRead << file.askRead;
            m_merged.settings.sandbox.filesystem.askWrite << file.askWrite;
            for (const Assignment &assignment : file.assignments) {
                if (admits(assignment, file.origin))
                    apply(assignment, file.origin);
            }
        }
        enforceManagedDenials();
        keepJudgeKeyOut();
        if (QString &path = m_merged.settings.sandbox.bwrapPath; !path.isEmpty())
            path = expandPath(path, m_host.home, m_workspace);
        return std::move(m_merged);
    }

private:
    using Kind = SettingsWarning::Kind;

    /// Warns about the assignment and returns false. `cause` gets the key as %1.
    bool reject(const Assignment &assignment, const Origin &origin, Kind kind, const Message &cause)
    {
        const QString &name = assignment.key->name;
        const QString shown = assignment.spelling == name ? name : QString("%1 (%2)").arg(assignment.spelling, name);
        (origin.layer == Layer::OtherTool ? m_merged.notes : m_merged.warnings)
            << SettingsWarning{kind, name, origin.file, assignment.line, cause.arg(shown)};
        return false;
    }

    bool admits(const Assignment &assignment, const Origin &origin)
    {
        const SettingKey &key = *assignment.key;
        if (key.isList() && assignment.entries.isEmpty() && !key.intersects())
            return false;
        if (key.isManagedOnly && origin.layer != Layer::Managed) {
            return reject(assignment, origin, Kind::Ignored,
                          msg("Settings", "%1 is ignored: only the managed settings may set it."));
        }
        if (origin.layer == Layer::OtherTool && !key.restricts()) {
            return !isInForce(assignment) &&
                   reject(assignment, origin, Kind::Ignored,
                          msg("Settings", "%1 is not taken from another tool's settings. “cordon config import” "
                                          "brings it over."));
        }
        if (origin.layer != Layer::Managed && isOverruled(assignment)) {
            return reject(assignment, origin, Kind::Ignored,
                          msg("Settings", "%1 is ignored: the managed settings lock it."));
        }
        return origin.layer != Layer::Project || admitsFromProject(assignment, origin);
    }

    bool admitsFromProject(const Assignment &assignment, const Origin &origin)
    {
        const SettingKey &key = *assignment.key;
        if (key.project == ProjectRule::Never)
            return reject(assignment, origin, Kind::Ignored,
                          msg("Settings", "%1 is ignored: a project cannot set it."));
        if (key.project == ProjectRule::Tighten) {
            return key.isList() || !key.isLooser(assignment.scalar, key.valueIn(m_merged.settings)) ||
                   reject(assignment, origin, Kind::Ignored,
                          msg("Settings", "%1 is ignored: a project can only make it stricter."));
        }
        if (key.name == u"guard.judge.model" && !isOfferedModel(assignment.scalar.toString())) {
            return reject(assignment, origin, Kind::Ignored,
                          msg("Settings", "%1 is ignored: a project can only pick one of your guard.judge.models."));
        }
        if (m_trust == TrustState::Changed) {
            return reject(assignment, origin, Kind::Withheld,
                          msg("Settings", "%1 is withheld: the workspace changed after you trusted it. See “cordon "
                                          "trust diff”."));
        }
        return m_trust == TrustState::Trusted ||
               reject(assignment, origin, Kind::Withheld,
                      msg("Settings", "%1 is withheld until you trust the workspace. See “cordon trust show”."));
    }

    [[nodiscard]] bool isInForce(const Assignment &assignment) const
    {
        const QVariant current = assignment.key->valueIn(m_merged.settings);
        if (!assignment.key->isList())
            return current == assignment.scalar;
        const QStringList texts = current.toStringList();
        const QSet<QString> known(texts.begin(), texts.end());
        return std::ranges::all_of(assignment.entries, [&](const Entry &entry) { return known.contains(entry.text); });
    }

    [[nodiscard]] bool isOverruled(const Assignment &assignment) const
    {
        return m_files.back().origin.layer == Layer::Managed &&
               m_files.back().contradicts(*assignment.key, assignment.scalar);
    }

    [[nodiscard]] bool isOfferedModel(const QString &model) const
    {
        return std::ranges::any_of(m_files, [&](const SettingsFile &file) {
            return file.origin.layer != Layer::Project && file.origin.layer != Layer::OtherTool &&
                   std::ranges::any_of(file.assignments, [&](const Assignment &offer) {
                       return offer.key->name == u"guard.judge.models" && entryTexts(offer.entries).contains(model);
                   });
        });
    }

    void apply(const Assignment &assignment, const Origin &origin)
    {
        const SettingKey &key = *assignment.key;
        if (!key.isList()) {
            key.store(m_merged.settings, assignment.scalar);
        } else {
            Entries &entries = m_merged.listEntries[key.name];
            if (key.intersects() && m_merged.origins.contains(key.name))
                entries = intersection(assignment, origin, entryTexts(entries));
            else
                entries += assignment.entries;
            key.store(m_merged.settings, key.restricts() ? m_readings[key.name] += assignment.readings : entries);
        }
        m_merged.origins[key.name] = origin;
    }

    Entries intersection(const Assignment &assignment, const Origin &origin, QStringList earlier)
    {
        earlier.removeDuplicates();
        Entries common = assignment.entries;
        if (common.removeIf([&](const Entry &entry) { return !earlier.contains(entry.text); }) > 0) {
            reject(assignment, origin, Kind::Ignored,
                   msg("Settings", "%1 cannot add a name that another settings file leaves out."));
        }
        return common;
    }

    /// Removes the entries that `isRefused` picks, with one warning for each file. `cause` gets the key and an entry.
    void dropEntries(const QString &name, const std::function<bool(const Entry &)> &isRefused, const Message &cause)
    {
        if (!m_merged.listEntries.contains(name))
            return;
        Entries &entries = m_merged.listEntries[name];
        QString warnedFile;
        entries.removeIf([&](const Entry &entry) {
            if (!isRefused(entry))
                return false;
            if (std::exchange(warnedFile, entry.origin.file) != entry.origin.file)
                m_merged.warnings << SettingsWarning{Kind::Ignored, name, warnedFile, 0,
                                                     cause.arg(name).arg(entry.text)};
            return true;
        });
        findSettingKey(name)->store(m_merged.settings, entries);
        if (entries.isEmpty())
            m_merged.origins.remove(name);
    }

    void dropPathsWithin(const QString &name, const Entries &denied)
    {
        const auto real = [&](const Entry &entry) {
            return realPath(expandPath(entry.text, m_host.home, m_workspace));
        };
        QStringList folders;
        for (const Entry &entry : denied) {
            if (entry.origin.layer == Layer::Managed)
                folders << real(entry);
        }
        if (folders.isEmpty())
            return;
        const auto isRefused = [&](const Entry &entry) {
            const QString path = real(entry);
            return entry.origin.layer != Layer::Managed &&
                   std::ranges::any_of(folders, [&](const QString &folder) { return liesUnder(path, folder); });
        };
        dropEntries(name, isRefused, msg("Settings", "%1 cannot open “%2”: the managed settings deny it."));
    }

    /// Elsewhere the more specific path wins, which would let a user carve an exception out of a managed denial.
    void enforceManagedDenials()
    {
        const SandboxSettings &sandbox = m_merged.settings.sandbox;
        dropPathsWithin("sandbox.filesystem.allowRead", sandbox.filesystem.denyRead);
        dropPathsWithin("sandbox.filesystem.allowWrite", sandbox.filesystem.denyRead + sandbox.filesystem.denyWrite);
        if (sandbox.network.allowManagedDomainsOnly) {
            dropEntries(
                "sandbox.network.allowedDomains",
                [](const Entry &entry) { return entry.origin.layer != Layer::Managed; },
                msg("Settings", "%1 cannot add hosts such as “%2”: only those of the managed settings count."));
        }
    }

    void keepJudgeKeyOut()
    {
        dropEntries(
            "sandbox.pass_env",
            [&](const Entry &entry) { return entry.text == judgeKeyVariable(m_merged.settings.guard.judge); },
            msg("Settings", "%1 refuses %2, which holds the judge's key."));
    }

    const std::vector<SettingsFile> &m_files;
    const Host &m_host;
    const QString &m_workspace;
    TrustState m_trust;
    MergedSettings m_merged;
    QHash<QString, Entries> m_readings; ///< What the lists that restrict stand for so far.
};

} // namespace

QList<SettingsWarning> MergedSettings::allWarnings() const
{
    QList<SettingsWarning> all = warnings;
    for (const SettingKey &key : settingKeys()) {
        for (const Entry &entry : key.kind == TextKind::Host ? listEntries.value(key.name) : Entries()) {
            if (const Message problem = newItemProblem(key, entry.text, entry.origin.layer); !problem.isEmpty())
                all << SettingsWarning{SettingsWarning::Kind::Invalid, key.name, entry.origin.file, 0, problem};
        }
    }
    return all + notes;
}

bool MergedSettings::isLocked(const QString &key) const
{
    return origins.value(key).layer == Layer::Managed && !listEntries.contains(key);
}

bool MergedSettings::withholdsSettings() const
{
    return std::ranges::any_of(
        warnings, [](const SettingsWarning &warning) { return warning.kind == SettingsWarning::Kind::Withheld; });
}

MergedSettings mergeSettings(const std::vector<SettingsFile> &files, const Host &host, const QString &workspace,
                             TrustState trust)
{
    return SettingsMerger(files, host, workspace, trust).merge();
}

} // namespace cordon
