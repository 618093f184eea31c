#include "platform/linux/gate/file_call.h"

#include "core/base/byte_paths.h"
#include "platform/linux/gate/own_copy.h"

namespace cordon {

FileCall::FileCall(const GateScene &scene, TrappedCall &call, const GatedCall &kind)
    : m_scene(scene), m_call(call), m_kind(kind), m_lookup(call, scene.root.get(), scene.ownDescriptors.get())
{
}

void FileCall::answer()
{
    m_turn = m_scene.gate.takeTurn();
    Reply reply = attempt();
    while (reply.kind == Reply::Kind::Again)
        reply = attempt();
    m_turn.unlock();
    switch (reply.kind) {
    case Reply::Kind::Done:
    case Reply::Kind::Again:
        return m_call.fail(reply.error);
    case Reply::Kind::LetThrough:
        return m_call.letThrough();
    case Reply::Kind::Descriptor:
        return m_call.giveDescriptor(std::move(reply.file), (reply.flags & O_CLOEXEC) != 0, reply.isProgram);
    case Reply::Kind::OpenPipe:
        return openPipe(reply);
    }
}

FileCall::Reply FileCall::attempt()
{
    using Action = GatedCall::Action;
    m_argument = 0;
    switch (m_kind.action) {
    case Action::Open:
    case Action::Create:
        return open(m_kind.action == Action::Create);
    case Action::Truncate:
        return truncate();
    case Action::Remove:
        return remove();
    case Action::Rename:
        return rename();
    case Action::MakeFolder:
        return makeFolder();
    case Action::MakeNode:
        return makeNode();
    case Action::HardLink:
        return makeHardLink();
    case Action::SymbolicLink:
        return makeSymbolicLink();
    case Action::SetMode:
        return setMode();
    case Action::SetOwner:
        return setOwner();
    case Action::SetAttribute:
    case Action::RemoveAttribute:
        return setExtendedAttribute(m_kind.action == Action::RemoveAttribute);
    case Action::Bind:
        return bind();
    }
    return failure(ENOSYS);
}

int FileCall::flagsAt(int index) const
{
    return m_kind.form == GatedCall::Form::AtWithFlags ? int(m_call.notification().data.args[index]) : m_kind.flags;
}

Lookup FileCall::nextPath(FinalLink finalLink, bool mayBeEmpty)
{
    const int start = m_kind.form == GatedCall::Form::Path ? AT_FDCWD : int(nextArgument());
    const std::optional<QByteArray> path = m_call.readText(nextArgument());
    if (!path)
        return {.error = errno};
    if (path->isEmpty() && mayBeEmpty)
        return m_lookup.findOpen(start);
    if (*path == "/dev/null" && m_kind.action == GatedCall::Action::Open) // The most common of all needs no lookup.
        return {.kind = Lookup::Kind::Foreign};
    return m_lookup.find(start, *path, finalLink);
}

bool FileCall::isUngated(const Lookup &found) const
{
    return std::ranges::any_of(m_scene.ungatedPaths,
                               [&](const QByteArray &path) { return liesWithin(found.spot.path, path); });
}

// A file that was deleted may live on in the store, and a stream may be any file of the host. The caller may change
// such a file only if it can write to it already.
bool FileCall::callerCanWrite(const Lookup &unnamed) const
{
    const struct stat &status = *unnamed.spot.status;
    if (status.st_nlink == 0 || S_ISSOCK(status.st_mode))
        return true;
    const UniqueFd copy = m_call.descriptor(unnamed.descriptor);
    struct stat own {};
    const int access = ::fcntl(copy.get(), F_GETFL) & O_ACCMODE;
    return ::fstat(copy.get(), &own) == 0 && own.st_dev == status.st_dev && own.st_ino == status.st_ino &&
           (access == O_WRONLY || access == O_RDWR);
}

FileCall::Reply FileCall::change(const WriteCall &call, const Lookup &target, const std::function<int()> &change,
                                 bool keepsContent)
{
    const std::optional<ThreadStatus> status = m_call.status();
    if (!status || !m_call.isWaiting())
        return failure(ESRCH);
    ::umask(status->umask);
    WriteGate &gate = m_scene.gate;
    // The sandbox's own /dev/shm is left to the gate only when a gated folder is mounted inside it.
    if (isUngated(target) || (liesWithin(target.spot.path, "/dev/shm") && !gate.rules().isWritable(target.spot.path)))
        return resultOf(change());
    if (gate.layer().takes(call) && !target.isReadOnly())
        return resultOf(gate.layer().make(call, change));

    const auto isWaiting = [this] {
        const std::optional<ThreadStatus> now = m_call.status();
        return now && !now->isInterrupted && m_call.isWaiting();
    };
    const WriteGate::Admission admission = gate.admit(call, {m_call.gitCommand(*status), isWaiting}, m_turn);
    switch (admission.kind) {
    case WriteGate::Admission::Kind::Refused:
        return failure(admission.error);
    case WriteGate::Admission::Kind::Again:
        return {Reply::Kind::Again};
    case WriteGate::Admission::Kind::Allowed:
        break;
    }
    const bool isReady = !admission.needsOwnCopy || target.isMountPoint() || replaceWithOwnCopy(target, keepsContent);
    Reply reply = resultOf(isReady ? change() : -1);
    gate.conclude(call, reply.error == 0);
    return reply;
}

} // namespace cordon
