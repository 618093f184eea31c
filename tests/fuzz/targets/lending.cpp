#include "core/credentials/http/lent_credential.h"
#include "core/credentials/http/request_act.h"
#include "core/credentials/http/request_path.h"
#include "core/credentials/http/trust_bundles.h"
#include "tests/fuzz/targets/target.h"

namespace cordon::fuzz {
namespace {

// The lines are the method, the target, the content's type, and a login. The rest is the body.
QByteArrayList lendingSeeds()
{
    return {
        "GET\n/repos/o/r/labels/a%2Fb?x=1\n\ntoken STAND-IN\n",
        "PUT\n/repos/o/r/pulls/1/merge\napplication/json\nBasic ZGV2OlNUQU5ELUlO\n{\"dist-tags\": 1}",
        "GET\n/t/a.git/info/refs?service=git-upload-pack\n\n\n",
        "POST\n/t/a.git/git-receive-pack\napplication/x-git-receive-pack-request\n\n0000",
        "POST\n/t/a.git/info/lfs/objects/batch\napplication/vnd.git-lfs+json\n\n{\"operation\": \"download\"}",
        "POST\n/-/npm/v1/security/audits\n\n\n-----BEGIN CERTIFICATE-----\nAA==\n-----END CERTIFICATE-----\n",
        "POST\n/graphql\napplication/json\n\n{\"query\": \"query($a: [I]) { a(b: \\\"c\\\") } # d\\nfragment F on T { e }\"}",
        "POST\n/graphql\napplication/json\n\n{\"query\": \"query($a: S) { repository(owner: $a, name: $a) { ...F } } fragment F on R { b: owner { ... on U { id } } }\", \"variables\": {\"a\": \"c\"}}",
        "POST\n/graphql\napplication/json\n\n{\"query\": \"mutation { a: deleteRef(b: \\\"\\\"\\\"c\\\"\\\"\\\") @d { e } }\"}"};
}

QString checkLentAct(const WebRequest &request)
{
    const Result<RequestAct> found = actOf(request);
    if (!found)
        return {};
    const CredentialAct &act = found->act;
    const QByteArray &method = request.head.method;
    const QByteArray decoded = percentDecoded(percentDecoded(request.target.split('?').first()));
    if ((decoded + '/').contains("/../") || decoded.contains('\\'))
        return "a path that climbs out of its folder gets a credential";
    if (!percentDecoded(request.target).startsWith(act.path.toUtf8()))
        return "the act is about another path than the request";
    if (act.use == CredentialUse::Read && !QByteArrayList{"GET", "HEAD", "OPTIONS", "POST"}.contains(method))
        return "a write counts as a read";
    if ((method == "DELETE" || found->git == GitRequest::Push) && act.use != CredentialUse::Irreversible)
        return "a grant could cover a deletion, or a push that nobody examined";
    return act.description.english().isEmpty() ? "an act has no description" : QString();
}

QString checkLending(const QByteArray &input)
{
    const QByteArrayList lines = input.split('\n');
    WebRequest request{
        {"api.github.com", 443},
        {.method = lines[0], .fields = {{"Content-Type", lines.value(2)}, {"Authorization", lines.value(3)}}},
        lines.value(1),
        lines.mid(4).join('\n')};
    if (QString broken = checkLentAct(request); !broken.isEmpty())
        return broken;
    const LentCredential credential{.standIn = "STAND-IN", .goesInAnyHeader = true};
    const HttpHead before = request.head;
    std::ignore = credential.putInto(request.head, "value");
    if (request.head.fields[0] != before.fields[0] ||
        (request.head.fields != before.fields) != credential.isAskedForBy(before))
        return "the value went into a header that did not ask for it";
    std::ignore = javaTrustStore(request.body, request.body);
    return certificatesIn(request.body).contains("PRIVATE KEY-") ? "a key got into a bundle of certificates"
                                                                 : QString();
}

} // namespace

Target lendingTarget()
{
    return {"lending", lendingSeeds, checkLending};
}

} // namespace cordon::fuzz
