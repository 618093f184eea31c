#include "core/base/json.h"
#include "core/credentials/http/graphql.h"
#include "core/credentials/http/lent_credential.h"
#include "core/credentials/http/request_act.h"
#include "core/credentials/http/trust_bundles.h"
#include "tests/support/suite.h"

namespace cordon::test {

class RequestActTest : public QObject {
    Q_OBJECT

    /// "USE PLACE" as a grant would keep it, or "none".
    static QString ruleFor(const QByteArray &line, const QByteArray &type = {}, const QByteArray &body = {})
    {
        const QByteArrayList words = line.split(' ');
        WebRequest request{{QString::fromLatin1(words[1]), 443}, {.method = words[0]}, words[2], body};
        if (!type.isEmpty())
            request.head.fields.emplaceBack("Content-Type", "application/" + type);
        const Result<RequestAct> found = actOf(request);
        if (!found)
            return "none";
        const CredentialAct &act = found->act;
        return nameOf(act.use) + u' ' + (act.knownAs ? act.knownAs->text() : placeText(act.destination, act.path));
    }

    static QString ruleForQuery(const QString &query)
    {
        return ruleFor("POST api.github.com /graphql", "json", dumpJson({{"query", query}})).section(u' ', 0, 0);
    }

private slots:
    void restIsJudgedByMethodAndPath()
    {
        const std::pair<const char *, const char *> rows[] = {
            // NOLINT(modernize-avoid-c-arrays)
            {"GET api.github.com /repos/o/r/pulls?state=open", "read github.com/o/r"},
            {"GET api.github.com /repos/o/r/labels/a%2Fb", "read github.com/o/r"},
            {"GET api.github.com /repos/o%2Fr/x", "read github.com"},
            {"GET api.github.com /user", "read github.com"},
            {"POST api.github.com /repos/o/r/pulls", "write github.com/o/r"},
            {"POST api.github.com /repos/o/r/contents/graphql", "write github.com/o/r"},
            {"PUT api.github.com /repos/o/r/pulls/1/merge", "irreversible github.com/o/r"},
            {"PUT api.github.com /repos/o/r/pulls/1/%6Derge.json/", "irreversible github.com/o/r"},
            {"PATCH api.github.com /repos/o/r/git/refs/heads/main", "irreversible github.com/o/r"},
            {"POST api.github.com /repos/o/r/releases", "irreversible github.com/o/r"},
            {"DELETE a.test /x", "irreversible a.test/x"},
            {"PUT a.test /api/v1/crates/new", "irreversible a.test/api/v1/crates/new"},
            {"POST a.test /-/npm/v1/security/advisories/bulk", "read a.test"},
            {"POST a.test /a//b", "write a.test/a"},
            {"TRACE a.test /", "none"},
            {"POST a.test /x?%5fmethod=DELETE", "none"},
            {"GET a.test /a/../b", "none"},
            {"GET a.test /a/%252e%252e/b", "none"},
            {"GET a.test /a/..;x/b", "none"},
            {"GET a.test /a%5c..%5cb", "none"},
            {"GET a.test /a%00", "none"},
            {"GET a.test /a/%c0%ae%c0%ae/b", "none"},
            {"GET api.github.com /graphql?query=x", "none"},
            {"POST api.github.com /GraphQL.json", "none"},
        };
        for (const auto &[line, rule] : rows)
            QCOMPARE(line + (": " + ruleFor(line)), line + (": " + QString(rule)));
    }

    void gitIsJudgedByItsService()
    {
        QCOMPARE(ruleFor("GET a.test /t/a.git/info/refs?service=git-receive-pack"), "read a.test/t/a");
        QCOMPARE(ruleFor("POST a.test /t/a/git-upload-pack", "x-git-upload-pack-request"), "read a.test/t/a");
        QCOMPARE(ruleFor("POST a.test /t/a/git-upload-pack", "json"), "none");
        QCOMPARE(ruleFor("POST a.test /t/a/git-receive-pack", "x-git-receive-pack-request"), "irreversible a.test/t/a");
        QCOMPARE(ruleFor("POST a.test /t/a/Git-Receive-Pack", "x-git-receive-pack-request"), "none");
        const auto batch = [](const QByteArray &members) {
            return ruleFor("POST a.test /t/a.git/info/lfs/objects/batch", "vnd.git-lfs+json", '{' + members + '}');
        };
        QCOMPARE(batch("\"operation\": \"download\""), "read a.test/t/a");
        QCOMPARE(batch("\"operation\": \"upload\""), "write a.test/t/a");
        QCOMPARE(batch("\"operation\": \"upload\", \"operation\": \"download\""), "none");
        QCOMPARE(batch("\"operation\": \"download\", \"Operation\": \"upload\""), "none");
    }

    void graphQlIsJudgedByEveryOperation()
    {
        QCOMPARE(
            ruleForQuery("query Q($a: I = {b: \"} mutation {\"}) { mutation { x } } # mutation\nfragment F on T { y }"),
            "read");
        QCOMPARE(ruleForQuery("mutation M($i: I!) { createPullRequest(input: $i) { merge } }"), "write");
        QCOMPARE(ruleForQuery("query A { x } mutation B { addComment { y } safe: deleteRef { z } }"), "irreversible");
        for (const char *unclear : {"", "mutation { ...F }", "subscription { x }", "{ x", "{ x } }", "{ x(a: \"b) }",
                                    "{ x } #\rmutation { y }", "{ x(a: \"\"\"\\\"\"\") }", "mutation {}"})
            QCOMPARE(unclear + ruleForQuery(unclear), unclear + QString("none"));
        QCOMPARE(mutationsIn("mutation { a: b @skip(if: $c) { d } e }"), std::optional(QByteArrayList{"b", "e"}));
    }

    void aQueryThatKeepsToOneRepositoryReadsOnlyThat()
    {
        const auto placeOf = [](const QByteArray &query, const QByteArray &variables = "{\"o\": \"o\", \"r\": \"r\"}") {
            const QByteArray body = "{\"query\": " + dumpJson(QString(query)) + ", \"variables\": " + variables + '}';
            return query + ": " + ruleFor("POST api.github.com /graphql", "json", body);
        };
        const QByteArray open = "query Q($o: String!, $r: String = \"r\") { repository(owner: $o, name: $r) { ";
        const QByteArrayList held{
            "{ a: repository(name: \"r\", owner: \"o\") { id } viewer { login } }",
            open + "...F parent { ...F } } } fragment F on Repository { id owner { login } ...F }",
            open + "pullRequests(states: [OPEN], first: 1) { nodes { body author { ... on User { name } } } } } }"};
        for (const QByteArray &query : held)
            QCOMPARE(placeOf(query), query + ": read github.com/o/r");
        const QByteArrayList wide{"{ viewer { login } }",
                                  "{ repository(owner: \"o\", name: \"r\", name: \"s\") { id } }",
                                  "{ repository(owner: \"o\", name: \"r/x\") { id } }",
                                  "{ repository(owner: \"o\", name: \"r.git\") { id } }",
                                  "{ repository(owner: \"o\", name: \"..\") { id } }",
                                  open + "id } b: repository(owner: $o, name: \"s\") { id } }",
                                  open + "id } } query R { node(id: 1) { id } }",
                                  open + "id: tempCloneToken } }",
                                  open + "id @include(if: true) } }",
                                  open + "...Missing } }",
                                  open + "...F } } fragment F on R { id } fragment F on R { forks { totalCount } }",
                                  open + "...F parent { ...F } } } fragment F on R { issues { nodes { body } } }",
                                  open + "owner { ... on User { pullRequests { nodes { body } } } } } }",
                                  open + "owner { organization(login: \"x\") { name } } } }",
                                  open + "issues { nodes { author { email } } } } }"};
        for (const QByteArray &query : wide)
            QCOMPARE(placeOf(query), query + ": read github.com/api/graphql");
        for (const char *unclear : {"{\"o\": \"o\"}", "{\"o\": \"o\", \"r\": \"s\", \"r\": \"r\"}",
                                    "{\"o\": \"o\", \"r\": \"r\"}, \"Variables\": {}"})
            QCOMPARE(placeOf(held[1], unclear), held[1] + ": read github.com/api/graphql");
    }

    void theValueGoesOnlyIntoHeadersThatAreNotKept()
    {
        LentCredential credential{.standIn = "STAND-IN"};
        HttpHead head{.fields = {{"X-Key", "STAND-IN"}, {"User-Agent", "STAND-IN"}}};
        QVERIFY(!credential.isAskedForBy(head));
        credential.goesInAnyHeader = true;
        QVERIFY(!credential.putInto(head, "a\r\nInjected: 1"));
        QVERIFY(credential.putInto(head, "value"));
        QCOMPARE(head.values("X-Key") + head.values("User-Agent"), (QByteArrayList{"value", "STAND-IN"}));
    }

    void aBundleTakesNoKey()
    {
        const QByteArray certificate = "-----BEGIN CERTIFICATE-----\nAA\n-----END CERTIFICATE-----\n";
        QCOMPARE(
            certificatesIn("-----BEGIN CERTIFICATE-----\n-----BEGIN PRIVATE KEY-----\nBB\n-----END CERTIFICATE-----\n" +
                           certificate),
            certificate);
    }
};

CORDON_TEST(RequestActTest)

} // namespace cordon::test

#include "request_act_test.moc"
