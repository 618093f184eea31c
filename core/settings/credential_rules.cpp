#include "core/settings/credential_rules.h"

#include "core/settings/validation.h"

#include <algorithm>

namespace cordon {

std::optional<CredentialScope> CredentialScope::of(const Destination &destination, QString path)
{
    if (!path.startsWith(u'/'))
        path.prepend(u'/');
    if (path.endsWith(u'/'))
        path.chop(1);
    if (path.endsWith(u".git") && !path.endsWith(u"/.git"))
        path.chop(4);
    const auto isUnclear = [](QChar c) { return c == u'\\' || c == u'%' || c.category() == QChar::Other_Control; };
    // Some servers drop what follows a semicolon, and some drop blanks.
    const auto leadsElsewhere = [](const QString &segment) {
        const QString name = segment.section(u';', 0, 0).trimmed();
        return name.count(u'.') == name.size();
    };
    if (std::ranges::any_of(path, isUnclear) || std::ranges::any_of(path.split(u'/').mid(1), leadsElsewhere))
        return std::nullopt;
    return CredentialScope{destination, path};
}

std::optional<CredentialScope> CredentialScope::parse(const QString &text)
{
    const QString authority = text.section(u'/', 0, 0);
    const std::optional<Destination> destination = Destination::parse(authority);
    return destination ? of(*destination, text.mid(authority.size())) : std::nullopt;
}

bool CredentialScope::covers(const CredentialScope &other) const
{
    if (destination.host != other.destination.host ||
        (destination.port != 0 && destination.port != other.destination.port))
        return false;
    return other.path == path || other.path.startsWith(path + u'/') || other.path.startsWith(path + ".git/");
}

QString CredentialScope::text() const
{
    const bool isUsualPort = destination.port == 443 || destination.port == 22;
    return Destination{destination.host, isUsualPort ? 0 : destination.port}.text() + path;
}

std::optional<CredentialVariable> CredentialVariable::parse(const QString &text)
{
    const QString name = text.section(u'=', 0, 0);
    const std::optional<Destination> destination = Destination::parse(text.section(u'=', 1), 443);
    if (!destination || !isVariableName(name) || isSetByCordon(name))
        return std::nullopt;
    return CredentialVariable{name, *destination};
}

} // namespace cordon
