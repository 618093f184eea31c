"""What the sandbox costs while a command works."""

import shlex
from functools import partial
from pathlib import Path

from measure import Bench, medians, peak_memory, report

SOURCES = Path(__file__).resolve().parents[2]
GIGABYTE = "head -c 1000000000 /dev/zero"


def memory(bench: Bench) -> None:
    """The peak of the process that the caller starts, read once the command has printed 10 MB of errors."""
    home = bench.home()

    def peak(argv: list[str]) -> float:
        with home.start(["bash", "-c", 'exec "$@" 2>&1', "-", *argv]) as run:
            assert run.stdout
            next(line for line in run.stdout if line == b"started\n")
            return peak_memory(run.pid)

    home.write("work/errors", ("x" * 99_999 + "\n") * 100 + "started\n")
    sandboxes = bench.sandboxes("cat errors >&2; cat")
    report(medians({name: partial(peak, argv) for name, argv in sandboxes.items()}, 3), "Codex", "MB")


def compiling(bench: Bench) -> None:
    """Compiles cordon-init, a file at a time."""
    home = bench.home()
    home.settings({"guard": {"mode": "off"}})
    sources = shlex.quote(str(SOURCES))
    script = f"g++ -std=c++20 -O1 -I {sources} -c {sources}/platform/linux/init/[b-e]*.cpp"
    cases = {"Cordon": [bench.cordon, "run", "-c", script], "unsandboxed": ["bash", "-c", script]}
    report(medians({name: partial(home.time, argv) for name, argv in cases.items()}, 7), "unsandboxed")


def output(bench: Bench) -> None:
    """Cordon hands standard output to the command. What shares a pipe with standard error goes through Cordon."""
    home = bench.home()
    for title, redirect in (("1 GB of output", ""), ("the same with 2>&1", "2>&1")):
        launchers = {title: f"{shlex.quote(bench.cordon)} run", "unsandboxed": "bash"}
        report(medians({name: partial(home.time, ["bash", "-c", f"{launcher} -c '{GIGABYTE}' {redirect} | wc -c"], b"1000000000")
                        for name, launcher in launchers.items()}, 7), "unsandboxed")
