#pragma once

#include <QList>
#include <QString>
#include <optional>

// The fixed words that audit records hold. Stored logs contain these names, so none of them may change.

namespace cordon {

/// The `event` of a record. Each has a type in records.h.
enum class AuditEvent { Command, Exit, Network, Write, Violation, Trust, Settings, Credential, Undo, Read, Edit };

/// The `decision` of a record.
enum class AuditDecision { Allow, Deny };

/// Who or what had the last word on a command or a connection.
enum class DecidedBy {
    Rule,
    Harmless,  ///< The text runs nothing, so it needs no rule.
    ModeOff,   ///< Review is off.
    AutoAllow, ///< `sandbox.autoAllowBashIfSandboxed` applies.
    Undecided, ///< No rule matched the command.
    Unparsed,  ///< The text could not be checked against the deny rules.
    Grant,
    Judge,
    Window,    ///< A person answered in the window.
    Terminal,  ///< A person answered at a terminal.
    Program,   ///< A program answered, through `cordon approvals watch --json`.
    Timeout,   ///< Nobody answered in time.
    Nobody,    ///< There was nobody to ask.
    Withdrawn, ///< The run ended while it waited for an answer.
    Direct,    ///< A person typed the command into the window, to run it without review.
    Rehearsal, ///< The command was only rehearsed.
    RehearsalApply,
    RehearsalUndo,
    Policy, ///< No rule matched the connection.
    Error,  ///< A check could not run.
    Agent,  ///< It was left to the agent's own prompt, and went on only after a yes there.
};

/// The way in which a connection was attempted.
enum class NetworkVia {
    Http,      ///< A plain request to the proxy.
    Connect,   ///< A CONNECT request to the proxy.
    Socks,     ///< A SOCKS request to the proxy.
    Direct,    ///< A connection that went around the proxy.
    Lookup,    ///< A name lookup that went around the proxy.
    LocalPort, ///< A connection to the host's loopback.
    Listen,    ///< A port in the sandbox was offered to the host.
    Inbound,   ///< A connection from the host to such a port.
    Socket,    ///< A connection to a Unix socket.
};

/// What a credential is used for.
enum class CredentialUse {
    Read,
    Write,
    Irreversible, ///< A write that cannot be taken back. Only a person can allow it, and only once.
    Sign,
};

/// The `action` of a trust record.
enum class TrustAction { Approve, Revoke };

/// The `action` of a record about a grant.
enum class GrantAction { Grant, Revoke };

/// The `action` of a record about the store of changes.
enum class UndoAction { Undo, Redo, Rollback, Forget };

[[nodiscard]] QString nameOf(AuditEvent value);
[[nodiscard]] QString nameOf(AuditDecision value);
[[nodiscard]] QString nameOf(DecidedBy value);
[[nodiscard]] QString nameOf(NetworkVia value);
[[nodiscard]] QString nameOf(CredentialUse value);
[[nodiscard]] QString nameOf(TrustAction value);
[[nodiscard]] QString nameOf(GrantAction value);
[[nodiscard]] QString nameOf(UndoAction value);

/// Every value of an enum that counts up from zero, and whose nameOf() is empty for a number past the last value.
template <typename Enum>
[[nodiscard]] QList<Enum> allValuesOf()
{
    QList<Enum> values;
    for (int number = 0; !nameOf(static_cast<Enum>(number)).isEmpty(); ++number)
        values << static_cast<Enum>(number);
    return values;
}

/// An enum's value in a record. A writer must give one of the values. A reader may meet a name that a newer version
/// wrote, which is kept so that it can be shown.
template <typename Enum>
class Recorded {
public:
    Recorded(Enum value) : m_name(nameOf(value)), m_value(value) {}

    [[nodiscard]] static Recorded named(const QString &name)
    {
        static const QList<Enum> values = allValuesOf<Enum>();
        for (const Enum value : values) {
            if (nameOf(value) == name)
                return value;
        }
        return Recorded(name);
    }

    [[nodiscard]] const QString &name() const { return m_name; }
    /// Nothing for a name that this version does not know.
    [[nodiscard]] std::optional<Enum> known() const { return m_value; }
    bool operator==(Enum value) const { return m_value == value; }

private:
    explicit Recorded(QString name) : m_name(std::move(name)) {}

    QString m_name;
    std::optional<Enum> m_value;
};

} // namespace cordon
