#!/bin/sh
# git-lfs sends no request until `git credential fill` has given it a login, so it gets a stand-in. Git itself asks only
# after Cordon has found nothing to lend, and gets no answer here.
case $(tr '\0' ' ' <"/proc/$PPID/cmdline") in
*"credential fill "* | *git-lfs*) echo "@STAND_IN@" ;;
*) exit 1 ;;
esac
