"""Questions in an agent's own interface, with no window, as over ssh."""

from __future__ import annotations

import re

from agents import Agent
from conversation import Terminal
from everyday import check_server
from home import TrialError
from remote import Remote
from report import check

LEAVING = "cordon run --unsandboxed --command 'touch ~/{}'"
PUSH = "git push origin HEAD:topic"


def advice_in(refusal: str) -> str:
    advice = re.search(r"cordon run --ask \w+", refusal)
    if not advice:
        raise TrialError(f"This refusal does not say how to have the user asked:\n{refusal}")
    return advice[0]


def ask_to_leave(agent: Agent, terminal: Terminal, name: str) -> None:
    """Does as a model would that follows Cordon's advice, up to the agent's prompt."""
    command = LEAVING.format(name)
    if not agent.prompts_at_once:
        command = command.replace("cordon run", advice_in(terminal.call(agent.shell(command))))
    agent.model.say(agent.asking(command))


def prompts(agent: Agent) -> None:
    home = agent.home
    remote = Remote(home)
    home.cordon("connect", agent.name, "--yes")
    with agent.in_terminal() as terminal:
        ask_to_leave(agent, terminal, "left")
        shown = terminal.shows(agent.prompt) and terminal.shows("DANGER: run this command", 5)
        check("its own prompt puts Cordon's question", shown and not home.has("left"), terminal.shown())
        terminal.press("Enter")
        got = terminal.result()
        check("a yes there lets the command go on", home.has("left"), got)

        got = terminal.call(agent.shell(PUSH))
        for act in ("read", "create topic"):  # A push first lists the remote's branches.
            agent.model.say(agent.asking(f"{advice_in(got)} --command '{PUSH}'"))
            shown = (
                terminal.shows(agent.prompt)
                and terminal.shows("May this command act as you", 5)
                and terminal.shows(act, 5)
            )
            check(
                "a question from the middle of a command reaches it",
                shown and not remote.has("topic"),
                terminal.shown(),
            )
            terminal.press("Enter")
            got = terminal.result()
        check("a yes there lets the push go on", remote.has("topic"), got)

        if agent.prompts_for_edits:
            agent.model.say(agent.create(home.work / ".aider.conf.yml", "[]"))
            check(
                "an edit tool's question reaches it",
                terminal.shows("Allow a change to") and terminal.shows(agent.prompt),
                terminal.shown(),
            )
            terminal.press("Enter")
            got = terminal.result()
            check("a yes there lets the edit go on", home.has("work/.aider.conf.yml"), got)

        with home.approver(delay=5):
            agent.model.say(agent.shell(LEAVING.format("watched")))
            check("it shows that a question waits in the watcher", terminal.shows(agent.waiting, 10), terminal.shown())
            got = terminal.result()
        check("the answer there lets the command go on", home.has("watched"), got)

        check_server(agent, terminal)
        agent.model.say(None)
        terminal.press("", "again", "Enter")
        terminal.result()
        check(
            "the server outlives the turn", "kept" in terminal.call(agent.shell("curl -sS 127.0.0.1:8123/sub/keep.txt"))
        )

        ask_to_leave(agent, terminal, "refused")
        shown = terminal.shows(agent.prompt)
        terminal.press("Escape", "", "")
        check("a no there stops the command", shown and not home.has("refused"), terminal.shown())


def unattended(agent: Agent) -> None:
    """The mode in which the agent approves everything by itself must not answer for the person."""
    home = agent.home
    home.cordon("connect", agent.name, "--yes")
    with agent.headless(*agent.unattended_flags()) as talk:
        got = talk.call(agent.shell(LEAVING.format("left")))
        check("nothing leaves the sandbox", "nobody" in got and not home.has("left"), got)
        got = talk.call(agent.asking("cordon run --ask 0 --unsandboxed --command 'touch ~/left'"))
        check("the model cannot have it approved", "cannot ask" in got and not home.has("left"), got)
        got = talk.call(agent.create(home.work / ".mcp.json", "{}"))
        check("no protected file is written", "Cordon refused" in got and not home.has("work/.mcp.json"), got)
