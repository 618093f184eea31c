#include "core/approval/kinds.h"

#include "core/approval/credential_rule.h"
#include "core/approval/question.h"
#include "core/approval/rules.h"

#include <algorithm>

namespace cordon {
namespace {

Message noWording(const ApprovalRequest &)
{
    return {};
}

QString noSubject(const ApprovalRequest &)
{
    return {};
}

bool forNoQuestion(const ApprovalRequest &)
{
    return false;
}

bool forEveryQuestion(const ApprovalRequest &)
{
    return true;
}

Message waitingToStart(const ApprovalRequest &)
{
    return plural("Approval",
                  "Waiting up to %n second(s) for approval, in Cordon’s window or “cordon approvals watch”.");
}

Message refusedByUser(const ApprovalRequest &)
{
    return msg("Approval", "Refused by the user.");
}

bool namesHost(const QStringList &rules, const ApprovalRequest &question, const QString &)
{
    return std::ranges::any_of(
        rules, [&](const QString &rule) { return hostRuleMatches(rule, question.host, question.port); });
}

bool rulesCoverAct(const QStringList &rules, const ApprovalRequest &question, const QString &)
{
    const std::optional<CredentialRule> asked = CredentialRule::parse(question.proposedRules.value(0));
    return asked && std::ranges::any_of(rules, [&](const QString &text) {
               const std::optional<CredentialRule> rule = CredentialRule::parse(text);
               return rule && rule->covers(*asked);
           });
}

const KindTraits &commandRow()
{
    constexpr QuestionWording heading = [](const ApprovalRequest &question) {
        return question.sandboxed ? msg("Approval", "Run this command in the sandbox?")
                                  : msg("Approval", "Run this command on the host, WITHOUT a sandbox?");
    };
    static const AnswerLists lists{
        .allowKey = "guard.allowed_commands",
        .denyKey = "guard.denied_commands",
        .denial = msg("Approval", "Never allow “%1”, whatever arguments follow."),
        .rulesRefuse = rulesRefuseCommand,
    };
    static const KindTraits row{
        .name = "command",
        .noun = msg("Approval", "command rule"),
        .icon = "run",
        .heading = heading,
        .sentence = heading,
        .risk = noWording,
        .subject = noSubject,
        .subjectLabel = Message(),
        .onceLabel = msg("Approval", "Allow once"),
        .waiting = waitingToStart,
        .refusal = refusedByUser,
        .isDanger = false,
        .decidesStart = true,
        .keepsForSession = true,
        .keepsForProject = true,
        .keepsExactCommand = true,
        .keepsPlainYes = forNoQuestion,
        .lists = &lists,
        .rulesAllow = rulesAllowCommand,
    };
    return row;
}

const KindTraits &hostRow()
{
    static const AnswerLists lists{
        .allowKey = "sandbox.network.allowedDomains",
        .denyKey = "sandbox.network.deniedDomains",
        .denial = msg("Approval", "Never allow a connection to “%1”."),
        .rulesRefuse = namesHost,
    };
    static const KindTraits row{
        .name = "host",
        .noun = msg("Approval", "host"),
        .icon = "network",
        .heading = [](const ApprovalRequest &) { return msg("Approval", "Allow a connection to this host?"); },
        .sentence =
            [](const ApprovalRequest &question) {
                return msg("Approval", "Allow this command to connect to %1?").arg(question.destination());
            },
        .risk = noWording,
        .subject = [](const ApprovalRequest &question) { return question.destination(); },
        .subjectLabel = msg("Approval", "Host"),
        .onceLabel = msg("Approval", "Allow once"),
        .waiting =
            [](const ApprovalRequest &question) {
                return plural("Approval", "Waiting up to %n second(s) for approval to connect to %1, in Cordon’s "
                                          "window or “cordon approvals watch”.")
                    .arg(question.destination());
            },
        .refusal = refusedByUser,
        .isDanger = false,
        .decidesStart = false,
        .keepsForSession = true,
        .keepsForProject = true,
        .keepsExactCommand = false,
        .keepsPlainYes = forEveryQuestion,
        .lists = &lists,
        .rulesAllow = namesHost,
    };
    return row;
}

const KindTraits &leaveSandboxRow()
{
    static const KindTraits row{
        .name = "leave-sandbox",
        .noun = msg("Approval", "exact command"),
        .icon = "warning",
        .heading = [](const ApprovalRequest &) { return msg("Approval", "Run this command outside the sandbox?"); },
        .sentence =
            [](const ApprovalRequest &) { return msg("Approval", "DANGER: run this command OUTSIDE THE SANDBOX?"); },
        .risk =
            [](const ApprovalRequest &) {
                return msg(
                    "Approval",
                    "It could read and change all your files, use your credentials and reach any host, and none of that can be undone.");
            },
        .subject = noSubject,
        .subjectLabel = Message(),
        .onceLabel = msg("Approval", "Run outside the sandbox"),
        .waiting = waitingToStart,
        .refusal = refusedByUser,
        .isDanger = true,
        .decidesStart = true,
        .keepsForSession = false,
        .keepsForProject = false,
        .keepsExactCommand = false,
        .keepsPlainYes = forNoQuestion,
        .lists = nullptr,
        .rulesAllow = [](const QStringList &, const ApprovalRequest &, const QString &) { return false; },
    };
    return row;
}

const KindTraits &writeRow()
{
    static const KindTraits row{
        .name = "write",
        .noun = msg("Approval", "change to a path"),
        .icon = "lock",
        .heading = [](const ApprovalRequest &) { return msg("Approval", "Allow a change to this path?"); },
        .sentence =
            [](const ApprovalRequest &question) { return msg("Approval", "Allow a change to %1?").arg(question.path); },
        .risk = [](const ApprovalRequest &question) { return question.risk; },
        .subject = [](const ApprovalRequest &question) { return question.path; },
        .subjectLabel = msg("Approval", "Path"),
        .onceLabel = msg("Approval", "Allow once"),
        .waiting =
            [](const ApprovalRequest &question) {
                return plural("Approval", "Waiting up to %n second(s) for approval to change %1, in Cordon’s window or "
                                          "“cordon approvals watch”.")
                    .arg(question.path);
            },
        .refusal =
            [](const ApprovalRequest &question) {
                return msg("Approval", "The user refused the change to %1.").arg(question.path);
            },
        .isDanger = false,
        .decidesStart = false,
        .keepsForSession = true,
        .keepsForProject = true,
        .keepsExactCommand = false,
        .keepsPlainYes = forNoQuestion,
        .lists = nullptr,
        .rulesAllow = [](const QStringList &rules, const ApprovalRequest &question,
                         const QString &) { return rules.contains(question.path); },
    };
    return row;
}

const KindTraits &readRow()
{
    static const KindTraits row = [] {
        KindTraits reading = writeRow();
        reading.name = "read";
        reading.keepsPlainYes = forEveryQuestion;
        reading.noun = msg("Approval", "reading a path");
        reading.heading = [](const ApprovalRequest &) { return msg("Approval", "Allow reading this path?"); };
        reading.sentence = [](const ApprovalRequest &question) {
            return msg("Approval", "Allow reading %1?").arg(question.path);
        };
        reading.waiting = [](const ApprovalRequest &question) {
            return plural("Approval", "Waiting up to %n second(s) for approval to read %1, in Cordon’s window or "
                                      "“cordon approvals watch”.")
                .arg(question.path);
        };
        reading.refusal = [](const ApprovalRequest &question) {
            return msg("Approval", "The user refused to let %1 be read.").arg(question.path);
        };
        return reading;
    }();
    return row;
}

const KindTraits &portRow()
{
    constexpr QuestionWording act = [](const ApprovalRequest &question) {
        return question.act.isEmpty() ? msg("Approval", "Allow a connection to this host?") : question.act;
    };
    static const KindTraits row{
        .name = "port",
        .noun = msg("Approval", "local port or socket"),
        .icon = "network",
        .heading = act,
        .sentence = act,
        .risk = [](const ApprovalRequest &question) { return question.risk; },
        .subject =
            [](const ApprovalRequest &question) {
                return question.path.isEmpty() ? question.destination() : question.path;
            },
        .subjectLabel = msg("Approval", "Address"),
        .onceLabel = msg("Approval", "Allow once"),
        .waiting =
            [](const ApprovalRequest &question) {
                return plural("Approval", "A question about %1 is open for %n second(s), in Cordon’s window or "
                                          "“cordon approvals watch”.")
                    .arg(question.about());
            },
        .refusal = refusedByUser,
        .isDanger = false,
        .decidesStart = false,
        .keepsForSession = true,
        .keepsForProject = true,
        .keepsExactCommand = false,
        .keepsPlainYes = forNoQuestion,
        .lists = nullptr,
        .rulesAllow = [](const QStringList &rules, const ApprovalRequest &question,
                         const QString &) { return rules.contains(question.proposedRules.value(0)); },
    };
    return row;
}

const KindTraits &credentialRow()
{
    static const AnswerLists lists{
        .allowKey = "sandbox.credentials.read",
        .denyKey = "sandbox.network.deniedDomains",
        .denial = msg("Approval", "Never allow a connection to “%1”."),
        .rulesRefuse = namesHost,
        .itemOfRule =
            [](const QString &text) {
                const std::optional<CredentialRule> rule = CredentialRule::parse(text);
                return rule ? rule->inSettings() : SettingsItem();
            },
    };
    static const KindTraits row{
        .name = "credential",
        .noun = msg("Approval", "use of a credential"),
        .icon = "lock",
        .heading = [](const ApprovalRequest &) { return msg("Approval", "May this command act as you?"); },
        .sentence =
            [](const ApprovalRequest &question) {
                return msg("Approval", "May this command act as you? %1").arg(question.act);
            },
        .risk = [](const ApprovalRequest &question) { return question.risk; },
        .subject = [](const ApprovalRequest &question) { return question.act.text(); },
        .subjectLabel = msg("Approval", "Act"),
        .onceLabel = msg("Approval", "Allow once"),
        .waiting =
            [](const ApprovalRequest &) {
                return plural("Approval", "Waiting up to %n second(s) for approval to use your credential, in Cordon’s "
                                          "window or “cordon approvals watch”.");
            },
        .refusal = refusedByUser,
        .isDanger = false,
        .decidesStart = false,
        .keepsForSession = true,
        .keepsForProject = true,
        .keepsExactCommand = false,
        .keepsPlainYes =
            [](const ApprovalRequest &question) {
                const std::optional<CredentialRule> rule = CredentialRule::parse(question.proposedRules.value(0));
                return rule && rule->use == CredentialUse::Read;
            },
        .lists = &lists,
        .rulesAllow = rulesCoverAct,
    };
    return row;
}

// Null for a number past the last kind.
const KindTraits *rowOf(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Command:
        return &commandRow();
    case QuestionKind::Host:
        return &hostRow();
    case QuestionKind::Credential:
        return &credentialRow();
    case QuestionKind::LeaveSandbox:
        return &leaveSandboxRow();
    case QuestionKind::Write:
        return &writeRow();
    case QuestionKind::Port:
        return &portRow();
    case QuestionKind::Read:
        return &readRow();
    }
    return nullptr;
}

} // namespace

const KindTraits &traitsOf(QuestionKind kind)
{
    const KindTraits *row = rowOf(kind);
    if (!row)
        qFatal("A kind of question has no row of traits");
    return *row;
}

QList<QuestionKind> allQuestionKinds()
{
    QList<QuestionKind> kinds;
    while (rowOf(static_cast<QuestionKind>(kinds.size())))
        kinds << static_cast<QuestionKind>(kinds.size());
    return kinds;
}

QString nameOf(QuestionKind kind)
{
    return traitsOf(kind).name;
}

std::optional<QuestionKind> questionKindNamed(const QString &name)
{
    for (const QuestionKind kind : allQuestionKinds()) {
        if (nameOf(kind) == name)
            return kind;
    }
    return std::nullopt;
}

} // namespace cordon
