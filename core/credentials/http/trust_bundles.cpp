#include "core/credentials/http/trust_bundles.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/git/git_config.h"
#include "core/toolchain/search_path.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QtEndian>

namespace cordon {
namespace {

constexpr QByteArrayView pemStart = "-----BEGIN CERTIFICATE-----";
constexpr QByteArrayView pemEnd = "-----END CERTIFICATE-----";

// A file that cannot be read adds no authority, and a program that needed one then says so.
QByteArray authoritiesAt(const QString &file)
{
    return readFileIfPresent(file, 16 << 20).valueOr(std::nullopt).value_or(QByteArray());
}

QString systemBundle()
{
    for (const char *file :
         {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem"}) {
        if (pathExists(file))
            return file;
    }
    return "/etc/ssl/cert.pem";
}

// Variables that stand for the same files share one bundle.
void pointAtBundle(const QString &variable, const QStringList &files, const QByteArray &authority,
                   const QString &folder, LendingSetup &setup)
{
    const QString path = folder + "/authorities-" + sha256(files.join(u'\n').toUtf8()).left(8) + ".pem";
    if (const auto [bundle, isNew] = setup.files.try_emplace(path, authority); isNew) {
        for (const QString &file : files)
            bundle->second += certificatesIn(authoritiesAt(file));
    }
    setup.variables.insert(variable, path);
}

} // namespace

QByteArray certificatesIn(const QByteArray &pem)
{
    const std::string_view text(pem.constData(), pem.size());
    QByteArray found;
    found.reserve(pem.size() + 1);
    for (size_t start = text.find(pemStart.data()); start != text.npos; start = text.find(pemStart.data(), start + 1)) {
        const size_t end = text.find('-', start + pemStart.size());
        if (end != text.npos && text.substr(end).starts_with(pemEnd.data()))
            found.append(text.data() + start, qsizetype(end - start) + pemEnd.size()).append('\n');
    }
    return found;
}

QByteArray javaTrustStore(const QByteArray &pem, const QByteArray &existing)
{
    const QByteArray start = QByteArray::fromHex("feedfeed00000002");
    constexpr qsizetype headSize = 12;
    constexpr qsizetype checksumSize = 20;
    constexpr quint32 trustedCertificate = 2;
    const bool isExtended = existing.startsWith(start) && existing.size() >= headSize + checksumSize;
    QByteArray entries = isExtended ? existing.mid(headSize).chopped(checksumSize) : QByteArray();
    quint32 count = isExtended ? qFromBigEndian<quint32>(existing.constData() + start.size()) : 0;
    QDataStream stream(&entries, QIODeviceBase::Append);
    const auto writeText = [&](const QByteArray &text) {
        stream << quint16(text.size());
        stream.writeRawData(text.constData(), int(text.size()));
    };
    for (const QByteArray &block : certificatesIn(pem).replace(pemStart, "").replace(pemEnd, "!").split('!')) {
        if (const QByteArray certificate = QByteArray::fromBase64(block); !certificate.isEmpty()) {
            stream << trustedCertificate;
            writeText("cordon-" + QByteArray::number(++count));
            stream << qint64(0);
            writeText("X.509");
            stream << certificate;
        }
    }
    QByteArray store = start + QByteArray(4, '\0') + entries;
    qToBigEndian(count, store.data() + start.size());
    // The format's checksum starts with Java's usual password, in UTF-16, and a fixed phrase.
    QByteArray salt;
    for (const char letter : QByteArrayView("changeit"))
        salt.append('\0').append(letter);
    return store + QCryptographicHash::hash(salt + "Mighty Aphrodite" + store, QCryptographicHash::Sha1);
}

UserAuthorities::UserAuthorities(const Host &host, const GitConfig &git, QStringList named)
    : m_environment(host.environment), m_named(std::move(named))
{
    for (const GitSetting &setting : git.settings) {
        if (setting.key.startsWith(u"http.") &&
            (setting.key.endsWith(u".sslcainfo") || setting.key.endsWith(u".sslcapath")))
            m_ofGit << gitPath(setting.value, "/", host.home);
    }
}

void UserAuthorities::addMachineWide(const std::function<bool(const QString &)> &isWritable)
{
    const auto npmSetting = [this](const QString &name, const QString &otherwise) {
        return m_environment.value(name.toLower(), m_environment.value(name, otherwise));
    };
    const QString node = findProgram("node", m_environment.value("PATH").split(u':'));
    const QString prefix = npmSetting("NPM_CONFIG_PREFIX", node.isEmpty() ? node : parentOf(parentOf(realPath(node))));
    const QString global = npmSetting("NPM_CONFIG_GLOBALCONFIG", prefix + "/etc/npmrc");
    for (const QString &file : QStringList{global, "/etc/npmrc", "/etc/pip.conf", "/etc/xdg/pip/pip.conf"}) {
        if (!file.startsWith(u'/') || isWritable(file))
            continue;
        for (const QString &line : QString::fromUtf8(authoritiesAt(file)).split(u'\n')) {
            const QString key = line.section(u'=', 0, 0).trimmed();
            const QString path = line.section(u'=', 1).trimmed().remove(u'"');
            if ((key == u"cafile" || key == u"cert") && path.startsWith(u'/') && !isWritable(path))
                m_named << path;
        }
    }
    m_named.removeDuplicates();
}

QStringList UserAuthorities::all() const
{
    QStringList paths = m_ofGit + m_named + m_environment.value("SSL_CERT_DIR").split(u':');
    for (const char *variable :
         {"SSL_CERT_FILE", "GIT_SSL_CAINFO", "GIT_SSL_CAPATH", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT",
          "NODE_EXTRA_CA_CERTS", "npm_config_cafile", "NPM_CONFIG_CAFILE", "CARGO_HTTP_CAINFO"})
        paths << m_environment.value(variable);
    paths.removeIf([](const QString &path) { return !path.startsWith(u'/'); });
    paths.removeDuplicates();
    return paths;
}

// The file that the first of these variables names, or else the system's.
QStringList UserAuthorities::firstSet(const QStringList &variables) const
{
    for (const QString &variable : variables) {
        if (const QString file = m_environment.value(variable); file.startsWith(u'/'))
            return {file};
    }
    return {systemBundle()};
}

void UserAuthorities::extendForGit(const QByteArray &authority, const QString &folder, LendingSetup &setup) const
{
    pointAtBundle("GIT_SSL_CAINFO", firstSet({"GIT_SSL_CAINFO"}) + m_ofGit, authority, folder, setup);
    // These are for programs in Go, such as gh and git-lfs, and for curl.
    pointAtBundle("SSL_CERT_FILE", firstSet({"SSL_CERT_FILE"}), authority, folder, setup);
    if (m_environment.contains("CURL_CA_BUNDLE"))
        pointAtBundle("CURL_CA_BUNDLE", firstSet({"CURL_CA_BUNDLE"}), authority, folder, setup);
}

void UserAuthorities::extendForOthers(const QByteArray &authority, const QString &folder, LendingSetup &setup) const
{
    const auto point = [&](const QString &variable, const QStringList &otherwise) {
        pointAtBundle(variable, firstSet(QStringList{variable} + otherwise) + m_named, authority, folder, setup);
    };
    point("REQUESTS_CA_BUNDLE", {"CURL_CA_BUNDLE", "SSL_CERT_FILE"});
    point("PIP_CERT", {"REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"});
    point("CARGO_HTTP_CAINFO", {"SSL_CERT_FILE"});
    // Node adds this file to its own list, unless npm's `cafile` replaces both.
    const QString extra = m_environment.value("NODE_EXTRA_CA_CERTS");
    pointAtBundle("NODE_EXTRA_CA_CERTS", extra.startsWith(u'/') ? QStringList{extra} : QStringList(), authority, folder,
                  setup);
    if (!m_named.isEmpty())
        point("npm_config_cafile", {"NPM_CONFIG_CAFILE"});
}

void UserAuthorities::extendForJava(const QByteArray &authority, const QString &folder, LendingSetup &setup) const
{
    const QString java = findProgram("java", m_environment.value("PATH").split(u':'));
    const QString home = m_environment.value("JAVA_HOME", java.isEmpty() ? java : parentOf(parentOf(realPath(java))));
    if (!home.startsWith(u'/'))
        return;
    QByteArray certificates = authority;
    for (const QString &file : firstSet({"SSL_CERT_FILE"}))
        certificates += authoritiesAt(file);
    // A store that a command could have replaced with a link must not carry private keys into the sandbox.
    const QString own = realPath(home + "/lib/security/cacerts");
    const QString path = folder + "/authorities.jks";
    setup.files.emplace(path,
                        javaTrustStore(certificates, own.endsWith(u"/cacerts") ? authoritiesAt(own) : QByteArray()));
    setup.javaOptions = "-Djavax.net.ssl.trustStore=" + path;
}

} // namespace cordon
