#!/usr/bin/env python3
"""Times the launch of `ls` under Cordon, bare bubblewrap and, if given, its peers. They take turns, so that a busy
machine slows all alike. Cordon runs with its default settings: review, trust check and audit included."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path


def make_home(home: Path) -> Path:
    """A user of three agents with a few credentials, and a small repository."""
    for name in (".claude", ".codex", ".vscode", ".ssh", ".aws", ".config/gh", "work"):
        (home / name).mkdir(parents=True)
    for name in (".claude.json", ".npmrc", "work/README.md", "work/AGENTS.md"):
        (home / name).write_text("")
    lists = {"network": {"allowedDomains": [], "deniedDomains": []},
             "filesystem": {"denyRead": ["~/.ssh"], "allowWrite": [".", "/tmp"], "denyWrite": []}}
    (home / ".srt-settings.json").write_text(json.dumps(lists))
    subprocess.run(["git", "init", "-q", home / "work"], check=True, env={"HOME": str(home), "PATH": os.defpath})
    return home / "work"


def milliseconds(argv: list[str], workspace: Path) -> float:
    environment = {"HOME": str(workspace.parent), "PATH": "/usr/local/bin:/usr/bin:/bin", "LANG": "C.UTF-8"}
    start = time.perf_counter()
    result = subprocess.run(argv, cwd=workspace, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    elapsed = time.perf_counter() - start
    if result.returncode != 0 or b"README.md" not in result.stdout:
        raise SystemExit(f"{argv[0]} did not run ls: {result.stderr.decode(errors='replace')}")
    return 1000 * elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cordon", type=Path)
    parser.add_argument("--codex", type=Path, help="the native program in the npm package @openai/codex")
    parser.add_argument("--srt", type=Path, help="srt of the npm package @anthropic-ai/sandbox-runtime")
    parser.add_argument("--rounds", type=int, default=100)
    options = parser.parse_args()

    programs = {
        "Cordon": [str(options.cordon.resolve()), "run", "-c", "ls"],
        "bare bubblewrap": [str(shutil.which("bwrap")), "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc",
                            "--dev", "/dev", "bash", "-c", "ls"],
    }
    if options.codex:
        programs["Codex"] = [str(options.codex.resolve()), "sandbox", "-P", ":workspace", "--", "bash", "-c", "ls"]
    if options.srt:
        programs["srt"] = [str(options.srt.resolve()), "-c", "ls"]

    # Outside /tmp, which the sandboxes may write.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as home:
        workspace = make_home(Path(home))
        times: dict[str, list[float]] = {name: [] for name in programs}
        for _ in range(options.rounds + 1):
            for name, argv in programs.items():
                times[name].append(milliseconds(argv, workspace))
    medians = {name: statistics.median(series[1:]) for name, series in times.items()}
    for name, median in medians.items():
        print(f"{name:16} {median:7.1f} ms   Cordon takes {medians['Cordon'] / median:.2f} of that")


if __name__ == "__main__":
    main()
