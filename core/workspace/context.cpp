#include "core/workspace/context.h"

#include "core/base/paths.h"
#include "core/editing/editor.h"
#include "core/editing/starter.h"
#include "core/settings/folder_rules.h"
#include "core/settings/settings_file.h"
#include "core/trust/trust.h"
#include "core/workspace/first_start.h"

#include <QDir>

namespace cordon {

Result<> checkStateIsOutside(const Host &host, const QString &workspace)
{
    for (const auto &[variable, usual] : xdgFolders) {
        const QString value = host.environment.value(variable);
        if (!value.startsWith(u'/'))
            continue;
        const ResolvedPath folder = resolvePath(value + "/cordon");
        const auto isInside = [&](const QString &path) { return isWithin(path, workspace); };
        if ((isInside(folder.real) || std::ranges::any_of(folder.links, isInside)) &&
            QDir::cleanPath(value) != joinPath(host.home, usual) &&
            QDir::cleanPath(value) != QDir::cleanPath(host.environment.value("HOME") + u'/' + usual)) {
            return Error{msg("Context", "%1 points into the workspace, where commands could change Cordon's own "
                                        "files. Unset it, or point it elsewhere.")
                             .arg(variable),
                         value};
        }
    }
    return {};
}

Result<Context> loadContext(const Host &host, const QString &workspace, const QString &settingsFile,
                            const QStringList &folders)
{
    if (const Result<> outside = checkStateIsOutside(host, workspace); !outside)
        return outside.error();
    const Result<> created = createUserSettings(host);
    const QString flagFile = settingsFile.isEmpty() ? QString() : joinPath(QDir::currentPath(), settingsFile);
    Result<std::vector<SettingsFile>> files = readSettingsFiles(host, workspace, flagFile);
    if (!files)
        return files.error();
    if (!created && !pathExists(host.userSettingsFile())) {
        // A read-only HOME still gets the defaults that a first run promises.
        SettingsFile starter = *SettingsFile::parse(starterSettings(), {Layer::Default, {}});
        starter.warnings << SettingsWarning{
            SettingsWarning::Kind::Ignored, "guard.starter_rules", host.userSettingsFile(), 0,
            msg("Context", "The built-in starter list applies, because your settings could not be created. %1")
                .arg(created.error().message())};
        files->insert(files->begin(), std::move(starter));
    }
    const TrustStatus trust = checkTrust(host, workspace, *files);
    const Result<std::vector<SettingsFile>> nested = readFolderRules(host, workspace, folders);
    if (!nested)
        return nested.error();
    const auto isStronger = [](const SettingsFile &file) { return file.origin.layer > Layer::Project; };
    files->insert(std::ranges::find_if(*files, isStronger), nested->begin(), nested->end());
    Context context{mergeSettings(*files, host, workspace, trust.forSettings()), host, workspace, flagFile, trust};
    assumeNoUndo(context);
    return context;
}

} // namespace cordon
