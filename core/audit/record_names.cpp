#include "core/audit/record_names.h"

namespace cordon {

QString nameOf(AuditEvent value)
{
    switch (value) {
    case AuditEvent::Command:
        return "command";
    case AuditEvent::Exit:
        return "exit";
    case AuditEvent::Network:
        return "network";
    case AuditEvent::Credential:
        return "credential";
    case AuditEvent::Read:
        return "read";
    case AuditEvent::Write:
        return "write";
    case AuditEvent::Violation:
        return "violation";
    case AuditEvent::Trust:
        return "trust";
    case AuditEvent::Settings:
        return "settings";
    case AuditEvent::Undo:
        return "undo";
    case AuditEvent::Edit:
        return "edit";
    }
    return {};
}

QString nameOf(AuditDecision value)
{
    switch (value) {
    case AuditDecision::Allow:
        return "allow";
    case AuditDecision::Deny:
        return "deny";
    }
    return {};
}

QString nameOf(DecidedBy value)
{
    switch (value) {
    case DecidedBy::Rule:
        return "rule";
    case DecidedBy::Harmless:
        return "harmless";
    case DecidedBy::ModeOff:
        return "mode-off";
    case DecidedBy::AutoAllow:
        return "auto-allow";
    case DecidedBy::Undecided:
        return "undecided";
    case DecidedBy::Unparsed:
        return "unparsed";
    case DecidedBy::Grant:
        return "grant";
    case DecidedBy::Judge:
        return "judge";
    case DecidedBy::Window:
        return "window";
    case DecidedBy::Terminal:
        return "terminal";
    case DecidedBy::Agent:
        return "agent";
    case DecidedBy::Program:
        return "program";
    case DecidedBy::Timeout:
        return "timeout";
    case DecidedBy::Nobody:
        return "nobody";
    case DecidedBy::Withdrawn:
        return "withdrawn";
    case DecidedBy::Direct:
        return "direct";
    case DecidedBy::Rehearsal:
        return "rehearsal";
    case DecidedBy::RehearsalApply:
        return "rehearsal-apply";
    case DecidedBy::RehearsalUndo:
        return "rehearsal-undo";
    case DecidedBy::Policy:
        return "policy";
    case DecidedBy::Error:
        return "error";
    }
    return {};
}

QString nameOf(NetworkVia value)
{
    switch (value) {
    case NetworkVia::Http:
        return "http";
    case NetworkVia::Connect:
        return "connect";
    case NetworkVia::Socks:
        return "socks";
    case NetworkVia::Direct:
        return "direct";
    case NetworkVia::Lookup:
        return "lookup";
    case NetworkVia::LocalPort:
        return "local-port";
    case NetworkVia::Listen:
        return "listen";
    case NetworkVia::Inbound:
        return "inbound";
    case NetworkVia::Socket:
        return "socket";
    }
    return {};
}

QString nameOf(CredentialUse value)
{
    switch (value) {
    case CredentialUse::Read:
        return "read";
    case CredentialUse::Write:
        return "write";
    case CredentialUse::Irreversible:
        return "irreversible";
    case CredentialUse::Sign:
        return "sign";
    }
    return {};
}

QString nameOf(TrustAction value)
{
    switch (value) {
    case TrustAction::Approve:
        return "approve";
    case TrustAction::Revoke:
        return "revoke";
    }
    return {};
}

QString nameOf(UndoAction value)
{
    switch (value) {
    case UndoAction::Undo:
        return "undo";
    case UndoAction::Redo:
        return "redo";
    case UndoAction::Rollback:
        return "rollback";
    case UndoAction::Forget:
        return "forget";
    }
    return {};
}

QString nameOf(GrantAction value)
{
    switch (value) {
    case GrantAction::Grant:
        return "grant";
    case GrantAction::Revoke:
        return "revoke";
    }
    return {};
}

} // namespace cordon
