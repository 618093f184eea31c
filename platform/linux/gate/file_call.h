#pragma once

#include "core/gate/write_gate.h"
#include "platform/linux/gate/path_lookup.h"
#include "platform/linux/gated_calls.h"

namespace cordon {

/// What all the calls of one sandbox share.
struct GateScene {
    WriteGate &gate;
    UniqueFd root;           ///< The sandbox's root folder.
    UniqueFd ownDescriptors; ///< This process's /proc/self/fd.
    /// The paths that the command may write by itself: devices and its temporary folder. No folder of the layer is
    /// among them, since Landlock's rule for it would cover the mounts inside it too.
    QByteArrayList ungatedPaths;
};

/// Answers one trapped call that would change a file.
///
/// The arguments are copied once, the path is resolved to an open folder, the gate judges that folder's real path, and
/// the call is then made here, on the same folder. Where the command may write by itself, and where the call would
/// only fail, it is let through instead: Landlock refuses it if the path leads elsewhere by then.
class FileCall {
public:
    FileCall(const GateScene &scene, TrappedCall &call, const GatedCall &kind);

    void answer();

private:
    struct Reply {
        enum class Kind { Done, LetThrough, Descriptor, OpenPipe, Again };
        Kind kind = Kind::Done;
        int error = 0;
        UniqueFd file; ///< The descriptor to give, or the pipe to open.
        int flags = 0; ///< Of the open.
        bool isProgram = false;
    };
    using FinalLink = PathLookup::FinalLink;

    // In file_call.cpp: decoding, and the steps that all calls share.
    Reply attempt();
    [[nodiscard]] quint64 nextArgument() { return m_call.notification().data.args[m_argument++]; }
    [[nodiscard]] int flagsAt(int index) const;
    Lookup nextPath(FinalLink finalLink, bool mayBeEmpty = false);
    [[nodiscard]] bool isUngated(const Lookup &found) const;
    [[nodiscard]] bool callerCanWrite(const Lookup &unnamed) const;
    /// Has the gate admit the change, and makes it with `change`, which returns -1 after a failure.
    Reply change(const WriteCall &call, const Lookup &target, const std::function<int()> &change,
                 bool keepsContent = true);
    static Reply failure(int error) { return {Reply::Kind::Done, error}; }
    static Reply resultOf(int result) { return failure(result < 0 ? errno : 0); }

    // In file_call_open.cpp.
    Reply open(bool isCreat);
    Reply openUnnamed(Lookup found, int flags);
    Reply openNamed(const Lookup &found, int flags, mode_t mode);
    void openPipe(const Reply &reply);
    Reply truncate();

    // In file_call_names.cpp.
    Reply make(const Lookup &found, const WriteCall &call, const std::function<int()> &change);
    Reply makeFolder();
    Reply makeNode();
    Reply makeSymbolicLink();
    Reply makeHardLink();
    Reply bind();
    Reply remove();
    Reply rename();

    // In file_call_attributes.cpp.
    Lookup nextFile(int flags);
    Reply setAttribute(const Lookup &found, bool changesNothing, const std::function<int(int)> &change);
    Reply setMode();
    Reply setOwner();
    Reply setExtendedAttribute(bool removes);

    const GateScene &m_scene;
    TrappedCall &m_call;
    const GatedCall &m_kind;
    PathLookup m_lookup;
    WriteGate::Turn m_turn;
    int m_argument = 0;
};

} // namespace cordon
