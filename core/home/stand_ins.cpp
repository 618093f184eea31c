#include "core/home/stand_ins.h"

#include "core/base/files.h"
#include "core/settings/credential_rules.h"

#include <QUrl>
#include <QXmlStreamReader>
#include <algorithm>

namespace cordon {
namespace {

using CredentialForm = FileCredential::Form;

// Nothing for a credential that goes into no header, such as a key's passphrase.
std::optional<CredentialForm> formOfCredential(const FoundCredential &found)
{
    const QString key = found.key.section(u':', -1).toLower();
    if (key == u"userinfo")
        return CredentialForm::PairInAddress;
    if (key == u"_auth" || key == u"npmauthident" || found.key.startsWith(u"BUNDLE_"))
        return key == u"_auth" ? CredentialForm::EncodedPair : CredentialForm::Pair;
    if (key == u"_password")
        return CredentialForm::EncodedToken;
    if (key == u"extraheader")
        return found.value.contains(':') ? std::optional(CredentialForm::Header) : std::nullopt;
    const auto endings = {u"token", u"password", u"apikey", u"httpheaders", u"pass", u"pat", u"secret"};
    // Maven keeps an encrypted password in braces.
    if (found.value.startsWith('{') ||
        std::ranges::none_of(endings, [&](QStringView end) { return key.endsWith(end); }))
        return std::nullopt;
    return CredentialForm::Token;
}

QString mavenServerOf(const QByteArray &settings, const QByteArray &password)
{
    QHash<QString, QString> fields;
    for (QXmlStreamReader reader(settings); !reader.atEnd(); reader.readNext()) {
        if (reader.isStartElement() && (reader.name() == u"id" || reader.name() == u"password")) {
            const QString name = reader.name().toString();
            fields.insert(name, reader.readElementText().trimmed());
        } else if (reader.isEndElement() && reader.name() == u"server") {
            if (fields.take("password").toUtf8() == password)
                return fields.value("id");
        }
    }
    return {};
}

// npm writes ${NAME}, Yarn also ${NAME:-default}, and Maven ${env.NAME}.
Result<QByteArray> withVariablesExpanded(QByteArray value, const Host &host)
{
    for (qsizetype start = value.indexOf("${"); start >= 0 && value.indexOf('}', start) >= 0;) {
        const QByteArray reference = value.mid(start, value.indexOf('}', start) + 1 - start);
        const QString inside = QString::fromUtf8(reference.mid(reference.startsWith("${env.") ? 6 : 2).chopped(1));
        const QString name = inside.section(u'-', 0, 0).remove(u':').remove(u'?');
        const QByteArray expanded = host.environment.value(name, inside.section(u'-', 1)).toUtf8();
        if (expanded.isEmpty())
            return Error{msg("Credentials", "A credential there comes from a variable that is not set.")};
        value.replace(start, reference.size(), expanded);
        start = value.indexOf("${", start + expanded.size());
    }
    return value;
}

QByteArray decodedCredential(CredentialForm form, const QByteArray &value)
{
    switch (form) {
    case CredentialForm::Token:
        break;
    case CredentialForm::EncodedToken:
    case CredentialForm::EncodedPair:
        return QByteArray::fromBase64(value);
    case CredentialForm::Pair: // Yarn takes it in base64 too.
        return value.contains(':') ? value : QByteArray::fromBase64(value);
    case CredentialForm::PairInAddress:
        return QByteArray::fromPercentEncoding(value.contains(':') ? value : value + ':');
    case CredentialForm::Header:
        return value.mid(value.indexOf(':') + 1).trimmed();
    }
    return value;
}

QByteArray writtenStandIn(const FileCredential &credential, const QByteArray &value)
{
    const QByteArray text = credential.isPair() ? "cordon:" + credential.standIn() : credential.standIn();
    if (credential.form == CredentialForm::Header)
        return value.left(value.indexOf(':')) + ": " + text;
    const bool isEncoded =
        credential.form == CredentialForm::EncodedToken || credential.form == CredentialForm::EncodedPair;
    return isEncoded ? text.toBase64() : text;
}

} // namespace

QByteArray standInFor(const QString &place)
{
    return "cordon-stand-in-" + sha256(place.toUtf8()).left(16).toLatin1();
}

QByteArray FileCredential::standIn() const
{
    return standInFor(QStringList{file, key, url, QString::number(number)}.join(u'\n'));
}

Result<QByteArray> FileCredential::read(const Host &host) const
{
    const Result<std::optional<QByteArray>> content = readFileIfPresent(file, 16 << 20);
    Result<StrippedSettings> settings =
        content ? stripCredentials(format, content->value_or(QByteArray())) : content.error();
    if (!settings)
        return Error{settings.error().cause, file};
    settings->credentials.removeIf(
        [this](const FoundCredential &found) { return found.key != key || found.url != url; });
    if (number >= settings->credentials.size())
        return Error{msg("Credentials", "The credential is no longer there."), file};
    const Result<QByteArray> value = withVariablesExpanded(settings->credentials[number].value, host);
    if (!value)
        return Error{value.error().cause, file};
    return decodedCredential(form, *value);
}

FileStandIns::FileStandIns(QString file, SettingsFormat format, QByteArray content, Entries variables)
    : m_file(std::move(file)), m_format(format), m_content(std::move(content)), m_variables(std::move(variables))
{
}

QByteArray FileStandIns::replace(const FoundCredential &found)
{
    const int number = m_counts[found.key + u'\n' + found.url]++;
    const std::optional<CredentialForm> form = formOfCredential(found);
    if (!form)
        return {};
    FileCredential credential{m_file, m_format, found.key, found.url, number, *form};
    if (const QUrl url(addressOf(found)); url.scheme() == u"https" || url.scheme() == u"http") {
        credential.isSecure = url.scheme() == u"https";
        credential.destination =
            Destination::of(url.host(QUrl::FullyEncoded), url.port(credential.isSecure ? 443 : 80));
        credential.path = url.adjusted(QUrl::StripTrailingSlash).path();
        // A Python index serves its files beside /simple, so the credential must cover the parent path.
        if (credential.path.endsWith(u"/simple") || credential.path == u"/")
            credential.path.truncate(credential.path.lastIndexOf(u'/'));
    } else if (found.url.isEmpty()) {
        credential.name = nameFor(found);
        for (const Entry &entry : std::as_const(m_variables)) {
            if (const auto variable = CredentialVariable::parse(entry.text);
                variable && variable->name == credential.name)
                credential.destination = variable->destination;
        }
    }
    if (credential.destination || !credential.name.isEmpty())
        m_credentials << credential;
    return credential.destination ? writtenStandIn(credential, found.value) : QByteArray();
}

// Empty for a proxy's own login, which a command has no use for.
QString FileStandIns::addressOf(const FoundCredential &found) const
{
    if (found.key == u"userinfo") {
        const QByteArray before = m_content.left(m_content.indexOf("//" + found.value + '@'));
        return before.mid(before.lastIndexOf('\n') + 1).toLower().contains("proxy") ? QString() : found.url;
    }
    // npm's keys have no scheme. Only the user's own address for that registry can make it plain HTTP.
    if (found.url.startsWith(u"//"))
        return (m_content.contains("http:" + found.url.chopped(found.url.endsWith(u'/') ? 1 : 0).toUtf8() + '/')
                    ? "http:"
                    : "https:") +
               found.url;
    if (found.url.isEmpty() && found.key.startsWith(u"npmAuth") &&
        ('\n' + m_content).contains('\n' + found.key.toUtf8()) && m_content.count(found.key.toUtf8()) == 1)
        return "https://registry.yarnpkg.com";
    if (found.url.isEmpty() && found.key == u"password" && found.value.startsWith("pypi-"))
        return "https://upload.pypi.org";
    return found.url;
}

// Gradle's and Maven's servers are usually named by the project, which must not choose where a credential goes.
QString FileStandIns::nameFor(const FoundCredential &found) const
{
    QString name =
        m_file.endsWith(u".properties") && !found.key.contains(u"proxy", Qt::CaseInsensitive) ? found.key : QString();
    if (const QString server = m_format == SettingsFormat::Xml ? mavenServerOf(m_content, found.value) : QString();
        !server.isEmpty())
        name = "MAVEN_" + server;
    std::ranges::replace_if(
        name, [](QChar c) { return c.unicode() > 127 || !c.isLetterOrNumber(); }, u'_');
    return name;
}

} // namespace cordon
