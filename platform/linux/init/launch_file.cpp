#include "platform/linux/init/launch_file.h"

#include "platform/linux/control.h"
#include "platform/linux/init/failure.h"

#include <charconv>
#include <sys/stat.h>

namespace cordon::init {

int toNumber(const std::string &text)
{
    int number = -1;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

LaunchFile LaunchFile::read(int descriptor)
{
    const UniqueFd file(descriptor);
    struct stat status {};
    require(::fstat(file.get(), &status) == 0, "fstat of the launch file");
    std::string content(status.st_size, '\0');
    require(::pread(file.get(), content.data(), content.size(), 0) == status.st_size, "read of the launch file");

    LaunchFile launch;
    for (std::size_t start = 0; start < content.size();) {
        const std::string value(content.c_str() + start + 1);
        switch (static_cast<control::Tag>(content[start])) {
        case control::Tag::Argument:
            launch.arguments.push_back(value);
            break;
        case control::Tag::Variable:
            launch.variables.push_back(value);
            break;
        case control::Tag::Folder:
            launch.folder = value;
            break;
        case control::Tag::Stream:
            launch.streams.push_back(toNumber(value));
            break;
        case control::Tag::UserTerminal:
            launch.userTerminal = toNumber(value);
            break;
        case control::Tag::RawTerminal:
            launch.rawTerminal = true;
            break;
        case control::Tag::AnyUnixSocket:
            launch.anyUnixSocket = true;
            break;
        case control::Tag::ListedSockets:
            launch.listsSockets = true;
            break;
        case control::Tag::SharedPorts:
            launch.sharesPorts = true;
            break;
        case control::Tag::InSession:
            launch.isInSession = true;
            break;
        case control::Tag::ProcessCeiling:
            launch.processCeiling = toNumber(value);
            break;
        case control::Tag::Gated:
            launch.isGated = true;
            break;
        case control::Tag::UngatedPath:
            launch.ungatedPaths.push_back(value);
            break;
        case control::Tag::ProxyPort:
            launch.proxyPort = toNumber(value);
            break;
        }
        start += value.size() + 2;
    }
    errno = EINVAL;
    require(!launch.arguments.empty() && launch.streams.size() == 3, "check of the launch file");
    return launch;
}

} // namespace cordon::init
