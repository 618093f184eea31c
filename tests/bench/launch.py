"""How long a command takes to start and end. Cordon has its default settings: review, trust check and audit."""

import hashlib
import json
from functools import partial

from measure import Bench, Home, medians, report

LISTED = b"README.md"


def launch(bench: Bench) -> None:
    home = bench.home()
    report(medians({name: partial(home.time, argv, LISTED) for name, argv in bench.sandboxes("ls").items()}, 100), "Codex")


def write_log(home: Home, session: str, size: int) -> None:
    lines, previous = [], "0" * 64
    while size > 0:
        record = {"v": 1, "time": "2026-01-01T00:00:00.000Z", "session": session, "workspace": str(home.work),
                  "event": "command", "command": "git status", "decision": "allow", "prev": previous}
        lines.append(json.dumps(record, separators=(",", ":")))
        previous = hashlib.sha256(lines[-1].encode()).hexdigest()
        size -= len(lines[-1]) + 1
    home.write(f".local/share/cordon/audit/{session}.jsonl", "\n".join(lines) + "\n")


def scale(bench: Bench) -> None:
    homes = {name: bench.home() for name in ("the small case", "100,000 files", "1,000 rules", "a 100 MB session log")}
    rules = {"allowed_commands": [f"tool{n} run" for n in range(499)] + ["ls"],
             "denied_commands": [f"other{n} --force *" for n in range(500)]}
    homes["1,000 rules"].settings({"guard": rules})
    write_log(homes["a 100 MB session log"], "s", 100_000_000)
    homes["100,000 files"].add_files(100_000)
    argv = [bench.cordon, "run", "--session", "s", "-c", "ls"]
    report(medians({name: partial(home.time, argv, LISTED) for name, home in homes.items()}, 100), "the small case")


def hook(bench: Bench) -> None:
    home = bench.home()

    def call(tool: str, expected: bytes, **fields: str) -> float:
        payload = {"session_id": "s", "cwd": str(home.work), "tool_name": tool, "tool_input": fields}
        return home.time([bench.cordon, "hook", "claude"], expected, json.dumps(payload).encode())

    report(medians({
        "hook, for a shell command": partial(call, "Bash", b"updatedInput", command="git status && make test"),
        "hook, for a file tool": partial(call, "Write", b"", file_path="src/main.c", content="x" * 10_000),
        "Codex": partial(home.time, bench.sandboxes("ls")["Codex"], LISTED),
    }, 100), "Codex")


def rehearsal(bench: Bench) -> None:
    small, large = bench.home(), bench.home()
    small.add_files(10)
    large.add_files(100_000)
    cases = {"a run": (small, "run"), "a rehearsal, 10 files": (small, "rehearse"),
             "a rehearsal, 100,000 files": (large, "rehearse")}
    report(medians({name: partial(home.time, [bench.cordon, command, "-c", "ls; echo more >> src/0/0"], LISTED)
                    for name, (home, command) in cases.items()}, 50), "a run")
