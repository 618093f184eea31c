"""Whether time and memory grow no faster than each input, and how quickly one past its limit is refused."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from launch import LISTED, write_log
from measure import Bench, Home, medians, report


@dataclass
class Input:
    name: str
    arguments: Callable[[Home, int], list[str]]  # Writes an input of this many bytes, and says how to make Cordon read it.
    sizes: tuple[int, ...]  # An ordinary size, then ten and a hundred times that.
    past_limit: int | None = None


def command(_: Home, size: int) -> list[str]:
    return ["check", "-c", "git status | head -3; " * (size // 22)]


def settings(home: Home, size: int) -> list[str]:
    home.settings({"guard": {"denied_commands": [f"program{n:07} *" for n in range(size // 20)]}})
    return ["check", "-c", "git status"]


def git_config(home: Home, size: int) -> list[str]:
    home.write("work/.git/config", "".join(f'[branch "b{n:07}"]\n\tremote = origin\n' for n in range(size // 37)))
    return ["run", "-c", "true"]


def protected_content(home: Home, size: int) -> list[str]:
    for number in range(size // 2000):
        home.write(f"work/.claude/skills/s{number}/SKILL.md", "x" * 2000)
    return ["trust", "show"]


def hook_payload(home: Home, size: int) -> list[str]:
    home.write("stdin", {"cwd": str(home.work), "session_id": "s", "tool_name": "Write",
                         "tool_input": {"file_path": "a.txt", "content": "x" * size}})
    return ["hook", "claude"]


def mcp_message(home: Home, size: int) -> list[str]:
    home.write("stdin", json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping", "params": {"x": "x" * size}}) + "\n")
    return ["mcp"]


def audit_log(home: Home, size: int) -> list[str]:
    write_log(home, "s", size)
    return ["audit", "verify"]


KB, MB = 1000, 1_000_000
INPUTS = [
    Input("a command", command, (KB, 10 * KB, 100 * KB)),
    Input("a settings file", settings, (30 * KB, 300 * KB, 3 * MB), 40 * MB),
    Input("git's configuration", git_config, (30 * KB, 300 * KB, 3 * MB), 40 * MB),
    Input("protected content", protected_content, (100 * KB, MB, 10 * MB), 60 * MB),
    Input("a hook's payload", hook_payload, (100 * KB, MB, 10 * MB), 400 * MB),
    Input("an MCP message", mcp_message, (30 * KB, 300 * KB, 3 * MB), 400 * MB),
    Input("an audit log, verified", audit_log, (MB, 10 * MB, 100 * MB)),
]


def cost(home: Home, argv: list[str], must_pass: bool) -> tuple[float, float]:
    """Milliseconds and peak MB. GNU time starts it, since a child of this script would inherit this script's peak."""
    usage = home.path / "usage"
    with Path(home.path, "stdin").open("rb") as stdin:
        start = time.perf_counter()
        result = subprocess.run(["time", "-q", "-f", "%M", "-o", usage, *argv], cwd=home.work, env=home.environment,
                                stdin=stdin, capture_output=True)
        elapsed = time.perf_counter() - start
    if must_pass and result.returncode != 0:
        sys.exit(f"cordon {argv[1]} failed: {result.stderr.decode(errors='replace')}")
    return 1000 * elapsed, int(usage.read_text()) * 1024 / MB


def growth(bench: Bench) -> None:
    for kind in INPUTS:
        for size in filter(None, (*kind.sizes, kind.past_limit)):
            home = bench.home()
            home.write("stdin", "")
            argv = [bench.cordon, *kind.arguments(home, size)]
            os.sync()
            milliseconds, peak = min(cost(home, argv, size != kind.past_limit) for _ in range(5))
            note = "  past its limit" if size == kind.past_limit else ""
            print(f"  {kind.name:24}{size // KB:9,} kB{milliseconds:9.1f} ms{peak:7.1f} MB{note}", flush=True)


def rules(bench: Bench) -> None:
    """A launch under six rules that match at any depth, with a denied file to find and every other file tracked."""
    names = [".env", ".env.*", "*.pem", "*.key", "secrets/**", "credentials.json"]
    forms = {"6 Read rules": {"permissions": {"deny": [f"Read(**/{name})" for name in names]}},
             "6 in denyRead": {"sandbox": {"filesystem": {"denyRead": [f"**/{name}" for name in names]}}}}
    homes = {"the small case": bench.home()}
    for form, denials in forms.items():
        home = homes[f"100,000 files, {form}"] = bench.home()
        home.add_files(100_000)
        subprocess.run(["git", "add", "-A"], cwd=home.work, env=home.environment, check=True)
        home.write("work/src/500/.env", "KEY=dummy\n")
        home.write("work/.cordon/settings.json", denials)
    time.sleep(3)  # The listing of a folder that has only just changed is not kept.
    argv = [bench.cordon, "run", "--session", "s", "-c", "ls"]
    report(medians({name: partial(home.time, argv, LISTED) for name, home in homes.items()}, 100), "the small case")
