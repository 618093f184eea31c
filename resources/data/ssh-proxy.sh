#!/bin/sh
# ssh through Cordon's proxy. As GIT_SSH_COMMAND it outranks the user's own choice of ssh, so it looks that up itself.
command=${CORDON_SSH_COMMAND:-$(git config core.sshCommand 2>/dev/null || echo ssh)}
case $command in
*" -F"*) ;;
*)
    # In the sandbox root's files belong to nobody, and ssh refuses a system configuration that includes one.
    ssh -G localhost >/dev/null 2>&1 </dev/null || set -- -F /dev/null "$@"
    ;;
esac
set -- -o "ProxyCommand=@TUNNEL@ '%h' %p" "$@"
exec sh -c "$command \"\$@\"" ssh "$@"
