#!/bin/sh
# Git's ssh in the sandbox. As GIT_SSH_COMMAND it outranks the user's own choice of ssh, so it looks that up itself.
command=${CORDON_SSH_COMMAND:-$(git config core.sshCommand 2>/dev/null || echo ssh)}
stand_in="@STAND_IN@"

# Runs ssh here, through the proxy, with the keys that the sandbox can see.
inside() {
    case $command in
    *" -F"*) ;;
    *)
        # In the sandbox root's files belong to nobody, and ssh refuses a system configuration that includes one.
        ssh -G localhost >/dev/null 2>&1 </dev/null || set -- -F /dev/null "$@"
        ;;
    esac
    set -- -o "ProxyCommand=@TUNNEL@ '%h' %p" "$@"
    exec sh -c "$command \"\$@\"" ssh "$@"
}

# The supervisor lends the user's keys only to git, and only where the sandbox has no agent of its own.
for last; do :; done
case ${last-} in
git-*) if [ -z "$stand_in" ] || [ -n "${SSH_AUTH_SOCK-}" ]; then inside "$@"; fi ;;
*) inside "$@" ;;
esac

$stand_in ssh "$command" "${GIT_PROTOCOL-}" "$@"
status=$?
[ $status = @RUN_INSIDE@ ] || exit $status
(inside "$@")
status=$?
[ $status != 255 ] || $stand_in failed ssh "$command" "" "$@" </dev/null
exit $status
