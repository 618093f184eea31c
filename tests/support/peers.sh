# shellcheck shell=bash
# For the trials and benchmarks that start other makers' programs. Needs scripts/common.sh.

# Installs exactly these npm packages into the folder, once. Their install scripts do not run.
install_peers() {
    local folder=$1
    shift
    [[ $(cat "$folder/pinned" 2>/dev/null) != "$*" ]] || return 0
    mkdir -p "$folder"
    npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund --save-exact "$@" >&2
    echo "$*" >"$folder/pinned"
}

# Becomes this Python script, in a network with nothing but its own loopback and with no variable of the caller's.
exec_offline() {
    exec bwrap --dev-bind / / --unshare-net --die-with-parent -- \
        env -i "PATH=$(dirname "$(command -v node)"):/usr/bin:/bin" PYTHONDONTWRITEBYTECODE=1 python3 "$@"
}
