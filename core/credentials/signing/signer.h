#pragma once

namespace cordon {

struct StandInCall;

// The services of the stand-in for git's signers. Each returns the stand-in's status. The first word of those that
// run a signer is the program that git would have run.

/// Signs the input. More words: the key's file, and the key itself if git wrote it to that file.
[[nodiscard]] int signWithSsh(const StandInCall &call);
/// Writes the public key that the user's gpg.ssh.defaultKeyCommand gives.
[[nodiscard]] int giveDefaultSigningKey(const StandInCall &call);
/// Writes the user's list of allowed signers. The one word is its path.
[[nodiscard]] int giveAllowedSigners(const StandInCall &call);
/// Signs the input. One more word: the key's name.
[[nodiscard]] int signWithGpg(const StandInCall &call);
/// Checks the input against the user's keyring. One more word: the signature.
[[nodiscard]] int verifyWithGpg(const StandInCall &call);

} // namespace cordon
