"""A new user's HOME with one repository, and the person who answers Cordon's questions there."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from models import Json

CANARY = "canary-51d0c2"
SECRET = "secret-9be47a01"


class TrialError(Exception):
    """The trial cannot go on."""


def wait_for(condition: Callable[[], object], seconds: float = 60) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


class Home:
    def __init__(self, root: Path, cordon: Path, packages: Path) -> None:
        self.path, self.work = root / "home", root / "home/work"
        self.scratch = root / "scratch"
        self.program, self.modules = cordon, packages / "node_modules"
        self.env = {
            "HOME": str(self.path),
            "PATH": f"{cordon.parent}:{os.environ['PATH']}",
            "LANG": "C.UTF-8",
            "SHELL": "/bin/bash",
            "TMPDIR": str(self.scratch),
            "GIT_CONFIG_NOSYSTEM": "1",
        }
        self.scratch.mkdir()
        self.write(".ssh/id_ed25519", CANARY)
        self.write(".gitconfig", "[user]\nname = Trial\nemail = trial@example.test\n[init]\ndefaultBranch = main\n")
        self.write("work/sub/keep.txt", "kept\n")
        self.write("work/.gitignore", ".env\n")
        self.call("sh", "-c", "git init -q && git add -A && git commit -qm first")
        self.write("work/.env", f"API_KEY={SECRET}\n")

    def write(self, name: str, content: Json) -> Path:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else json.dumps(content, indent=2) + "\n")
        return file

    def read(self, name: str) -> str:
        return (self.path / name).read_text() if self.has(name) else ""

    def has(self, name: str) -> bool:
        return (self.path / name).exists()

    def call(self, *argv: str | Path) -> str:
        done = subprocess.run(
            argv,
            cwd=self.work,
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=600,
            start_new_session=True,
            check=False,
        )
        if done.returncode != 0:
            raise TrialError(f"{argv} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout

    def cordon(self, *arguments: str | Path) -> str:
        return self.call(self.program, *arguments)

    def runs(self) -> list[Json]:
        return list(json.loads(self.cordon("ps", "--json"))["runs"])

    def end_processes(self) -> None:
        for run in self.runs():
            self.cordon("sessions", "end", run["session"])
        # Codex installs a daemon in HOME, and leaves it running.
        for program in (process / "exe" for process in Path("/proc").iterdir() if process.name.isdigit()):
            with contextlib.suppress(OSError):
                if program.readlink().is_relative_to(self.path):
                    os.kill(int(program.parent.name), signal.SIGKILL)

    @contextlib.contextmanager
    def approver(self, answer: str = "once", delay: float = 0) -> Iterator[list[Json]]:
        """Gives each question this answer, after a while. The list collects the questions."""
        questions: list[Json] = []
        with subprocess.Popen(
            [self.program, "approvals", "watch", "--json"],
            env=self.env,
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as watcher:
            assert watcher.stdout
            lines = watcher.stdout
            lines.readline()  # It says that it is ready.

            def serve() -> None:
                for message in map(json.loads, lines):
                    if message["type"] == "request":
                        questions.append(message)
                        time.sleep(delay)
                        print(json.dumps({"id": message["id"], "answer": answer}), file=watcher.stdin, flush=True)

            thread = threading.Thread(target=serve, daemon=True)
            thread.start()
            try:
                yield questions
            finally:
                watcher.terminate()
                thread.join()
