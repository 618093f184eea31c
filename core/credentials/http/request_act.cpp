#include "core/credentials/http/request_act.h"

#include "core/base/json.h"
#include "core/credentials/http/graphql.h"
#include "core/credentials/http/graphql_repository.h"
#include "core/credentials/http/request_path.h"

#include <algorithm>
#include <utility>

#include <QHash>

namespace cordon {
namespace {

Error unclearRequest()
{
    return {msg("Credentials", "Cordon cannot tell what this request would do, so it gets no credential.")};
}

bool hasContentType(const HttpHead &head, const QByteArray &type)
{
    const QByteArrayList written = head.values("Content-Type");
    QByteArrayList parts = written.value(0).toLower().replace(' ', QByteArray()).split(';');
    parts.removeAll("charset=utf-8");
    return written.size() == 1 && parts == QByteArrayList{type};
}

// Servers and frameworks let a client ask for another method, path or protocol than the request line shows.
bool hidesItsAct(const WebRequest &request, const RequestPath &path)
{
    static const QByteArrayList overrides{"x-http-method-override", "x-http-method",   "x-method-override",
                                          "x-original-url",         "x-rewrite-url",   "x-original-uri",
                                          "x-forwarded-host",       "x-forwarded-uri", "upgrade"};
    const auto overridesRequest = [](const auto &field) {
        return overrides.contains(field.first.toLower().replace('_', '-'));
    };
    const auto namesMethod = [](const QByteArray &form) {
        const QByteArray decoded = '&' + percentDecoded(form).replace(';', '&');
        return decoded.contains("&_method=") || decoded.contains("name=\"_method\"");
    };
    const QByteArray type = request.head.values("Content-Type").join().toLower();
    const bool isForm = request.head.method == "POST" && (type.isEmpty() || type.contains("form"));
    return !QByteArrayList{"GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"}.contains(request.head.method) ||
           std::ranges::any_of(request.head.fields, overridesRequest) || namesMethod(path.query) ||
           (isForm && namesMethod(request.body));
}

// How many objects' keys at this depth of a JSON body are `key`, in any case.
int countOfKey(const WebRequest &request, int depth, const QString &key)
{
    int count = 0;
    const auto countKey = [&](int at, Json::parse_event_t event, const Json &name) {
        if (at == depth && event == Json::parse_event_t::key)
            count += name.get<QString>().compare(key, Qt::CaseInsensitive) == 0 ? 1 : 0;
        return true;
    };
    std::ignore = Json::parse(request.body.cbegin(), request.body.cend(), countKey, false);
    return count;
}

// The text under `key` in a JSON body. Nothing if there are two, since servers differ on which counts, and on case.
std::optional<QString> onlyTextAt(const WebRequest &request, const char *key)
{
    const Result<Json> json = parseJson(request.body);
    if (!request.isBodyWhole || !request.head.values("Content-Encoding").isEmpty() || !json ||
        !memberAt(*json, key).is_string())
        return std::nullopt;
    return countOfKey(request, 1, key) == 1 ? std::optional(stringAt(*json, key)) : std::nullopt;
}

bool onlyFetches(const HttpHead &head)
{
    return head.method == "GET" || head.method == "HEAD" || head.method == "OPTIONS";
}

CredentialAct sendingOf(const WebRequest &request, const RequestPath &path, CredentialUse use)
{
    const QString address =
        CredentialScope{request.destination, QString::fromUtf8(request.target.split('?').first())}.text();
    return {use, request.destination, path.plain,
            msg("Credentials", "Send %1 to %2.").arg(QString::fromLatin1(request.head.method)).arg(address.left(500))};
}

qsizetype startOfLfs(const QString &path)
{
    const qsizetype usual = path.indexOf(u"/info/lfs/");
    return usual >= 0 ? usual : path.indexOf(u"/gitlab-lfs/");
}

Result<RequestAct> actOfLfs(const WebRequest &request, const RequestPath &path, const QString &repository)
{
    const QString call = path.plain.mid(repository.size()).section("lfs/", 1);
    const bool isCall = request.head.method == "POST" && hasContentType(request.head, "application/vnd.git-lfs+json") &&
                        path.query.isEmpty();
    const std::optional<QString> operation =
        isCall && call == u"objects/batch" ? onlyTextAt(request, "operation") : std::nullopt;
    if (onlyFetches(request.head) || operation == u"download" || (isCall && call == u"locks/verify"))
        return RequestAct{readingOf(request.destination, repository), GitRequest::Lfs};
    if (operation == u"upload" || (request.head.method == "PUT" && call.startsWith(u"objects/")) ||
        (isCall && (call == u"verify" || call == u"objects/verify"))) {
        const Message upload =
            msg("Credentials", "Upload large files to %1.").arg(placeText(request.destination, repository));
        return RequestAct{{.use = CredentialUse::Write,
                           .destination = request.destination,
                           .path = repository,
                           .description = upload,
                           .repeats = true},
                          GitRequest::Lfs};
    }
    if (isCall && call.startsWith(u"locks"))
        return RequestAct{sendingOf(request, path, CredentialUse::Write), GitRequest::Lfs};
    return unclearRequest();
}

Result<RequestAct> actOfGit(const WebRequest &request, const RequestPath &path)
{
    const std::optional<QString> repository = gitRepositoryIn(request.target);
    if (!repository)
        return unclearRequest();
    if (startOfLfs(path.plain) >= 0)
        return actOfLfs(request, path, *repository);
    for (const auto &[service, listing, call] : {std::tuple("git-upload-pack", GitRequest::Fetch, GitRequest::Fetch),
                                                 {"git-receive-pack", GitRequest::PushListing, GitRequest::Push}}) {
        const QByteArray name = service;
        if (request.head.method == "GET" && path.plain.endsWith(u"/info/refs") && path.query == "service=" + name)
            return RequestAct{readingOf(request.destination, *repository), listing};
        if (request.head.method != "POST" || !path.plain.endsWith('/' + name) || !path.query.isEmpty() ||
            !hasContentType(request.head, "application/x-" + name + "-request"))
            continue;
        RequestAct found{readingOf(request.destination, *repository), call};
        if (call == GitRequest::Push)
            found.act.use = CredentialUse::Irreversible;
        if (call != GitRequest::Push || request.head.values("Content-Encoding").isEmpty())
            return found;
    }
    return unclearRequest();
}

// GitHub's API has a host of its own, except on an enterprise's server.
Destination siteOf(const Destination &api)
{
    const QString parent = api.host.section(u'.', 1);
    const bool isGitHubs = parent == u"github.com" || parent.endsWith(u".ghe.com");
    return isGitHubs && (api.host.startsWith(u"api.") || api.host.startsWith(u"uploads."))
               ? Destination{parent, api.port}
               : api;
}

bool isIrreversibleMutation(const QByteArray &name)
{
    const auto words = {"delete",    "destroy",
                        "merge",     "publish",
                        "transfer",  "enqueuepullrequest",
                        "updateref", "updatepullrequestbranch"};
    return std::ranges::any_of(words, [&](const char *word) { return name.toLower().contains(word); });
}

// The repository to which a GraphQL query keeps, if that can be proved.
std::optional<CredentialScope> repositoryQueried(const WebRequest &request, const QString &document)
{
    const Json body = parseJson(request.body).valueOr({});
    const bool isClear = countOfKey(request, 1, "variables") == 1;
    QHash<QString, QString> known;
    const auto variable = [&](const QString &name) {
        // Each new name costs a pass over the body, and two of them name a repository.
        if (!known.contains(name) && known.size() < 8) {
            const bool isOnly = isClear && countOfKey(request, 2, name) == 1;
            known.insert(name, isOnly ? stringAt(memberAt(body, "variables"), name.toUtf8()) : QString());
        }
        return known.value(name);
    };
    const std::optional<QString> repository = onlyRepositoryIn(document.toUtf8(), variable);
    return repository ? CredentialScope::of(siteOf(request.destination), *repository) : std::nullopt;
}

Result<RequestAct> actOfGraphQl(const WebRequest &request, const RequestPath &path)
{
    const bool isPlain = request.head.method == "POST" && path.isWhole && path.plain.endsWith(u"/graphql") &&
                         path.query.isEmpty() && hasContentType(request.head, "application/json");
    const std::optional<QString> document = isPlain ? onlyTextAt(request, "query") : std::nullopt;
    const std::optional<QByteArrayList> mutations = document ? mutationsIn(document->toUtf8()) : std::nullopt;
    if (!mutations)
        return unclearRequest();
    const Destination site = siteOf(request.destination);
    const QString place = placeText(site, {});
    CredentialAct act{CredentialUse::Read, request.destination, path.plain,
                      msg("Credentials", "Query %1 with GraphQL.").arg(place),
                      msg("Credentials", "This query cannot be held to one repository: it can read all that you can.")};
    if (site != request.destination)
        act.knownAs = CredentialScope{site, "/api/graphql"};
    if (!mutations->isEmpty()) {
        // The dangerous ones come first, so that a long list cannot push them out of the question.
        QByteArrayList names = *mutations;
        std::stable_partition(names.begin(), names.end(), isIrreversibleMutation);
        act.use = isIrreversibleMutation(names.first()) ? CredentialUse::Irreversible : CredentialUse::Write;
        const QString list = QString::fromLatin1(names.join(", "));
        act.description = msg("Credentials", "Run the GraphQL mutation %1 on %2.")
                              .arg(list.size() > 500 ? list.left(500) + u'…' : list)
                              .arg(place);
        act.risk = msg("Credentials", "A mutation cannot be held to one repository.");
    } else if (const std::optional<CredentialScope> repository = repositoryQueried(request, *document)) {
        act.description = readingOf(site, repository->path).description;
        act.risk = {};
        act.partOf = std::exchange(act.knownAs, repository);
    }
    return RequestAct{act};
}

bool isGraphQlEndpoint(const RequestPath &path)
{
    const QString folder = path.segments.mid(0, path.segments.size() - 1).join(u'/');
    return path.segments.value(path.segments.size() - 1).section(u'.', 0, 0) == u"graphql" &&
           QStringList{"", "api", "v1", "api/v1", "api/v3"}.contains(folder);
}

bool isNpmAudit(const WebRequest &request, const RequestPath &path)
{
    const auto calls = {u"/-/npm/v1/security/advisories/bulk", u"/-/npm/v1/security/audits/quick",
                        u"/-/npm/v1/security/audits"};
    return request.head.method == "POST" && path.isWhole &&
           std::ranges::any_of(calls, [&](QStringView call) { return path.plain.endsWith(call); });
}

// For a credential that is not known to be a registry's: npm's, PyPI's, cargo's and Maven's ways to publish.
bool publishesPackage(const WebRequest &request, const RequestPath &path)
{
    const QString last = path.segments.value(path.segments.size() - 1);
    if (request.head.method == "POST")
        return request.body.contains("name=\":action\"");
    return request.head.method == "PUT" &&
           (request.body.contains("\"dist-tags\"") || request.body.contains("\"_attachments\"") ||
            path.segments.contains(u"-rev") || path.segments.join(u'/').endsWith(u"crates/new") ||
            QStringList{"jar", "pom", "aar", "war"}.contains(last.section(u'.', -1)));
}

bool mergesOrRewrites(const WebRequest &request, const RequestPath &path)
{
    const QString last = path.segments.value(path.segments.size() - 1).section(u'.', 0, 0);
    const QString whole = path.segments.join(u'/');
    return QStringList{"merge", "merges", "merge-upstream", "rebase", "rename", "transfer", "releases"}.contains(
               last) ||
           (request.head.method != "POST" && whole.contains(u"/releases/")) || whole.contains(u"/git/refs/");
}

std::optional<CredentialScope> repositoryOf(const Destination &api, const RequestPath &path)
{
    const Destination site = siteOf(api);
    const QString prefix = site == api ? "/api/v3/repos/" : "/repos/";
    const QStringList names = path.plain.mid(prefix.size()).split(u'/');
    if (!path.plain.startsWith(prefix) || names.size() < 2)
        return std::nullopt;
    return CredentialScope::of(site, names[0] + u'/' + names[1]);
}

} // namespace

bool hasGitTarget(const QByteArray &target)
{
    const QByteArray path = percentDecoded(percentDecoded(percentDecoded(target.split('?').first()))).toLower();
    const auto parts = {"/info/refs", "/git-upload-pack", "/git-receive-pack", "/info/lfs/", "/gitlab-lfs/"};
    return std::ranges::any_of(parts, [&](const char *part) { return path.contains(part); });
}

QString placeText(const Destination &destination, const QString &path)
{
    return CredentialScope::of(destination, path).value_or(CredentialScope{destination, path}).text();
}

std::optional<QString> gitRepositoryIn(const QByteArray &target)
{
    const std::optional<RequestPath> path = RequestPath::parse(target);
    if (!path || !path->isWhole)
        return std::nullopt;
    if (const qsizetype lfs = startOfLfs(path->plain); lfs >= 0)
        return path->plain.left(lfs);
    return path->plain.section(u'/', 0, path->plain.endsWith(u"/info/refs") ? -3 : -2);
}

CredentialAct readingOf(const Destination &destination, const QString &path)
{
    return {CredentialUse::Read, destination, path, msg("Credentials", "Read %1.").arg(placeText(destination, path))};
}

Result<RequestAct> actOf(const WebRequest &request, const std::optional<QString> &registry)
{
    const std::optional<RequestPath> path = RequestPath::parse(request.target);
    if (!path || hidesItsAct(request, *path))
        return unclearRequest();
    if (hasGitTarget(request.target))
        return actOfGit(request, *path);
    if (isGraphQlEndpoint(*path))
        return actOfGraphQl(request, *path);

    std::optional<CredentialScope> place = repositoryOf(request.destination, *path);
    if (onlyFetches(request.head) || isNpmAudit(request, *path)) {
        if (!place && registry && (path->plain + u'/').startsWith(*registry + u'/'))
            place = CredentialScope::of(request.destination, *registry);
        if (!place)
            place = CredentialScope{siteOf(request.destination), {}};
        CredentialAct act = readingOf(place->destination, place->path);
        act.destination = request.destination;
        act.path = path->plain;
        act.knownAs = place;
        return RequestAct{act};
    }
    const bool publishes = registry || publishesPackage(request, *path);
    const bool isFinal = publishes || request.head.method == "DELETE" || mergesOrRewrites(request, *path);
    CredentialAct act = sendingOf(request, *path, isFinal ? CredentialUse::Irreversible : CredentialUse::Write);
    act.knownAs = place;
    if (publishes)
        act.risk = msg("Credentials", "It publishes or changes a package.");
    return RequestAct{act};
}

} // namespace cordon
