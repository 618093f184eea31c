#pragma once

namespace cordon {

struct StandInCall;

/// Runs git's fetch or push through the user's own ssh, outside the sandbox, and returns the stand-in's status. The
/// words are the ssh command that git would use, the value of GIT_PROTOCOL, and git's arguments for ssh.
[[nodiscard]] int serveGitOverSsh(const StandInCall &call);

} // namespace cordon
