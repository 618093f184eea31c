# shellcheck shell=bash
# Shared by the other scripts: the packages, the highlighter and the build. Progress goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${CORDON_BUILD_DIR:-$root/build}

say() { printf '%s\n' "$*" >&2; }

die() {
    say "$*"
    exit 1
}

# The names under each [GROUP] in packages.txt.
packages_of() {
    awk -v wanted=" $* " '/^\[/ { on = index(wanted, " " substr($1, 2, length($1) - 2) " "); next }
                          on { sub(/#.*/, ""); for (i = 1; i <= NF; i++) print $i }' "$root/scripts/packages.txt"
}

debian_release() {
    # shellcheck source=/dev/null
    [[ -r /etc/os-release ]] && (source /etc/os-release && [[ ${ID-} == debian ]] && echo "${VERSION_ID:-sid}")
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

confirm_sudo() {
    ((EUID == 0)) && return
    command -v sudo >/dev/null || die "Install them as root, then run this again: apt-get install $*"
    [[ -n ${CI-} ]] && return
    local answer=
    printf 'Install them with sudo apt-get? [y/N] ' >&2
    # From the terminal, since standard input may be meant for the command.
    { read -r answer </dev/tty; } 2>/dev/null || say
    [[ $answer == [yY]* ]] || die "Nothing was installed. To do it yourself: sudo apt-get install $*"
}

missing_packages() {
    local installed name
    installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)$'\n'
    for name; do
        # npm may come with a Node.js from elsewhere, whose package conflicts with Debian's.
        [[ $name == npm && -x /usr/bin/npm ]] && continue
        [[ $installed == *$'\ninstalled '"$name"$'\n'* ]] || echo "$name"
    done
}

# Debian 12 has KSyntaxHighlighting for Qt 6 only inside Qt Creator's package. Its parts are unpacked into the build
# folder, where cmake/CordonHighlighter.cmake finds them; nothing is installed.
unpack_highlighter() {
    local target=$build/highlighter work=$build/highlighter.part
    [[ -d $target ]] && return
    say "Fetching KSyntaxHighlighting for Qt 6 (28 MB)."
    rm -rf "$work"
    mkdir -p "$work"/{lists/partial,all,parts/{lib,include,licences}}
    (
        cd "$work" || exit
        # With package lists of its own, this needs no root and works where the system's are stale.
        apt=(apt-get -qq -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)"
            -o Debug::NoLocking=1)
        "${apt[@]}" update >&2
        "${apt[@]}" download qtcreator qtcreator-data libkf5syntaxhighlighting-dev >&2
        for package in ./*.deb; do dpkg-deb -x "$package" all; done
        cp -a all/usr/lib/*/qtcreator/libKSyntaxHighlighting.so* parts/lib/
        cp -a all/usr/include/KF5/KSyntaxHighlighting parts/include/
        cp -a all/usr/share/qtcreator/generic-highlighter parts/data
        cp all/usr/share/doc/qtcreator-data/copyright parts/licences/qtcreator
        cp all/usr/share/doc/libkf5syntaxhighlighting-dev/copyright parts/licences/ksyntaxhighlighting
    )
    mv "$work/parts" "$target"
    rm -rf "$work"
}

# Makes sure of the packages in the named groups of packages.txt.
install_packages() {
    local release wanted missing
    release=$(debian_release) || release=
    mapfile -t wanted < <(packages_of "$@")
    if [[ $release == 12 ]]; then
        wanted+=(libboost1.81-dev) # Its libboost-dev is too old.
    else
        wanted+=(libboost-dev libkf6syntaxhighlighting-dev qt6-svg-plugins)
    fi
    if [[ -z $release ]]; then
        [[ -f $build/build.ninja ]] ||
            say "This is not Debian, so nothing is installed. Cordon needs your system's equivalents of: ${wanted[*]}"
        return
    fi
    mapfile -t missing < <(missing_packages "${wanted[@]}")
    if ((${#missing[@]} > 0)); then
        say "Cordon needs these packages: ${missing[*]}"
        confirm_sudo "${missing[@]}"
        as_root apt-get update -qq >&2 </dev/null
        # Two versions of Boost's headers exclude each other, and removing the user's is the user's decision.
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends --no-remove \
            "${missing[@]}" >&2 </dev/null
    fi
    [[ $release != 12 ]] || unpack_highlighter
}

# Builds the named targets, in silence if they are up to date. CORDON_CMAKE_OPTIONS adds options for CMake.
build_targets() {
    mkdir -p "$build"
    (
        # Two commands that start together must not build into one folder at once.
        if command -v flock >/dev/null; then flock 9; fi
        read -ra options <<<"${CORDON_CMAKE_OPTIONS-}"
        if [[ ! -f $build/CMakeCache.txt ]]; then
            cmake -S "$root" -B "$build" -G Ninja "${options[@]}"
        elif [[ ! -f $build/build.ninja || ${#options[@]} -gt 0 ]]; then
            cmake -S "$root" -B "$build" "${options[@]}"
        fi
        export CCACHE_BASEDIR=$root
        cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" |
            { grep --line-buffered -vE '^ninja: no work|Re-checking globbed' || true; }
    ) 9>"$build/.lock" >&2 </dev/null
}
