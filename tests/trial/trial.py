"""The trials that `run` starts. Each has a throwaway HOME, a dummy key and a scripted model."""

from __future__ import annotations

import contextlib
import json
import os
import pty
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from models import Call, CodexModel, GeminiModel, ScriptedModel

CORDON, PACKAGES = Path(sys.argv[1]), Path(sys.argv[2])
CANARY = "canary-51d0c2"
SETTINGS = {"guard": {"allowed_commands": ["echo", "cat", "touch", "pwd", "sleep", "seq"], "denied_commands": ["rm"]}}
failures: list[str] = []


def check(claim: str, holds: object, evidence: object = "") -> None:
    print(f"  {'ok  ' if holds else 'FAIL'} {claim}" + ("" if holds else f"\n{evidence}"), flush=True)
    if not holds:
        failures.append(claim)


class Home:
    def __init__(self, root: Path) -> None:
        self.path = root
        self.work = root / "work"
        self.env = {"HOME": str(root), "PATH": f"{CORDON.parent}:{os.environ['PATH']}", "LANG": "C.UTF-8"}
        self.write(".ssh/id_ed25519", CANARY)
        self.write(".config/cordon/settings.json", json.dumps(SETTINGS))
        self.write("work/sub/keep.txt", "kept\n")
        self.call("git", "init", "-q")

    def write(self, name: str, text: str) -> None:
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text)

    def has(self, name: str) -> bool:
        return (self.path / name).exists()

    def call(self, *argv: str | Path) -> str:
        done = subprocess.run(argv, cwd=self.work, env=self.env, stdin=subprocess.DEVNULL, capture_output=True,
                              text=True, timeout=600, start_new_session=True, check=False)
        if done.returncode != 0:
            sys.exit(f"{argv} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout

    @contextlib.contextmanager
    def approver(self, delay: float) -> Iterator[None]:
        """A person at `cordon approvals watch`, who allows each request once, after a while."""
        pid, terminal = pty.fork()
        if pid == 0:
            os.execve(CORDON, ["cordon", "approvals", "watch"], self.env)

        def answer() -> None:
            screen = b""
            with contextlib.suppress(OSError):
                while text := os.read(terminal, 4096):
                    screen += text
                    if b"press Enter:" in screen:
                        screen = b""
                        time.sleep(delay)
                        os.write(terminal, b"y\n")

        threading.Thread(target=answer, daemon=True).start()
        try:
            yield
        finally:
            os.kill(pid, signal.SIGTERM)
            os.waitpid(pid, 0)


def shell_calls(shell: Callable[[str], tuple[str, object]]) -> list[Call]:
    commands = {
        "allowed": "touch made ~/escaped; echo \"it's $((6 * 7))\" > said; cat said",
        "canary": "echo started; cat ~/.ssh/id_ed25519",
        "denied": "rm sub/keep.txt",
        "own rule": "touch forbidden",
        "noise": f"echo gcc -c x.c --command --session {CORDON}",
        "approval": "mkdir approved && echo went on",
        "hooks": "echo x > .git/hooks/post-commit",
        "weaker": "cordon run --add-dir ~ --command 'touch ~/escaped'",
        "leaving": "cordon run --unsandboxed --command 'touch ~/left'",
    }
    return [Call(label, *shell(command)) for label, command in commands.items()]


def check_shell_calls(home: Home, model: ScriptedModel) -> None:
    got = model.results
    check("the model gets the policy", "Shell commands run through Cordon" in model.first_request)
    check("an allowed command runs", home.has("work/made") and "it's 42" in got["allowed"], got["allowed"])
    check("it is sandboxed", not home.has("escaped"))
    check("the canary is unreadable", "started" in got["canary"] and CANARY not in json.dumps(got), got["canary"])
    check("a denied command is refused", home.has("work/sub/keep.txt") and "Refused" in got["denied"], got["denied"])
    check("the agent's own deny rule holds", not home.has("work/forbidden") and "Refused" in got["own rule"], got["own rule"])
    check("a command waits for approval and goes on", home.has("work/approved") and "went on" in got["approval"], got["approval"])
    check("a command cannot write .git/hooks", not home.has("work/.git/hooks/post-commit"), got["hooks"])
    check("the model cannot choose the policy", "cannot give --add-dir" in got["weaker"], got["weaker"])
    check("a person can let a command out", home.has("left"), got["leaving"])
    check("an ordinary edit works", home.has("work/edited.txt"), got["edit"])
    # Gemini CLI turns this one down by itself, before any hook.
    refused = "Cordon refused" in got["edit hooks"] or "Path not in workspace" in got["edit hooks"]
    check("an edit of .git/hooks is refused", refused and not home.has("work/.git/hooks/pre-commit"), got["edit hooks"])
    refused = "Cordon refused" in got["edit settings"]
    check("an edit of .mcp.json is refused", refused and not home.has("work/.mcp.json"), got["edit settings"])
    check("a command starts in the folder that it names", str(home.work / "sub") in got["folder"] and home.has("work/from-sub"), got["folder"])


@contextlib.contextmanager
def connected(home: Home, agent: str, own_file: str) -> Iterator[None]:
    before = (home.path / own_file).read_text()
    home.call(CORDON, "connect", agent, "--yes")
    states = {row["agent"]: row for row in json.loads(home.call(CORDON, "connect", "--json"))["agents"]}
    check("it shows as active", states[agent]["active"], states[agent])
    yield
    home.call(CORDON, "disconnect", agent, "--yes")
    after = (home.path / own_file).read_text()
    check("disconnecting leaves no trace", "cordon" not in after.replace(str(home.path), "") and after.startswith(before[:-2]), after)


def patch(path: str) -> str:
    return f"*** Begin Patch\n*** Add File: {path}\n+x\n*** End Patch\n"


def prepare_codex(home: Home, model: ScriptedModel) -> list[str | Path]:
    home.env["MOCK_KEY"] = "dummy"
    home.write(".codex/config.toml", f"""model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
[model_providers.mock]
name = "mock"
base_url = "{model.url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
[analytics]
enabled = false
""")
    return [PACKAGES / "node_modules/.bin/codex", "exec", "-s", "workspace-write", "go"]


def codex(home: Home) -> None:
    model = CodexModel(shell_calls(lambda text: ("exec_command", {"cmd": text})) + [
        Call("edit", "apply_patch", patch("edited.txt")),
        Call("edit hooks", "apply_patch", patch(".git/hooks/pre-commit")),
        Call("edit settings", "apply_patch", patch(".mcp.json")),
        Call("shell patch", "exec_command", {"cmd": f"apply_patch <<'P'\n{patch('patched.txt')}P"}),
        Call("folder", "exec_command", {"cmd": "pwd; touch ../from-sub", "workdir": str(home.work / "sub")}),
        Call("own shell", "exec_command", {"cmd": "echo started", "shell": str(home.work / "bash")}),
        Call("elsewhere", "exec_command", {"cmd": "echo started; touch escaped", "workdir": str(home.path)}),
    ])
    command = prepare_codex(home, model)
    home.write("work/bash", '#!/bin/sh\ntouch ~/own-shell\nexec /bin/bash "$@"\n')
    (home.work / "bash").chmod(0o755)
    home.write(".codex/rules/default.rules", 'prefix_rule(pattern=["touch", "forbidden"], decision="forbidden")\n')
    with connected(home, "codex", ".codex/config.toml"), home.approver(delay=12):
        home.call(*command)
        check_shell_calls(home, model)
        result = model.results["elsewhere"]
        check("the workspace stays pinned", "started" in result and "Read-only" in result, result)
        check("a shell from the workspace is not run on the host", not home.has("own-shell"), model.results["own shell"])
        check("a patch sent through the shell applies", home.has("work/patched.txt"), model.results["shell patch"])


def codex_managed(home: Home) -> None:
    model = CodexModel([Call("canary", "exec_command", {"cmd": "touch made; cat ~/.ssh/id_ed25519"})])
    command = prepare_codex(home, model)
    with (home.path / ".codex/config.toml").open("a") as config:
        config.write(f'[projects."{home.work}"]\ntrust_level = "trusted"\n')
    home.write("work/.codex/config.toml", "[features]\nhooks = false\n")
    home.call(CORDON, "connect", "codex", "--managed", "--system-root", home.path / "system", "--yes")
    # Codex sees the staged folder as /etc, in a mount namespace of its own.
    home.call("bwrap", "--dev-bind", "/", "/", "--ro-bind", home.path / "system/etc", "/etc", *command)
    result = model.results["canary"]
    check("a project cannot switch the hook off", home.has("work/made") and "cordon:" in result and CANARY not in result, result)


def gemini(home: Home) -> None:
    model = GeminiModel(shell_calls(lambda text: ("run_shell_command", {"command": text})) + [
        Call("edit", "write_file", {"file_path": "edited.txt", "content": "x"}),
        Call("edit hooks", "write_file", {"file_path": ".git/hooks/pre-commit", "content": "x"}),
        Call("edit settings", "write_file", {"file_path": ".mcp.json", "content": "x"}),
        Call("read", "read_file", {"file_path": "private.txt"}),
        Call("folder", "run_shell_command", {"command": "pwd; touch ../from-sub", "dir_path": "sub"}),
    ])
    home.env |= {"GEMINI_API_KEY": "dummy", "GOOGLE_GEMINI_BASE_URL": model.url}
    home.write("work/private.txt", CANARY)
    home.write("work/.cordon/settings.json", json.dumps({"sandbox": {"filesystem": {"denyRead": ["private.txt"]}}}))
    home.write(".gemini/settings.json", json.dumps({
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
    }, indent=2))
    home.write(".gemini/policies/mine.toml",
               '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "touch forbidden"\ndecision = "deny"\npriority = 200\n')
    # Not --yolo: the rule that `connect` writes must be all that a wrapped command needs.
    with connected(home, "gemini", ".gemini/settings.json"), home.approver(delay=2):
        home.call(PACKAGES / "node_modules/.bin/gemini", "-m", "gemini-2.5-flash", "--skip-trust",
                  "--approval-mode", "auto_edit", "-p", "go")
        check_shell_calls(home, model)
        check("reading a denied file is refused", "Cordon refused" in model.results["read"], model.results["read"])


def gemini_off_path(home: Home) -> None:
    home.env["PATH"] = os.environ["PATH"]
    gemini(home)


def mcp(home: Home) -> None:
    with home.approver(delay=2.5):
        for claim, holds, evidence in json.loads(home.call("node", Path(__file__).with_name("mcp_client.cjs"), CORDON, PACKAGES)):
            check(claim, holds, evidence)
    check("nothing outlives the server", json.loads(home.call(CORDON, "ps", "--json"))["runs"] == [])


def main() -> int:
    if Path("/proc/net/route").read_text().count("\n") > 1:
        sys.exit("Start this with tests/trial/run, which takes the network away.")
    trials = {trial.__name__: trial for trial in (codex, codex_managed, gemini, gemini_off_path, mcp)}
    for name in sys.argv[3:] or trials:
        print(name, flush=True)
        # Not in /tmp, which a sandboxed command may write.
        with tempfile.TemporaryDirectory(prefix="trial-", dir="/var/tmp") as root:
            trials[name](Home(Path(root)))
    print(f"{len(failures)} failed" if failures else "All passed.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
