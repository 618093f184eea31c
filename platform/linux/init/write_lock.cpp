#include "platform/linux/init/write_lock.h"

#include "core/base/unique_fd.h"
#include "platform/linux/init/failure.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace cordon::init {

void forbidWritesOutside(const std::vector<std::string> &paths)
{
    // Truncating, renaming and linking need no right here, because the supervisor never lets those calls through.
    const landlock_ruleset_attr changes{LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                        LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                        LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                        LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                                        LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM};
    const UniqueFd rules(static_cast<int>(::syscall(SYS_landlock_create_ruleset, &changes, sizeof changes, 0)));
    require(bool(rules), "landlock_create_ruleset");
    for (const std::string &path : paths) {
        const UniqueFd file(::open(path.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
        struct stat status {};
        if (::fstat(file.get(), &status) != 0)
            continue;
        const landlock_path_beneath_attr rule{
            S_ISDIR(status.st_mode) ? changes.handled_access_fs : LANDLOCK_ACCESS_FS_WRITE_FILE, file.get()};
        require(::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0,
                "landlock_add_rule");
    }
    require(::syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0, "landlock_restrict_self");
}

} // namespace cordon::init
