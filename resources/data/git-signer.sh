#!/bin/sh
# Git's signer in the sandbox, for both ssh and GnuPG. The supervisor signs with the user's own key, outside. Any other
# key is left to the real program, here.
stand_in="@STAND_IN@"

# The last value of the keys that match $1, other than this script.
configured() {
    git config --get-regexp "$1" 2>/dev/null | cut -d ' ' -f 2- | grep -vxF "$0" | tail -n 1
}

sign_with_ssh() {
    for object; do :; done
    literal=
    case $6 in */.git_signing_key_tmp*) literal=$(cat "$6") ;; esac
    $stand_in sign-ssh "$program" "$6" "$literal" <"$object" >"$object.sig"
    status=$?
    [ $status = @RUN_INSIDE@ ] || exit $status
    rm -f "$object.sig"
    "${program:-ssh-keygen}" "$@" && exit
    status=$?
    $stand_in failed sign-ssh "$program" "$6" "$literal"
    exit $status
}

# The list of allowed signers is often in ~/.ssh, which is closed. Then ssh-keygen gets a copy of it.
verify_with_ssh() {
    copy=$(mktemp) || exit
    trap 'rm -f "$copy"' EXIT
    previous=
    for word; do
        shift
        [ "$previous" = -f ] && [ ! -r "$word" ] && $stand_in signers "$word" >"$copy" && word=$copy
        set -- "$@" "$word"
        previous=$word
    done
    "${program:-ssh-keygen}" "$@"
}

use_gpg() {
    # A command with a keyring of its own, such as a project's test, means that one.
    if [ -n "${GNUPGHOME-}" ] && [ -w "$GNUPGHOME/." ] && [ "$GNUPGHOME" != @GNUPGHOME@ ] || [ "$HOME" != @HOME@ ]; then
        exec "${program:-gpg}" "$@"
    fi
    case "$#:$*" in
    "3:--status-fd=2 -bsau "*) $stand_in sign-gpg "$program" "$3" ;;
    "5:--keyid-format=long --status-fd=1 --verify "*) $stand_in verify-gpg "$program" "$(cat "$4")" ;;
    *) exec "${program:-gpg}" "$@" ;;
    esac
    status=$?
    [ $status = @RUN_INSIDE@ ] || exit $status
    "${program:-gpg}" "$@" && exit
    status=$?
    [ $# != 3 ] || $stand_in failed sign-gpg "$program" "$3"
    exit $status
}

case ${1-} in
default-key) $stand_in default-key ;;
-Y)
    program=$(configured '^gpg\.ssh\.program$')
    case $* in
    "-Y sign -n git -f "*) sign_with_ssh "$@" ;;
    *) verify_with_ssh "$@" ;;
    esac
    ;;
*)
    program=$(configured '^gpg\.(openpgp\.)?program$')
    use_gpg "$@"
    ;;
esac
