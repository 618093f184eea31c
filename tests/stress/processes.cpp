#include "tests/stress/processes.h"

#include "core/base/folders.h"

namespace cordon::test {

QList<WorldProcess> processesOf(const World &world)
{
    QList<WorldProcess> found;
    for (const FolderEntry &entry : listFolder("/proc").valueOr({})) {
        const QString folder = "/proc/" + entry.name;
        const pid_t id = entry.name.toInt();
        if (id > 0 &&
            (world.read(folder + "/mountinfo") + world.read(folder + "/cmdline") + world.read(folder + "/environ"))
                .contains(world.root.toUtf8()))
            found << WorldProcess{id, world.read(folder + "/comm").trimmed()};
    }
    return found;
}

QByteArray survivorsOf(const World &world)
{
    std::ignore = waitUntil([&] { return processesOf(world).isEmpty(); }, 20'000);
    QByteArrayList names;
    for (const WorldProcess &process : processesOf(world))
        names << process.name;
    return names.join(' ');
}

} // namespace cordon::test
