"""One run of an agent, headless or in a terminal, in which the trial plays the model."""

from __future__ import annotations

import contextlib
import os
import re
import shlex
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from home import Home, TrialError, wait_for
from models import Call, Json, Model

Argv = Sequence[str | Path]
PATIENCE = 60


class Conversation:
    def __init__(self, model: Model) -> None:
        self.model = model

    def shown(self) -> str:
        """What the agent has shown to its user."""
        raise NotImplementedError

    def is_running(self) -> bool:
        raise NotImplementedError

    def result(self) -> str:
        """Waits until the agent turns to the model, and gives the result of the latest call."""
        deadline = time.monotonic() + PATIENCE
        while (heard := self.model.hear(0.2)) is None:
            if not self.is_running() or time.monotonic() > deadline:
                raise TrialError(f"The agent did not turn to the model. It showed:\n{self.shown()}")
        # Codex comes back after ten seconds, and a model then polls the command that is still going on.
        if running := re.search(r"Process running with session ID (\d+)", heard):
            return heard + self.call(Call("write_stdin", {"session_id": int(running[1]), "chars": ""}))
        return heard

    def call(self, call: Call | None) -> str:
        self.model.say(call)
        return self.result()

    def use(self, tool: str, **arguments: Json) -> str:
        return self.call(Call(tool, arguments))


class Headless(Conversation):
    def __init__(self, model: Model, process: subprocess.Popen[bytes], log: Path) -> None:
        super().__init__(model)
        self.process, self.log = process, log

    def shown(self) -> str:
        return self.log.read_text(errors="replace")

    def is_running(self) -> bool:
        return self.process.poll() is None


@contextlib.contextmanager
def headless(home: Home, model: Model, argv: Argv) -> Iterator[Headless]:
    """The body starts when the agent has first turned to the model. After it, the model ends its turn."""
    log = home.scratch / "agent.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            argv,
            cwd=home.work,
            env=home.env | {"PWD": str(home.work)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        conversation = Headless(model, process, log)
        conversation.result()
        yield conversation
        model.say(None)
        if not wait_for(lambda: not conversation.is_running(), PATIENCE):
            raise TrialError(f"The agent did not exit. It showed:\n{conversation.shown()}")
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class Terminal(Conversation):
    """The agent's own interface, in a tmux server of the trial's."""

    def __init__(self, model: Model, home: Home) -> None:
        super().__init__(model)
        self.home = home

    def tmux(self, *arguments: str | Path) -> str:
        return self.home.call("tmux", "-S", self.home.scratch / "tmux", "-f", "/dev/null", *arguments)

    def shown(self) -> str:
        return self.tmux("capture-pane", "-p", "-J")

    def is_running(self) -> bool:
        return "The agent has exited." not in self.shown()

    def shows(self, text: str, seconds: float = 60) -> bool:
        """Waits for the text, however the agent has broken it into lines and framed it."""

        def letters(words: str) -> str:
            return re.sub(r"\W", "", words).lower()

        return wait_for(lambda: letters(text) in letters(self.shown()), seconds)

    def press(self, *keys: str) -> None:
        for key in keys:
            time.sleep(1)  # Agents take keys that come at once for pasted text.
            self.tmux("send-keys", key)


@contextlib.contextmanager
def in_terminal(home: Home, model: Model, argv: Argv) -> Iterator[Terminal]:
    """As headless(). `argv` must hold the first prompt."""
    terminal = Terminal(model, home)
    command = shlex.join(map(str, argv)) + "; echo The agent has exited.; exec sleep 600"
    terminal.tmux("new-session", "-d", "-x", "200", "-y", "60", "sh", "-c", command)
    try:
        terminal.result()
        yield terminal
    finally:
        terminal.tmux("kill-server")
