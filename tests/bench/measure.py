"""What the benchmarks share: throwaway users, the sandboxes' command lines, and timing in turns."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


class Home:
    """A user of three agents, with a few credentials and a small repository."""

    def __init__(self, path: Path) -> None:
        self.path, self.work = path, path / "work"
        self.environment = {"HOME": str(path), "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "SHELL": "/bin/bash"}
        self.environment["GIT_CONFIG_NOSYSTEM"] = "1"  # So that the machine's own credential helper plays no part.
        for name in (".claude", ".codex", ".vscode", ".ssh", ".aws", ".config/gh"):
            (path / name).mkdir(parents=True)
        for name in (".claude.json", ".npmrc", "work/README.md", "work/AGENTS.md"):
            self.write(name, "")
        self.write(".srt-settings.json", {
            "network": {"allowedDomains": [], "deniedDomains": []},
            "filesystem": {"denyRead": ["~/.ssh"], "allowWrite": [".", "/tmp"], "denyWrite": []},
        })
        self.time(["git", "init", "-q"])

    def write(self, name: str, content: object) -> None:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else json.dumps(content))

    def settings(self, content: object) -> None:
        self.write(".config/cordon/settings.json", content)

    def add_files(self, count: int) -> None:
        for number in range(count):
            self.write(f"work/src/{number // 100}/{number}", "")
        os.sync()

    def start(self, argv: list[str]) -> "subprocess.Popen[bytes]":
        pipe = subprocess.PIPE
        return subprocess.Popen(argv, cwd=self.work, env=self.environment, stdin=pipe, stdout=pipe, bufsize=0)

    def time(self, argv: list[str], expected: bytes = b"", stdin: bytes = b"") -> float:
        """Milliseconds from start to end. A program that fails, or does not print `expected`, ends the benchmark."""
        start = time.perf_counter()
        result = subprocess.run(argv, cwd=self.work, env=self.environment, input=stdin, capture_output=True)
        elapsed = time.perf_counter() - start
        if result.returncode != 0 or expected not in result.stdout:
            sys.exit(f"{argv[0]} failed: {result.stderr.decode(errors='replace')}")
        return 1000 * elapsed


@dataclass
class Bench:
    build: Path
    folder: Path

    @property
    def cordon(self) -> str:
        return str(self.build / "bin/cordon")

    @property
    def srt(self) -> str:
        return str(self.build / "peers/node_modules/.bin/srt")

    def home(self) -> Home:
        return Home(Path(tempfile.mkdtemp(dir=self.folder)))

    def sandboxes(self, script: str) -> dict[str, list[str]]:
        """Codex is its native program, without the Node.js launcher."""
        codex = next(self.build.glob("peers/node_modules/@openai/codex-linux-*/vendor/*/bin/codex"))
        bash = ["bash", "-c", script]
        return {
            "Cordon": [self.cordon, "run", "-c", script],
            "Cordon, in a warm session": [self.cordon, "run", "--session", "warm", "-c", script],
            "Codex": [str(codex), "sandbox", "-P", ":workspace", "--", *bash],
            "srt": [self.srt, "-c", script],
            "bare bubblewrap": ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", *bash],
        }


def medians(cases: dict[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """The cases take turns, so that a change of load falls on all alike. A first round warms the caches."""
    samples = [[case() for case in cases.values()] for _ in range(rounds + 1)]
    return {name: statistics.median(column) for name, column in zip(cases, zip(*samples[1:]))}


def report(results: dict[str, float], yardstick: str, unit: str = "ms") -> None:
    for name, value in results.items():
        print(f"  {name:36}{value:9.1f} {unit}{value / results[yardstick]:8.2f} x {yardstick}", flush=True)


def peak_memory(process: int) -> float:
    """In MB."""
    return int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
