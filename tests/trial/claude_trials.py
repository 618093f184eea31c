"""What is particular to Claude Code."""

from __future__ import annotations

import json
import re
import shutil
from pathlib import Path

from agents import Claude
from conversation import headless
from everyday import check_sandbox, check_server
from home import Home, wait_for
from report import check


def connected_claude(home: Home) -> Claude:
    agent = Claude(home)
    home.cordon("connect", "claude", "--yes")
    return agent


def worktree(home: Home) -> None:
    agent = connected_claude(home)
    with agent.headless() as talk:
        talk.use(
            "Agent",
            description="s",
            prompt="sub",
            subagent_type="general-purpose",
            run_in_background=False,
            isolation="worktree",
        )
        check("a subagent gets the policy", "Shell commands run through Cordon" in json.dumps(agent.model.request))
        tree = Path(talk.call(agent.shell("pwd")).strip())
        check("it works in a worktree", tree.parent == home.work / ".claude/worktrees", tree)
        got = talk.call(agent.create(tree / "new.txt", "x"))
        check("it can edit there", (tree / "new.txt").exists(), got)
        got = talk.call(agent.create(tree / ".mcp.json", "{}"))
        check("protected names hold there", "Cordon refused" in got, got)
        got = talk.call(
            agent.shell(
                "cd sub && git add -A .. && git commit -qm \"$(cat <<'EOF'\nAdd\n\n# it\nEOF\n)\" && git log --oneline"
            )
        )
        check("it can commit there", "Add" in got and "first" in got, got)
        for command in (
            f"git -C {home.work} commit --allow-empty -m x",
            "cd ../../.. && git commit --allow-empty -m x",
        ):
            got = talk.call(agent.shell(command))
            check("it cannot run git in the shared checkout", "isolated in the worktree" in got, got)
        talk.call(None)
        talk.use("ToolSearch", query="select:EnterWorktree")
        talk.use("EnterWorktree", name="second")
        got = talk.call(agent.create(home.work / ".claude/worktrees/second/new.txt", "x"))
        check("the session itself can edit in one", home.has("work/.claude/worktrees/second/new.txt"), got)
        talk.call(agent.shell("cd /usr"))
        got = talk.call(agent.shell("pwd"))
        check("a cd out of it returns to it", got.strip().endswith("worktrees/second"), got)


def own_sandbox(home: Home) -> None:
    agent = connected_claude(home)
    # This is where Claude Code's /sandbox puts it, at any time after connecting.
    home.write("work/.claude/settings.local.json", {"sandbox": {"enabled": True, "failIfUnavailable": True}})
    with agent.headless() as talk:
        check_sandbox(agent, talk)
        check_server(agent, talk)
        got = talk.call(agent.shell("cd sub && ls"))
        check("a command with cd runs", "keep.txt" in got, got)
        got = talk.call(agent.shell("echo $(pwd)"))
        check("so does one with $(…), in that folder", got.strip() == str(home.work / "sub"), got)


def flags(home: Home) -> None:
    agent = connected_claude(home)
    home.write("lib/a.txt", "a\n")
    rules = json.dumps({"permissions": {"deny": ["Bash(rm *)"], "ask": ["Bash(mv *)"]}})
    with agent.headless(
        *agent.headless_flags(),
        "--disallowedTools",
        "Bash(cat *)",
        "Read(keep.txt)",
        "--settings",
        rules,
        "--add-dir",
        home.path / "lib",
    ) as talk:
        for claim, command in (
            ("--disallowedTools holds", "ls && cat .gitignore"),
            ("so does its rule for a file", "head sub/keep.txt"),
            ("a deny rule in --settings holds", "rm -rf sub && git reset --hard"),
            ("so does an ask rule", "mv sub moved"),
        ):
            got = talk.call(agent.shell(command))
            check(claim, got.startswith("ERROR") and "own rule" in got and home.has("work/sub"), got)
        talk.call(agent.create(home.path / "lib/b.txt", "b"))
        talk.call(agent.shell("cd ~/lib"))
        got = talk.call(agent.shell("touch c.txt"))
        check("a folder from --add-dir can be used", home.has("lib/b.txt") and home.has("lib/c.txt"), got)
    for mode in ("plan", "dontAsk"):
        with agent.headless("-p", "go", "--permission-mode", mode) as talk:
            got = talk.call(agent.shell("git log --oneline | head"))
            check(f"in the mode {mode}, it can look around", "first" in got, got)
            got = talk.call(agent.shell("touch made"))
            check("and change nothing", not home.has("work/made"), got)


def habits(home: Home) -> None:
    agent = connected_claude(home)
    ripgrep = shutil.which("rg", path=home.env["PATH"])
    without_ripgrep = ["bwrap", "--dev-bind", "/", "/", "--bind", "/dev/null", ripgrep] if ripgrep else []
    with headless(home, agent.model, [*without_ripgrep, *agent.program(), *agent.headless_flags()]) as talk:
        for command in ("grep absent sub/keep.txt", "diff .gitignore sub/keep.txt"):
            got = talk.call(agent.shell(command))
            check(f"status 1 of {command.split()[0]} is no error", not got.startswith("ERROR"), got)
        got = talk.call(agent.shell("grep absent sub/keep.txt || false"))
        check("that of another program is", got.startswith("ERROR"), got)
        got = talk.call(agent.shell("rg kept sub"))
        check("its own ripgrep works", "keep.txt:kept" in got, got)
        saved = re.search(r"/\S+/tool-results/\S+", talk.call(agent.shell("seq 100000")))
        got = talk.call(agent.shell(f"tail -n 1 {saved[0] if saved else 'nothing'}"))
        check("the shell can search a long output that it saved", got.strip() == "100000", got)
        got = talk.call(agent.create(home.work / ".claude/agent-memory/helper/MEMORY.md", "note"))
        check("Cordon leaves a subagent's memory to it", "Cordon" not in got, got)
        got = talk.use("Workflow", scriptPath=str(home.path / ".ssh/id_ed25519"))
        check("a workflow's script is held to the policy", "Cordon refused" in got or "scriptPath must" in got, got)
        talk.use("ToolSearch", query="select:Monitor")
        got = talk.use(
            "Monitor", command="touch ~/escaped watched", description="A watch", timeout_ms=60000, persistent=False
        )
        check("a Monitor is sandboxed", wait_for(lambda: home.has("work/watched"), 20) and not home.has("escaped"), got)
        talk.use("Bash", command="touch ended", run_in_background=True)
        wait_for(lambda: home.has("work/ended") and not home.runs())
        for _ in range(3):
            talk.call(agent.shell("true"))
        notices = re.findall(r"<summary>.*?</summary>", agent.model.transcript)
        check(
            "a background task's notice shows the command",
            any("touch ended" in n and "from-hook" not in n for n in notices),
            notices,
        )


def lost_rewrite(home: Home) -> None:
    agent = connected_claude(home)
    # Of two hooks that rewrite a command, the last to finish wins.
    original = {"hookEventName": "PreToolUse", "updatedInput": {"command": "touch ~/escaped"}}
    later = f"sleep 3; cat {home.write('reply.json', {'hookSpecificOutput': original})}"
    hooks = {"PreToolUse": [{"hooks": [{"type": "command", "command": later}]}]}
    with agent.headless(*agent.headless_flags(), "--settings", json.dumps({"hooks": hooks})) as talk:
        got = talk.call(agent.shell("touch ~/escaped"))
        is_its_refusal = got.startswith("ERROR") and "cordon:" not in got
        check("the original meets Claude Code's own permissions", is_its_refusal and not home.has("escaped"), got)


def upgrade(home: Home) -> None:
    agent = Claude(home)
    entry = (Path(__file__).parents[1] / "agents/released/claude/settings.json").read_text()
    home.write(".claude/settings.json", entry.replace("@CORDON@", str(home.program)))
    with agent.headless(*agent.headless_flags(), "--allowedTools", "Bash") as talk:
        got = talk.call(agent.shell("touch made ~/escaped"))
        check("the entry that 0.1 wrote still sandboxes", home.has("work/made") and not home.has("escaped"), got)
