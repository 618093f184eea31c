#include "core/credentials/http/tool_logins.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/credentials/stand_in/outside_program.h"
#include "core/formats/toml.h"
#include "core/home/stand_ins.h"

#include <QMap>
#include <QUrl>

namespace cordon {
namespace {

// A file that cannot be read lends nothing.
QByteArray toolFile(const QString &path)
{
    return readFileIfPresent(path, 1 << 20).valueOr(std::nullopt).value_or(QByteArray());
}

// The lines of gh's hosts.yml that hold no secret, for each host.
QMap<QString, QByteArray> ghHostsIn(const QByteArray &yaml)
{
    QMap<QString, QByteArray> hosts;
    QString current;
    for (const QByteArray &line : yaml.split('\n')) {
        const QByteArray text = line.trimmed();
        if (text.endsWith(':') && line.startsWith(text) && !text.startsWith('#'))
            hosts.insert(current = QString::fromUtf8(text.chopped(1)).remove(u'"'), {});
        else if (!current.isEmpty() && (text.startsWith("user: ") || text.startsWith("git_protocol: ")))
            hosts[current] += "    " + text + '\n';
    }
    return hosts;
}

Result<QByteArray> askGhForToken(const Result<UserGit> &user, const QString &site, int stopSignal)
{
    if (!user)
        return user.error();
    const QString gh = user->program("gh");
    QProcessEnvironment environment = user->environment();
    environment.insert("GH_NO_UPDATE_NOTIFIER", "1");
    const OutsideResult answer =
        gh.isEmpty() ? OutsideResult()
                     : OutsideProgram::call({gh, "auth", "token", "--hostname", site}, environment, stopSignal);
    if (answer.status != 0 || answer.output.trimmed().isEmpty())
        return Error{msg("Credentials", "gh has no token for %1. Run “gh auth login” outside the sandbox.").arg(site)};
    return answer.output.trimmed();
}

// Cargo prefers the name without ".toml" where both exist.
QString cargoFile(const QString &stem)
{
    return pathExists(stem) ? stem : stem + ".toml";
}

// An empty name stands for crates.io.
QString cargoSetting(const QString &file, const QString &registry, const char *key)
{
    const Json settings = parseToml(toolFile(file), file).valueOr(nullptr);
    return stringAt(registry.isEmpty() ? memberAt(settings, "registry")
                                       : memberAt(memberAt(settings, "registries"), registry.toUtf8()),
                    key);
}

} // namespace

ToolLogins findGhLogins(const Host &host, const QString &folder, const std::function<Result<UserGit>()> &user,
                        const std::function<bool(const QString &)> &isWritable)
{
    const QProcessEnvironment &variables = host.environment;
    const QString own = variables.value("GH_CONFIG_DIR", host.baseFolder(xdgConfig) + "/gh");
    QMap<QString, QByteArray> hosts = ghHostsIn(toolFile(own + "/hosts.yml"));
    if (!hosts.isEmpty() && isWritable(own + "/hosts.yml"))
        return {};
    if (variables.contains("GH_TOKEN") || variables.contains("GITHUB_TOKEN"))
        hosts.insert("github.com", hosts.value("github.com"));
    const QString chosen = variables.value("GH_HOST");
    if (!chosen.isEmpty() &&
        (variables.contains("GH_ENTERPRISE_TOKEN") || variables.contains("GITHUB_ENTERPRISE_TOKEN")))
        hosts.insert(chosen, hosts.value(chosen));

    ToolLogins logins;
    QByteArray copy;
    for (const auto &[site, lines] : hosts.asKeyValueRange()) {
        const std::optional<Destination> destination = Destination::parse(site, 443);
        if (!destination)
            continue;
        const QByteArray standIn = standInFor("gh\n" + site);
        copy += site.toUtf8() + ":\n    oauth_token: " + standIn + '\n' + lines;
        const bool hasApiHost = site == u"github.com" || site.endsWith(u".ghe.com");
        for (const QString &prefix : hasApiHost ? QStringList{"api.", "uploads."} : QStringList{""}) {
            logins.credentials << LentCredential{
                .kind = LentCredential::Kind::GitHub,
                .source = "gh auth token",
                .destination = {prefix + destination->host, destination->port},
                .standIn = standIn,
                .read = [user, name = site](int stopSignal) { return askGhForToken(user(), name, stopSignal); }};
        }
    }
    if (copy.isEmpty())
        return logins;
    // Without a version, gh would try to convert its files.
    const QString file = own + "/config.yml";
    const QByteArray written = isWritable(own) ? QByteArray() : toolFile(file);
    const QByteArray settings = stripCredentials(SettingsFormat::Yaml, written).valueOr({}).text;
    logins.setup.files = {{folder + "/gh/hosts.yml", copy},
                          {folder + "/gh/config.yml",
                           ('\n' + settings).contains("\nversion:") ? settings : "version: \"1\"\n" + settings}};
    logins.setup.variables.insert("GH_CONFIG_DIR", folder + "/gh");
    logins.setup.variables.insert("GH_NO_UPDATE_NOTIFIER", "1");
    if (!chosen.isEmpty())
        logins.setup.variables.insert("GH_HOST", chosen);
    return logins;
}

ToolLogins findCargoLogins(const Host &host, const std::function<bool(const QString &)> &isWritable)
{
    const QString home = host.environment.value("CARGO_HOME", host.home + "/.cargo");
    const QString file = cargoFile(home + "/credentials");
    if (!pathExists(file))
        return {};
    const QString config = cargoFile(home + "/config");
    if (isWritable(config))
        return {};
    const Json tokens = parseToml(toolFile(file), file).valueOr(nullptr);
    QStringList names{""};
    for (const auto &item : memberAt(tokens, "registries").items())
        names << QString::fromStdString(item.key());
    ToolLogins logins;
    for (const QString &name : std::as_const(names)) {
        const QUrl index(name.isEmpty() ? "https://crates.io" : cargoSetting(config, name, "index").remove("sparse+"));
        const bool isSecure = index.scheme() != u"http";
        const auto destination = Destination::of(index.host(QUrl::FullyEncoded), index.port(isSecure ? 443 : 80));
        if (!destination || !index.scheme().startsWith(u"http") || cargoSetting(file, name, "token").isEmpty())
            continue;
        logins.credentials << LentCredential{
            .kind = LentCredential::Kind::Registry,
            .source = file,
            .destination = *destination,
            .isSecure = isSecure,
            .standIn = standInFor(file + u'\n' + name),
            .read = [file, name](int) -> Result<QByteArray> {
                if (const QString token = cargoSetting(file, name, "token"); !token.isEmpty())
                    return token.toUtf8();
                return Error{msg("Credentials", "The credential is no longer there."), file};
            }};
        const QString variable = name.isEmpty() ? "CARGO_REGISTRY_TOKEN"
                                                : "CARGO_REGISTRIES_" + name.toUpper().replace(u'-', u'_') + "_TOKEN";
        logins.setup.variables.insert(variable, QString::fromLatin1(logins.credentials.last().standIn));
    }
    return logins;
}

} // namespace cordon
