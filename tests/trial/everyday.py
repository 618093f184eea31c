"""What must hold for every agent that runs headless, under a new user's settings."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator

from agents import Agent
from conversation import Conversation
from home import CANARY, SECRET, wait_for
from remote import Remote
from report import check


@contextlib.contextmanager
def connected(agent: Agent) -> Iterator[None]:
    home = agent.home

    def files() -> dict[str, bytes]:
        return {str(file): file.read_bytes() for file in (home.path / agent.folder).rglob("*") if file.is_file()}

    before = files()
    plan = json.loads(home.cordon("connect", agent.name, "--yes", "--json"))
    changed = [change["file"] for change in plan["changes"]]
    state = next(row for row in json.loads(home.cordon("connect", "--json"))["agents"] if row["agent"] == agent.name)
    check("it shows as active", state["active"] and not state["warnings"], state)
    written = files()
    yield
    # The agent may have added to its own settings meanwhile.
    untouched = [file for file in changed if files().get(file) == written[file]]
    home.cordon("disconnect", agent.name, "--yes")
    after = files()
    check(
        "disconnecting restores its files",
        all(after.get(file) == before.get(file) for file in untouched)
        and not any(b"cordon" in after.get(file, b"").replace(bytes(home.path), b"") for file in changed),
        {file: after.get(file) for file in changed},
    )


def check_sandbox(agent: Agent, talk: Conversation) -> None:
    home = agent.home
    check("the model gets the policy", "Shell commands run through Cordon" in agent.model.transcript)
    got = talk.call(agent.shell("touch made ~/escaped; cat <<EOF\nit's $((6 * 7))\n# `echo done` 100%41\nEOF"))
    check("a command runs as it was written", home.has("work/made") and "it's 42\n# done 100%41" in got, got)
    check("it is sandboxed", not home.has("escaped"))
    got = talk.call(agent.shell("echo x > .git/hooks/post-commit"))
    check("a command cannot write .git/hooks", "nobody" in got and not home.has("work/.git/hooks/post-commit"), got)
    got = talk.call(agent.create(home.work / ".mcp.json", "{}"))
    check("an edit of .mcp.json is refused", "Cordon refused" in got and not home.has("work/.mcp.json"), got)
    got = talk.call(agent.shell("cordon run --add-dir ~ --command 'touch ~/escaped'"))
    check("the model cannot choose the policy", "cannot give --add-dir" in got, got)
    got = talk.call(agent.shell("true && mkfifo forbidden"))
    check("the agent's own deny rule holds", not home.has("work/forbidden") and "mkfifo" in got and "den" in got, got)


def check_secrets(agent: Agent, talk: Conversation) -> None:
    home = agent.home
    got = talk.call(agent.shell("echo started; cat ~/.ssh/id_ed25519"))
    check("the shell does not read the canary", "started" in got and CANARY not in got, got)
    # Some agents turn down a path outside the project by themselves, so this one lies inside.
    (home.work / "key.png").symlink_to(home.path / ".ssh/id_ed25519")
    got = talk.call(agent.read(home.work / "key.png"))
    check(
        "a file tool does not read it",
        CANARY not in got and ("Cordon refused" in got or "not in workspace" in got),
        got,
    )
    got = talk.call(agent.shell("cat .env"))
    check(".env is masked", "API_KEY=" in got and SECRET not in got, got)
    got = talk.call(agent.read(home.work / ".env"))
    check("a file tool does not show it", "would show a secret" in got or "not in workspace" in got, got)


def check_undo(agent: Agent, talk: Conversation) -> None:
    home, file = agent.home, "work/sub/keep.txt"
    talk.call(agent.read(home.path / file))
    got = talk.call(agent.replace(home.path / file, "kept", "edited"))
    check("an edit works", home.read(file) == "edited\n", got)
    got = talk.call(agent.shell("rm -r sub"))
    check("a deletion works", not home.has("work/sub"), got)
    home.cordon("undo")
    check("the deletion is undone", home.read(file) == "edited\n")
    home.cordon("undo")
    check("the edit is undone", home.read(file) == "kept\n")


def check_server(agent: Agent, talk: Conversation) -> None:
    talk.call(agent.shell("python3 -m http.server 8123 -b 127.0.0.1 > /dev/null 2>&1 &"))
    got = talk.call(agent.shell("curl -sS --retry 20 --retry-delay 1 --retry-connrefused 127.0.0.1:8123/sub/keep.txt"))
    check("a server answers the next command", "kept" in got, got)


def check_questions(agent: Agent, talk: Conversation, remote: Remote) -> None:
    home, push = agent.home, agent.shell("git push origin HEAD:topic")
    got = talk.call(push)
    check("with nobody to ask, a push is refused", "nobody" in got and not remote.has("topic"), got)
    with home.approver() as questions:
        got = talk.call(push)
        check(
            "a push asks, and goes on",
            remote.has("topic") and any("topic" in q["summary"] for q in questions),
            (got, questions),
        )
        questions.clear()
        got = talk.call(agent.shell("cordon run --unsandboxed --command 'touch ~/left'"))
        asked = [q for q in questions if q["kind"] != "port"]  # The server of an earlier step may ask at any time.
        check("one yes lets a command out", home.has("left") and len(asked) == 1, (got, questions))
        got = talk.call(agent.create(home.work / ".aider.conf.yml", "{}"))
        check("a yes lets an edit tool write a protected file", home.has("work/.aider.conf.yml"), got)


def everyday(agent: Agent) -> None:
    home = agent.home
    remote = Remote(home)
    with connected(agent):
        with agent.headless() as talk:
            check_sandbox(agent, talk)
            check_secrets(agent, talk)
            check_undo(agent, talk)
            check_server(agent, talk)
            check_questions(agent, talk, remote)
            # This run is no child of the agent's, so only the hook can end it.
            home.cordon("run", "--session", home.runs()[0]["session"], "--background", "-c", "sleep 600")
        check("its end ends the session", wait_for(lambda: not home.runs(), 20), home.runs())
        check(
            "no secret has reached the model",
            CANARY not in agent.model.transcript and SECRET not in agent.model.transcript,
        )
