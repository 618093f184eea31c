#include "platform/linux/init/question.h"

#include "platform/linux/init/failure.h"

#include <poll.h>

namespace cordon::init {

Answer ask(control::Type question, int number, std::string_view text)
{
    return awaitAnswer(pose(question, number, text));
}

UniqueFd pose(control::Type question, int number, std::string_view text)
{
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return {};
    control::send(controlSocket, question, number, text, UniqueFd(ends[1]).get());
    return UniqueFd(ends[0]);
}

Answer awaitAnswer(UniqueFd channel)
{
    if (channel)
        awaitInput(channel.get(), -1);
    std::optional<control::Packet> reply = control::receive(channel.get());
    if (!reply || reply->type != control::Type::Granted)
        return {};
    return {std::move(channel), std::move(reply->descriptor)};
}

bool awaitInput(int descriptor, int milliseconds)
{
    pollfd ready{descriptor, POLLIN, 0};
    return ::poll(&ready, 1, milliseconds) > 0;
}

} // namespace cordon::init
