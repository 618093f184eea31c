#pragma once

// The system calls that change files. cordon-init's filter traps them, and the supervisor decodes them. Free of Qt.

#include <fcntl.h>
#include <sys/syscall.h>

#include <array>

namespace cordon {

struct GatedCall {
    enum class Action {
        Open,
        Create,
        Truncate,
        Remove,
        Rename,
        MakeFolder,
        MakeNode,
        HardLink,
        SymbolicLink,
        SetMode,
        SetOwner,
        SetAttribute,
        RemoveAttribute,
        Bind,
    };
    /// How the call names its file.
    enum class Form {
        Path,
        At,          ///< A folder's descriptor comes before each path.
        AtWithFlags, ///< The same, and the last argument holds flags.
        Descriptor,
    };

    long number = 0;
    Action action = Action::Open;
    Form form = Form::Path;
    int flags = 0; ///< What the last argument would be in the form AtWithFlags.
};

inline constexpr auto gatedCalls = [] {
    using enum GatedCall::Action;
    using enum GatedCall::Form;
    return std::to_array<GatedCall>({
#ifdef SYS_open // Newer processors have only the forms with a folder.
        {SYS_open, Open, Path},
        {SYS_creat, Create, Path},
        {SYS_unlink, Remove, Path},
        {SYS_rmdir, Remove, Path, AT_REMOVEDIR},
        {SYS_rename, Rename, Path},
        {SYS_mkdir, MakeFolder, Path},
        {SYS_mknod, MakeNode, Path},
        {SYS_link, HardLink, Path},
        {SYS_symlink, SymbolicLink, Path},
        {SYS_chmod, SetMode, Path},
        {SYS_chown, SetOwner, Path},
        {SYS_lchown, SetOwner, Path, AT_SYMLINK_NOFOLLOW},
#endif
#ifdef SYS_renameat
        {SYS_renameat, Rename, At},
#endif
        {SYS_openat, Open, At},
        {SYS_truncate, Truncate, Path},
        {SYS_unlinkat, Remove, AtWithFlags},
        {SYS_renameat2, Rename, AtWithFlags},
        {SYS_mkdirat, MakeFolder, At},
        {SYS_mknodat, MakeNode, At},
        {SYS_linkat, HardLink, AtWithFlags},
        {SYS_symlinkat, SymbolicLink, At},
        {SYS_fchmod, SetMode, Descriptor},
        {SYS_fchmodat, SetMode, At},
        {SYS_fchown, SetOwner, Descriptor},
        {SYS_fchownat, SetOwner, AtWithFlags},
        {SYS_setxattr, SetAttribute, Path},
        {SYS_lsetxattr, SetAttribute, Path, AT_SYMLINK_NOFOLLOW},
        {SYS_fsetxattr, SetAttribute, Descriptor},
        {SYS_removexattr, RemoveAttribute, Path},
        {SYS_lremovexattr, RemoveAttribute, Path, AT_SYMLINK_NOFOLLOW},
        {SYS_fremovexattr, RemoveAttribute, Descriptor},
        {SYS_bind, Bind, Descriptor},
    });
}();

/// An open is trapped only if it has one of these flags.
inline constexpr std::array changingOpenFlags{O_WRONLY, O_RDWR, O_CREAT, O_TRUNC};

/// Newer forms of the calls above: openat2, fchmodat2, setxattrat, removexattrat and file_setattr. They get ENOSYS, on
/// which programs fall back to the older ones. Their numbers are the same on every processor.
inline constexpr std::array unofferedCalls{437, 452, 463, 466, 469};

} // namespace cordon
