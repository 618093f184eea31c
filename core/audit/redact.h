#pragma once

#include <QStringList>
#include <nlohmann/json_fwd.hpp>

namespace cordon {

/// Replaces recognisable secrets with "[redacted]": the words that a command takes as a password, tokens of well-known
/// shapes, private keys, secrets in URLs, and the values of variables, options, headers and JSON members that are named
/// like a secret. What a shell would run stays, so that a name like TOKEN does not hide a command. Time is linear in
/// the text.
[[nodiscard]] QString redacted(const QString &text);

/// The secrets in one command, for the texts that quote it in another form.
class CommandSecrets {
public:
    /// `assignments` are the NAME=VALUE of each `--env`.
    CommandSecrets(const QString &command, const QStringList &assignments);

    /// Redacts a reason or a rule.
    [[nodiscard]] QString removedFrom(QString text) const;
    /// Whether keeping the rule would store one of them.
    [[nodiscard]] bool areIn(const QString &rule) const;

private:
    QStringList m_values; // The longest first.
};

/// Redacts every string of an audit record, at any depth.
void redactRecord(nlohmann::json &record);

} // namespace cordon
