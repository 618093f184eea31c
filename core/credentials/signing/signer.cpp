#include "core/credentials/signing/signer.h"

#include "core/base/files.h"
#include "core/credentials/credential_gate.h"
#include "core/credentials/signing/signed_object.h"
#include "core/credentials/stand_in/outside_program.h"
#include "core/credentials/stand_in/stand_in_call.h"
#include "core/secrets/masker.h"
#include "core/settings/config_command.h"

#include <QTemporaryDir>
#include <algorithm>

namespace cordon {

namespace {

constexpr int signerFailure = 2;

using SignatureMaker = std::function<OutsideResult(const QByteArray &payload)>;

OutsideResult callSigner(const StandInCall &call, const QStringList &words, QByteArrayView input = {})
{
    return OutsideProgram::call(words, call.user.environment(), call.link.stopSignal(), input);
}

// Signers take some of their input only as files. These are in a folder that no sandbox sees.
OutsideResult withPrivateFiles(const StandInCall &call, const QList<std::pair<QString, QByteArray>> &files,
                               const std::function<OutsideResult(const QTemporaryDir &)> &use)
{
    const QTemporaryDir folder(call.run.gate.context().host.dataFolder + "/signing-XXXXXX");
    if (!folder.isValid())
        return {.errors = folder.errorString().toUtf8()};
    for (const auto &[name, content] : files) {
        if (const Result<> saved = saveFile(folder.filePath(name), content); !saved)
            return {.errors = saved.error().message().english().toUtf8()};
    }
    return use(folder);
}

int passOnResult(const StandInCall &call, const OutsideResult &result)
{
    call.link.send(stand_in::Frame::Output, result.output);
    call.link.send(stand_in::Frame::Errors, result.errors);
    return result.status == stand_in::runInside ? signerFailure : result.status;
}

// Git does not show what a signer says, so the cause goes into a hint too.
int failToSign(const StandInCall &call, const Message &cause, const Message &advice = {})
{
    call.link.say(cause);
    call.hint({}, msg("Signing", "Nothing was signed as you."), cause, advice);
    return signerFailure;
}

int signInside(const StandInCall &call, const Message &cause)
{
    if (call.hasFailedInside) {
        call.hint({}, msg("Signing", "The signer ran in the sandbox, without your keys."), cause,
                  msg("Signing", "Set user.signingKey and the signer in ~/.gitconfig, or in a file that it includes."));
    }
    return stand_in::runInside;
}

// The program that git in the sandbox would run, if it is the usual one or the user's own choice.
Result<QString> usersSigner(const StandInCall &call, const QString &usual, const QStringList &configured)
{
    const QString wanted = call.word(0).isEmpty() ? usual : call.word(0);
    const QString program = wanted == usual || configured.contains(wanted) ? call.user.program(wanted) : QString();
    if (program.isEmpty()) {
        return Error{msg("Signing", "“%1” is not installed, is not named in your own git configuration, or lies where "
                                    "commands can write.")
                         .arg(wanted.left(200))};
    }
    return program;
}

Result<QString> usersGpg(const StandInCall &call)
{
    const GitConfig &config = call.user.config();
    return usersSigner(call, "gpg", config.values(u"gpg.program") + config.values(u"gpg.openpgp.program"));
}

Message foreignKey(const QString &key)
{
    return msg("Signing", "Your own git configuration does not name the key “%1”.").arg(key.left(200));
}

int signAfterAsking(const StandInCall &call, const QString &source, const QString &key, const SignatureMaker &sign,
                    const Message &adviceOnFailure)
{
    if (call.hasFailedInside)
        return signerFailure;
    const QByteArray payload = call.link.readInput(SignedObject::mostBytes).value_or(QByteArray());
    const std::optional<SignedObject> object = SignedObject::parse(payload);
    if (!object)
        return failToSign(call, msg("Signing", "Only commits and tags are signed, and this is neither."));
    const Result<std::shared_ptr<const MaskSet>> secrets = call.run.secrets();
    if (!secrets)
        return failToSign(call, secrets.error().message());
    const auto shown = [&](const QString &text) {
        return QString::fromUtf8((*secrets)->masked(text.toUtf8())).left(200);
    };
    const Message description = object->kind == SignedObject::Kind::Commit
                                    ? msg("Signing", "Sign the commit “%1” as %2.")
                                    : msg("Signing", "Sign the tag %1 as %2.");
    const Lending lending =
        call.run.gate.lend({.use = CredentialUse::Sign,
                            .description = description.arg(shown(object->name)).arg(shown(object->person)),
                            .risk = msg("Signing", "Others will take it for your own work. The key is %1.").arg(key),
                            .source = source});
    if (!lending.isAllowed) {
        call.link.say(lending.refusal);
        return signerFailure;
    }
    const OutsideResult result = sign(payload);
    if (result.status != 0) {
        call.hint({}, msg("Signing", "Your signer failed."), Message::verbatim(result.lastWords()), adviceOnFailure);
    }
    return passOnResult(call, result);
}

// Empty unless git takes this value of user.signingKey for the public key itself.
QString literalSshKey(const QString &value)
{
    if (value.startsWith("key::"))
        return value.sliced(5).trimmed();
    return value.startsWith("ssh-") ? value.trimmed() : QString();
}

QString defaultSshKey(const StandInCall &call)
{
    const QString command = call.user.config().value(u"gpg.ssh.defaultkeycommand");
    if (!call.user.isSafeCommand(command))
        return {};
    const OutsideResult listed = callSigner(call, {"/bin/sh", "-c", command});
    return listed.status == 0 ? literalSshKey(QString::fromUtf8(listed.output).section(u'\n', 0, 0)) : QString();
}

} // namespace

int signWithSsh(const StandInCall &call)
{
    const Result<QString> program = usersSigner(call, "ssh-keygen", call.user.config().values(u"gpg.ssh.program"));
    if (!program)
        return signInside(call, program.error().cause);
    const QString file = call.word(1);
    const QString literal = call.word(2).trimmed();
    const auto isWanted = [&](const QString &value) {
        return literal.isEmpty() ? !file.isEmpty() && call.user.path(value) == file : literalSshKey(value) == literal;
    };
    const QString key = literal.isEmpty() ? file : literal;
    if (std::ranges::none_of(call.user.config().values(u"user.signingkey"), isWanted) &&
        (literal.isEmpty() || defaultSshKey(call) != literal))
        return signInside(call, foreignKey(key));

    const auto sign = [&](const QByteArray &payload) {
        return withPrivateFiles(call, {{"object", payload}, {"key", literal.toUtf8()}}, [&](const QTemporaryDir &own) {
            OutsideResult result =
                callSigner(call, {*program, "-Y", "sign", "-n", "git", "-f",
                                  literal.isEmpty() ? file : own.filePath("key"), own.filePath("object")});
            const auto signature = readFileIfPresent(own.filePath("object.sig"), SignedObject::mostBytes);
            result.output = signature ? signature->value_or(QByteArray()) : QByteArray();
            if (result.status == 0 && result.output.isEmpty())
                result.status = signerFailure;
            return result;
        });
    };
    return signAfterAsking(call, "ssh signing key", key.left(120), sign,
                           msg("Signing", "Cordon cannot ask for a passphrase. Load your key with “ssh-add”."));
}

int giveDefaultSigningKey(const StandInCall &call)
{
    const QString key = defaultSshKey(call);
    if (key.isEmpty()) {
        return failToSign(call, msg("Signing", "Your gpg.ssh.defaultKeyCommand gave no key."),
                          msg("Signing", "Cordon cannot ask for a passphrase. Load your key with “ssh-add”."));
    }
    return passOnResult(call, {0, "key::" + key.toUtf8() + '\n'});
}

int giveAllowedSigners(const StandInCall &call)
{
    const GitConfig &config = call.user.config();
    const QString file = call.word(0);
    const auto isWanted = [&](const QString &value) { return !file.isEmpty() && call.user.path(value) == file; };
    if (std::ranges::none_of(config.values(u"gpg.ssh.allowedsignersfile"), isWanted))
        return stand_in::runInside;
    const auto refuse = [&](const Message &cause, const Message &advice = {}) {
        call.hint(file, msg("Signing", "Signatures could not be verified."), cause, advice);
        return stand_in::runInside;
    };
    // Git does without a list of revoked keys that it cannot see, and would call their signatures good.
    for (const QString &value : config.values(u"gpg.ssh.revocationfile")) {
        const QString revoked = call.user.path(value);
        if (!revoked.isEmpty() && call.run.files.access(revoked) < Access::Read) {
            return refuse(msg("Signing", "The sandbox cannot read your list of revoked keys."),
                          msg("Violation", "To allow it, a person can run: %1")
                              .arg(configCommandFor("sandbox.filesystem.allowRead", {value})));
        }
    }
    const auto content = readFileIfPresent(file, SignedObject::mostBytes);
    if (!content)
        return refuse(content.error().message());
    // A private key may have been named there by mistake.
    if (!*content || (*content)->contains("PRIVATE KEY"))
        return refuse(msg("Signing", "%1 is no list of allowed signers.").arg(file));
    return passOnResult(call, {0, **content});
}

int signWithGpg(const StandInCall &call)
{
    const Result<QString> program = usersGpg(call);
    if (!program)
        return signInside(call, program.error().cause);
    const GitConfig &config = call.user.config();
    QString key = call.word(1);
    if (!config.values(u"user.signingkey").contains(key)) {
        // With no key in its configuration, git names the committer.
        const QStringList addresses = config.values(u"user.email") + config.values(u"committer.email");
        const auto address =
            std::ranges::find_if(addresses, [&](const QString &own) { return key.endsWith(u'<' + own + u'>'); });
        if (address == addresses.end())
            return signInside(call, foreignKey(key));
        key = u'<' + *address + u'>';
    }
    const auto sign = [&](const QByteArray &payload) {
        return callSigner(call, {*program, "--status-fd=2", "-bsau", key}, payload);
    };
    return signAfterAsking(
        call, "GnuPG key", key, sign,
        msg("Signing", "Check that “git commit -S” works in a terminal. That also unlocks the key."));
}

int verifyWithGpg(const StandInCall &call)
{
    const Result<QString> program = usersGpg(call);
    const QByteArray signature = call.words.value(1);
    if (!program || call.hasFailedInside || !signature.startsWith("-----BEGIN PGP SIGNATURE-----"))
        return stand_in::runInside;
    const std::optional<QByteArray> payload = call.link.readInput(SignedObject::mostBytes);
    if (!payload)
        return signerFailure;
    // A signature can name a key server, and fetching from there would be a way past the proxy.
    return passOnResult(call, withPrivateFiles(call, {{"signature", signature + '\n'}}, [&](const QTemporaryDir &own) {
                            return callSigner(call,
                                              {*program, "--batch", "--disable-dirmngr", "--no-auto-key-retrieve",
                                               "--keyid-format=long", "--status-fd=1", "--verify",
                                               own.filePath("signature"), "-"},
                                              *payload);
                        }));
}

} // namespace cordon
