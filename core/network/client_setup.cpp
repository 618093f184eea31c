#include "core/network/client_setup.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/credentials/signing/signing_setup.h"
#include "core/credentials/stand_in/wire.h"
#include "core/network/lending/lender.h"
#include "core/toolchain/search_path.h"

namespace cordon {
namespace {

/// In front, so that the user's own options win.
void prependOptions(QProcessEnvironment &environment, const QString &name, const QString &options)
{
    environment.insert(name, (options + u' ' + environment.value(name)).trimmed());
}

void setProxyVariables(QProcessEnvironment &environment, const QString &address)
{
    for (const auto &[name, value] : {std::pair<QString, QString>{"http_proxy", "http://" + address},
                                      {"https_proxy", "http://" + address},
                                      {"all_proxy", "socks5h://" + address},
                                      {"no_proxy", "localhost,127.0.0.1,::1,0.0.0.0"}}) {
        environment.insert(name, value);
        environment.insert(name.toUpper(), value);
    }
    for (const char *name : {"YARN_HTTP_PROXY", "YARN_HTTPS_PROXY"})
        environment.insert(name, "http://" + address);
    environment.insert("NODE_USE_ENV_PROXY", "1");
}

/// False if `home` is no Java installation that the command can only read.
bool overrideJavaDefaults(const QString &home, const QStringList &properties, const FilePolicy &files,
                          ClientSetup &setup)
{
    for (const char *place : {"/conf", "/jre/lib", "/lib"}) {
        const QString real = realPath(home + place + "/net.properties");
        if (setup.overrides.contains(real))
            return true;
        const auto content = readFileIfPresent(real, 1 << 20).valueOr(std::nullopt);
        if (content && files.judge(real).access == Access::Read) {
            setup.overrides.emplace(real, *content + '\n' + properties.join(u'\n').toLatin1() + '\n');
            return true;
        }
    }
    return false;
}

/// The JVM ignores the proxy variables, and announces JAVA_TOOL_OPTIONS on standard error each time it starts. Its
/// net.properties does the same job quietly.
void setUpJava(int port, const FilePolicy &files, ClientSetup &setup)
{
    QProcessEnvironment &environment = setup.environment;
    const QString number = QString::number(port);
    const QStringList properties{"http.proxyHost=127.0.0.1", "http.proxyPort=" + number, "https.proxyHost=127.0.0.1",
                                 "https.proxyPort=" + number};
    const QString options = "-D" + properties.join(" -D");
    prependOptions(environment, "GRADLE_OPTS", options);
    prependOptions(environment, "MAVEN_OPTS", options + " -Daether.connector.http.useSystemProperties=true");

    if (const QString home = environment.value("JAVA_HOME"); home.startsWith(u'/'))
        overrideJavaDefaults(home, properties, files, setup);
    const QString java = findProgram("java", environment.value("PATH").split(u':'));
    if (!java.isEmpty() && !overrideJavaDefaults(parentOf(parentOf(realPath(java))), properties, files, setup))
        prependOptions(environment, "JAVA_TOOL_OPTIONS", options);
}

void setUpLending(LendingSetup lending, ClientSetup &setup)
{
    setup.helpers.merge(lending.files);
    setup.environment.insert(lending.variables);
    for (const char *name : {"GRADLE_OPTS", "MAVEN_OPTS"})
        prependOptions(setup.environment, name, lending.javaOptions);
}

} // namespace

ClientSetup setUpClients(const ClientSetupRequest &request, const QProcessEnvironment &environment,
                         const FilePolicy &files)
{
    ClientSetup setup{environment};
    setProxyVariables(setup.environment, "127.0.0.1:" + QString::number(request.port));
    setUpJava(request.port, files, setup);
    if (request.helperFolder.isEmpty())
        return setup;

    if (request.lender)
        setUpLending(request.lender->setUp(request.helperFolder), setup);

    const QString preload = request.helperFolder + "/fetch-proxy.cjs";
    setup.helpers.emplace(preload, builtInData("node-fetch-proxy.cjs"));
    prependOptions(setup.environment, "NODE_OPTIONS", "--require " + preload);

    // git tells from the name that it takes OpenSSH's options.
    const QString ssh = request.helperFolder + "/ssh";
    setup.helpers.emplace(ssh, builtInData("ssh-proxy.sh")
                                   .replace("@TUNNEL@", request.tunnelCommand.toUtf8())
                                   .replace("@STAND_IN@", request.standInCommand.toUtf8())
                                   .replace("@RUN_INSIDE@", QByteArray::number(stand_in::runInside)));
    if (environment.contains("GIT_SSH_COMMAND"))
        setup.environment.insert("CORDON_SSH_COMMAND", environment.value("GIT_SSH_COMMAND"));
    setup.environment.insert("GIT_SSH_COMMAND", ssh);
    if (request.signing && request.signing->isWanted()) {
        const QString signer = request.helperFolder + "/signer";
        setup.helpers.emplace(signer, request.signing->script(request.standInCommand));
        request.signing->addVariables(setup.environment, signer);
    }
    return setup;
}

} // namespace cordon
