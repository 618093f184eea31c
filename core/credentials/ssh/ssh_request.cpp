#include "core/credentials/ssh/ssh_request.h"

#include <algorithm>

namespace cordon {

namespace {

bool isPlainSshWord(const QString &word, QStringView punctuation, bool takesAnyLetter = false)
{
    return !word.isEmpty() && word.size() <= 1024 && !word.startsWith(u'-') && std::ranges::all_of(word, [&](QChar c) {
        return (c.isLetterOrNumber() && (takesAnyLetter || c.unicode() < 0x80)) || punctuation.contains(c);
    });
}

bool readRemoteCommand(const QString &command, SshRequest &request)
{
    const QString program = command.section(u' ', 0, 0);
    if (program == u"git-lfs-authenticate" || program == u"git-lfs-transfer") {
        request.service = SshRequest::Service::Lfs;
        return true;
    }
    const QString quoted = command.section(u' ', 1);
    if ((program != u"git-upload-pack" && program != u"git-receive-pack") || quoted.size() < 3 ||
        !quoted.startsWith(u'\'') || !quoted.endsWith(u'\''))
        return false;
    request.service = program == u"git-upload-pack" ? SshRequest::Service::Fetch : SshRequest::Service::Push;
    request.path = quoted.sliced(1).chopped(1);
    // A server that takes the quotes off by itself would see an option after a blank.
    return isPlainSshWord(request.path, u"_-./~+@=,: ", true) && !request.path.contains(" -");
}

bool readSshOption(QByteArrayList &arguments, SshRequest &request)
{
    const QByteArray option = arguments.takeFirst();
    if (option == "-4" || option == "-6") {
        request.family = QString::fromLatin1(option);
        return true;
    }
    // Git-lfs shares connections. Its request is only answered with a hint.
    if (request.service == SshRequest::Service::Lfs && option.startsWith("-oControl"))
        return true;
    if (option == "--" || arguments.isEmpty())
        return option == "--" && arguments.isEmpty();
    const QByteArray value = arguments.takeFirst();
    if (option != "-p")
        return option == "-o" && value == "SendEnv=GIT_PROTOCOL";
    request.port = value.toUShort();
    return request.port != 0;
}

} // namespace

std::optional<SshRequest> SshRequest::parse(QByteArrayList arguments)
{
    SshRequest request;
    if (arguments.size() < 2 || !readRemoteCommand(QString::fromUtf8(arguments.takeLast()), request))
        return std::nullopt;
    const QString place = QString::fromUtf8(arguments.takeLast());
    const qsizetype at = place.lastIndexOf(u'@');
    request.login = place.left(std::max<qsizetype>(at, 0));
    request.host = place.sliced(at + 1);
    if (!isPlainSshWord(request.host, u"_-.:") || request.host.contains("..") ||
        (at >= 0 && (!isPlainSshWord(request.login, u"_-.@+") || request.login.contains(".."))))
        return std::nullopt;
    while (!arguments.isEmpty()) {
        if (!readSshOption(arguments, request))
            return std::nullopt;
    }
    return request;
}

QStringList SshRequest::target() const
{
    QStringList words;
    if (!family.isEmpty())
        words << family;
    if (port != 0)
        words << "-p" << QString::number(port);
    return words << "--" << (login.isEmpty() ? host : login + u'@' + host);
}

QString SshRequest::remoteCommand() const
{
    return (service == Service::Push ? "git-receive-pack '" : "git-upload-pack '") + path + u'\'';
}

} // namespace cordon
