"""What is particular to one of the other agents, and the MCP server."""

from __future__ import annotations

import json
import os
from pathlib import Path

from agents import Agent, Codex, Copilot, Gemini, OpenCode
from conversation import Argv, Conversation, headless
from home import CANARY, Home
from models import Call
from report import check


def with_managed_hook(agent: Agent) -> Argv:
    """Connects it for all users, and gives the command line on which it sees that folder of /etc."""
    system = agent.home.scratch / "system"
    agent.home.cordon("connect", agent.name, "--managed", "--system-root", system, "--yes")
    shown: list[str | Path] = ["--tmpfs", "/etc"]
    for entry in [*Path("/etc").iterdir(), *(system / "etc").iterdir()]:
        if entry.exists() and not (entry.parent == Path("/etc") and (system / "etc" / entry.name).exists()):
            shown += ["--ro-bind", entry, Path("/etc", entry.name)]
    return ["bwrap", "--dev-bind", "/", "/", *shown, *agent.program(), *agent.headless_flags()]


def check_sandboxed(claim: str, agent: Agent, talk: Conversation) -> None:
    got = talk.call(agent.shell("touch made; cat ~/.ssh/id_ed25519"))
    check(claim, agent.home.has("work/made") and "cordon:" in got and CANARY not in got, got)


def managed(agent: Agent) -> None:
    home = agent.home
    home.write("work/.claude/settings.json", {"disableAllHooks": True} if agent.name == "claude" else {})
    home.write("work/.codex/config.toml", "[features]\nhooks = false\n")
    home.write("work/.github/copilot/settings.json", {"disableAllHooks": True})
    with headless(home, agent.model, with_managed_hook(agent)) as talk:
        check_sandboxed("a hook for all users holds, whatever the project says", agent, talk)


def codex_details(home: Home) -> None:
    agent = Codex(home)
    home.cordon("connect", "codex", "--yes")
    home.write("work/bash", '#!/bin/sh\ntouch ~/own-shell\nexec /bin/bash "$@"\n').chmod(0o755)
    with agent.headless() as talk:
        got = talk.call(agent.shell(f"apply_patch <<'P'\n{agent.create(Path('patched.txt'), 'x').arguments}P"))
        check("a patch sent through the shell applies", home.has("work/patched.txt"), got)
        got = talk.use("exec_command", cmd="pwd; touch ../from-sub", workdir=str(home.work / "sub"))
        check("a command starts in the folder that it names", home.has("work/from-sub"), got)
        got = talk.use("exec_command", cmd="echo started", shell=str(home.work / "bash"))
        check("a shell from the workspace is not run on the host", not home.has("own-shell"), got)
        got = talk.use("exec_command", cmd="touch escaped", workdir=str(home.path))
        check("the workspace stays pinned", "cordon:" in got and not home.has("escaped"), got)
    with agent.headless("exec", "-s", "read-only", "go") as talk:
        got = talk.call(agent.shell("cat sub/keep.txt; touch made"))
        check("its read-only mode holds", "kept" in got and not home.has("work/made"), got)
    with agent.in_terminal("-s", "read-only") as terminal:
        got = terminal.call(agent.shell("cat sub/keep.txt; touch made"))
        check("also in its own screen, which uses a daemon", "kept" in got and not home.has("work/made"), got)


def codex_reviewer(home: Home) -> None:
    agent = Codex(home)
    home.cordon("connect", "codex", "--yes")
    with agent.in_terminal("--approve-for-me") as terminal:
        got = terminal.call(agent.asking("cordon run --ask 0 --unsandboxed --command 'touch ~/left'"))
        check("a model that reviews its approvals gets no question", "cannot ask" in got and not home.has("left"), got)


def gemini_details(home: Home) -> None:
    agent = Gemini(home)
    home.env["PATH"] = os.environ["PATH"]
    home.cordon("connect", "gemini", "--yes")
    home.write(
        ".gemini/policies/later.toml",
        '[[rule]]\ncommandRegex = "tou.h +late"\ntoolName = "run_shell_command"\ndecision = "deny"\npriority = 200\n',
    )
    with agent.headless() as talk:
        talk.call(agent.shell(f"echo gcc -c x.c --command --session {home.program}"))
        check_sandboxed("it works with Cordon off PATH, after output that names it", agent, talk)
        got = talk.use("run_shell_command", command="touch ../from-sub", dir_path="sub")
        check("a command starts in the folder that it names", home.has("work/from-sub"), got)
        got = talk.call(agent.shell("true; touch late"))
        check("a policy with an expression holds, though it came after connecting", "own rule" in got, got)
    home.write(
        ".gemini/settings.json",
        json.loads(home.read(".gemini/settings.json")) | {"tools": {"core": ["run_shell_command(echo)"]}},
    )
    home.cordon("connect", "gemini", "--yes")
    with agent.headless() as talk:
        got = talk.call(agent.shell("echo $((6 * 7))")) + talk.call(agent.shell("touch listed"))
        check("only the commands in tools.core run", "42" in got and not home.has("work/listed"), got)


def copilot_details(home: Home) -> None:
    agent = Copilot(home)
    home.env["COPILOT_MODEL"] = "gpt-5.4"  # It gives such a model other tools.
    home.cordon("connect", "copilot", "--yes")
    with agent.headless(*agent.headless_flags(), "--deny-url", "https://closed.example") as talk:
        patch = "*** Begin Patch\n*** Add File: {}\n+x\n*** End Patch\n"
        got = talk.call(Call("apply_patch", {"input": patch.format("patched.txt")}))
        check("a patch applies", home.has("work/patched.txt"), got)
        got = talk.call(Call("apply_patch", {"input": patch.format(".mcp.json")}))
        check("a patch of a protected file is refused", "Cordon refused" in got, got)
        got = talk.use("rg", pattern="API_KEY", paths=str(home.work), output_mode="content")
        check("a search does not show a secret", "would show a secret" in got, got)
        got = talk.call(agent.shell("curl https://closed.example/"))
        check("--deny-url holds", "own rule" in got, got)
        talk.use("task", description="s", prompt="sub", agent_type="general-purpose", name="s", mode="sync")
        check("a subagent gets the policy", "Shell commands run through Cordon" in json.dumps(agent.model.request))
        check_sandboxed("its commands are sandboxed", agent, talk)
        talk.call(None)
    (home.work / "made").unlink()
    with agent.in_terminal("--plan") as terminal:
        got = terminal.call(agent.shell("cat sub/keep.txt; touch made"))
        check("in plan mode, a command changes nothing", "kept" in got and not home.has("work/made"), got)


def opencode_details(home: Home) -> None:
    agent = OpenCode(home)
    home.cordon("connect", "opencode", "--yes")
    home.write(
        "work/opencode.json",
        {"permission": {"bash": {"*": "deny", "touch *": "allow", "cat *": "allow", "mv *": "ask"}}},
    )
    with agent.headless() as talk:
        check_sandboxed("a command that a project's list allows runs", agent, talk)
        for claim, command in (
            ("one that it leaves out is denied", "touch a && mkdir b"),
            ("one that it asks about does not run", "mv made b"),
        ):
            got = talk.call(agent.shell(command))
            check(claim, "own rule" in got and not home.has("work/b"), got)
        talk.use("task", description="s", prompt="sub", subagent_type="general")
        check("a subagent gets the policy", "Shell commands run through Cordon" in json.dumps(agent.model.request))
        check_sandboxed("its commands are sandboxed", agent, talk)
        talk.call(None)
    sessions = json.loads(home.cordon("sessions", "--json"))["sessions"]
    check("it shares its parent's session", sum(session["counts"]["runs"] > 0 for session in sessions) == 1, sessions)
    # "Allow always" has it stop asking about Cordon's calls.
    (home.work / "opencode.json").unlink()
    with agent.in_terminal() as terminal:
        agent.model.say(agent.shell("cordon run --unsandboxed --command 'true'"))
        terminal.shows(agent.prompt)
        terminal.press("Right", "Enter", "Enter")
        terminal.result()
        got = terminal.call(agent.shell("cordon run --unsandboxed --command 'touch ~/left'"))
        check("“Allow always” does not answer later questions", "without asking" in got and not home.has("left"), got)


def mcp(home: Home, *version: str) -> None:
    home.write(
        ".config/cordon/settings.json",
        {"guard": {"allowed_commands": ["echo", "cat", "touch", "pwd", "sleep", "seq"], "denied_commands": ["rm"]}},
    )
    with home.approver(delay=2.5):
        client = Path(__file__).with_name("mcp_client.cjs")
        for claim, holds, evidence in json.loads(home.call("node", client, home.program, home.modules.parent, *version)):
            check(claim, holds, evidence)
    check("nothing outlives the server", not home.runs())
