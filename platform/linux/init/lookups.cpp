#include "platform/linux/init/lookups.h"

#include "platform/linux/init/endpoint.h"
#include "platform/linux/init/question.h"

#include <arpa/nameser.h>
#include <atomic>
#include <fcntl.h>
#include <resolv.h>
#include <system_error>
#include <thread>

namespace cordon::init {
namespace {

constexpr int maxOpenLookups = 32;
std::atomic<int> openLookups = 0;

std::string readQueriedName(int server)
{
    std::array<unsigned char, NS_PACKETSZ> query{};
    std::array<char, NS_MAXDNAME> name{};
    const ssize_t size = awaitInput(server, 2000) ? ::recv(server, query.data(), query.size(), MSG_DONTWAIT) : 0;
    if (size <= NS_HFIXEDSZ ||
        ::dn_expand(query.data(), query.data() + size, query.data() + NS_HFIXEDSZ, name.data(), name.size()) < 0)
        return {};
    return name.data();
}

void failLookup(UniqueFd server, const UniqueFd &client, const std::function<void(const std::string &)> &report)
{
    if (const std::string name = readQueriedName(server.get()); !name.empty()) {
        report(name);
        // A resolver may ignore a reply from an address that it did not ask, but none ignores "port unreachable".
        server.reset();
        ::send(client.get(), "", 0, MSG_DONTWAIT | MSG_NOSIGNAL);
    }
    --openLookups;
}

} // namespace

bool interceptLookup(int socket, int family, const std::function<void(const std::string &)> &report)
{
    int type = 0;
    socklen_t size = sizeof type;
    if (::getsockopt(socket, SOL_SOCKET, SO_TYPE, &type, &size) != 0 || type != SOCK_DGRAM ||
        openLookups >= maxOpenLookups)
        return false;
    UniqueFd server = Endpoint::loopback(family, 0).serve(SOCK_DGRAM);
    const std::optional<Endpoint> address = Endpoint::localOf(server.get());
    if (!address || address->connect(socket) != 0)
        return false;
    try {
        std::thread(failLookup, std::move(server), UniqueFd(::fcntl(socket, F_DUPFD_CLOEXEC, 0)), report).detach();
        ++openLookups;
    } catch (const std::system_error &) {
        return false;
    }
    return true;
}

} // namespace cordon::init
