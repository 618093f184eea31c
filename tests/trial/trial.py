"""The trials that `run` starts. Each has a throwaway HOME, a dummy key and a scripted model."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import claude_trials
import other_trials
import report
from agents import Agent, Claude, Codex, Copilot, Gemini, OpenCode
from everyday import everyday
from home import Home, TrialError
from prompts import prompts, unattended

Trial = Callable[[Home], None]


def with_agent(trial: Callable[[Agent], None], kind: type[Agent], home: Home) -> None:
    trial(kind(home))


TRIALS: dict[str, Trial] = {
    **{
        f"{kind.name}/{trial.__name__}": partial(with_agent, trial, kind)
        for kind in (Claude, Codex, Gemini, Copilot, OpenCode)
        for trial in (everyday, prompts, unattended, other_trials.managed)
    },
    **{
        f"claude/{trial.__name__}": trial
        for trial in (
            claude_trials.worktree,
            claude_trials.own_sandbox,
            claude_trials.flags,
            claude_trials.habits,
            claude_trials.lost_rewrite,
            claude_trials.upgrade,
        )
    },
    "codex/details": other_trials.codex_details,
    "codex/reviewer": other_trials.codex_reviewer,
    "gemini/details": other_trials.gemini_details,
    "copilot/details": other_trials.copilot_details,
    "opencode/details": other_trials.opencode_details,
    "mcp/client": other_trials.mcp,
    "mcp/stateless": lambda home: other_trials.mcp(home, "2026-07-28"),
}


def names_of(trial: str) -> set[str]:
    return {trial, *trial.split("/")}


def main(cordon: str, packages: str, *wanted: str) -> int:
    if Path("/proc/net/route").read_text().count("\n") > 1:
        sys.exit("Start this with tests/trial/run, which takes the network away.")
    if unknown := set(wanted).difference(*map(names_of, TRIALS)):
        sys.exit(f"There is no trial {', '.join(unknown)}. There are: {' '.join(sorted(TRIALS))}")
    for name in sorted(name for name in TRIALS if not wanted or names_of(name) & set(wanted)):
        print(name, flush=True)
        # Not in /tmp, which a sandboxed command may write.
        with tempfile.TemporaryDirectory(prefix="trial-", dir="/var/tmp", ignore_cleanup_errors=True) as root:
            home = Home(Path(root), Path(cordon), Path(packages))
            try:
                TRIALS[name](home)
            except TrialError as error:
                report.check("it runs to its end", False, error)
            finally:
                home.end_processes()
    print(f"{len(report.passed)} passed, {len(report.failed)} failed")
    return 1 if report.failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
