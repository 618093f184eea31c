#include "core/base/pipe.h"
#include "core/credentials/git_push_reader.h"
#include "core/credentials/signing/signed_object.h"
#include "core/credentials/ssh/ssh_request.h"
#include "core/credentials/stand_in/stand_in_link.h"
#include "tests/fuzz/targets/target.h"

#include <QRegularExpression>

namespace cordon::fuzz {
namespace {

QByteArray gitPacket(const QByteArray &line)
{
    return QByteArray::number(line.size() + 4, 16).rightJustified(4, '0') + line;
}

QByteArrayList gitKeysSeeds()
{
    const QByteArray name(40, 'a');
    const QByteArray update = name + ' ' + QByteArray(40, '0') + " refs/heads/a";
    const QByteArray person = " T <t@example.org> 1 +0000\n";
    QByteArray certificate = gitPacket(QByteArray("push-cert") + '\0' + "atomic");
    for (const QByteArray &line :
         QByteArrayList{"pusher T", "", update, "-----BEGIN PGP SIGNATURE-----", "A", "push-cert-end"})
        certificate += gitPacket(line + '\n');
    const std::string words("ssh\0ssh\0\0work\0", 14);
    return {gitPacket("shallow " + name) + gitPacket(update + '\0' + " push-options object-format=sha1") +
                gitPacket(name + ' ' + name + " refs/tags/b\n") + "0000" + gitPacket("ci.skip") + "0000PACK",
            certificate + "0000",
            "-o|SendEnv=GIT_PROTOCOL|-4|-p|22|git@work|git-upload-pack '~a/b c.git'",
            "-oControlMaster=auto|--|work|git-lfs-authenticate a download",
            "::1|git-receive-pack '/a'",
            "tree " + name + "\nparent " + name + "\nauthor" + person + "committer" + person + "encoding x\n\nText\n",
            "object " + name + "\ntype commit\ntag v1\ntagger" + person + "\nText\n",
            QByteArray::fromStdString(stand_in::framed(stand_in::Frame::Request, words))};
}

QString checkPushCommands(const QByteArray &input)
{
    PushReader whole;
    const Result<QByteArrayView> pack = whole.feed(input);
    PushReader split;
    bool isRead = true;
    const qsizetype step = 1 + input.size() % 7;
    for (qsizetype start = 0; isRead && start < input.size(); start += step)
        isRead = bool(split.feed(input.mid(start, step)));
    if (isRead != bool(pack) || (pack && (split.commands() != whole.commands() || split.isDone() != whole.isDone())))
        return "a push is read in another way when it is split";
    if (!pack)
        return {};
    if (whole.bytes() + pack->toByteArray() != input)
        return "a push is passed on changed";
    // A server takes every packet before the first flush that has this shape for a command.
    static const QRegularExpression command("^[0-9a-fA-F]{40,64} [0-9a-fA-F]{40,64} refs/");
    qsizetype commands = 0;
    for (QByteArray rest = input; whole.isDone() && packetLength(rest) > 0; rest.remove(0, packetLength(rest))) {
        const QByteArray line = rest.first(packetLength(rest)).sliced(4);
        if (line == "\n") // The header of a certificate ends here.
            commands = 0;
        commands += command.match(QString::fromLatin1(line)).hasMatch() ? 1 : 0;
    }
    return commands > whole.commands().updates.size() ? "a server sees a command that was not read" : QString();
}

QString checkSshArguments(const QByteArray &input)
{
    const std::optional<SshRequest> request = SshRequest::parse(input.split('|'));
    if (!request || request->service == SshRequest::Service::Lfs)
        return {};
    static const QRegularExpression harmful(R"(^-|[\x00-\x1f"'`$\\;&|<>(){}*?!%#])");
    for (const QString &word : {request->login, request->host, request->path}) {
        if (word.contains(harmful))
            return "a shell or ssh could act on this word: " + word;
    }
    QByteArrayList sent;
    for (const QString &word : request->target() + QStringList{request->remoteCommand()})
        sent << word.toUtf8();
    return SshRequest::parse(sent) == request ? QString() : "ssh gets another request than the one that was checked";
}

QString checkGitKeys(const QByteArray &input)
{
    if (const QByteArray asking = askingForWholePacks(input); asking != input && !asking.contains(" no-thin\n"))
        return "a list of refs was damaged";
    if (SignedObject::parse(input) && !input.startsWith("tree ") && !input.startsWith("object "))
        return "something that is no git object would be signed";
    // The run has ended, so what the input lacks is not waited for.
    Pipe ended;
    ended.writeEnd.reset();
    const std::optional<QByteArrayList> words = StandInLink(-1, input, ended.readEnd.get()).readRequest();
    if (words && words->join('\0') + '\0' != input.sliced(stand_in::headBytes))
        return "the words of a stand-in's request changed";
    const QString broken = checkPushCommands(input);
    return broken.isEmpty() ? checkSshArguments(input) : broken;
}

} // namespace

Target gitKeysTarget()
{
    return {"git-keys", gitKeysSeeds, checkGitKeys};
}

} // namespace cordon::fuzz
