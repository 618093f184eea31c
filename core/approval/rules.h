#pragma once

#include <QStringList>

namespace cordon {

struct ApprovalRequest;
struct Verdict;

/// Whether these allow rules allow every part of the command that is in question.
[[nodiscard]] bool rulesAllowCommand(const QStringList &rules, const ApprovalRequest &question, const QString &home);
/// Whether these deny rules refuse any part of the command.
[[nodiscard]] bool rulesRefuseCommand(const QStringList &rules, const ApprovalRequest &question, const QString &home);
/// The deny rules that refuse the parts in question. A part that no rule can name has none, and neither has text that
/// was not understood.
[[nodiscard]] QStringList denyRulesFor(const Verdict &verdict, const ApprovalRequest &question, const QString &home);
/// An allow rule as a deny or ask rule, which holds whatever arguments follow.
[[nodiscard]] QString asRestriction(const QString &allowRule);

/// HOST:PORT, with an IPv6 address in brackets.
[[nodiscard]] QString hostAndPort(const QString &hostName, int port);
/// The entry to propose for a destination. It names the port unless that is 80 or 443, because someone who allows a
/// web site does not mean its database or its ssh server.
[[nodiscard]] QString hostRuleFor(const QString &hostName, int port);
/// Whether an entry of `allowedDomains` or `deniedDomains` names the destination. A wildcard names no private address.
[[nodiscard]] bool hostRuleMatches(const QString &rule, const QString &hostName, int port);

} // namespace cordon
