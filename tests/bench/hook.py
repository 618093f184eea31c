#!/usr/bin/env python3
"""Times `cordon hook` against the program's bare start. Usage: hook.py [CORDON]"""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 200


def main() -> None:
    cordon = Path(sys.argv[1] if len(sys.argv) > 1 else "build/bin/cordon").resolve()
    with tempfile.TemporaryDirectory(dir="/var/tmp") as home:
        work = Path(home, "work")
        env = {"HOME": home, "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}
        subprocess.run(["git", "init", "-q", work], env=env, check=True)

        def payload(tool: str, **fields: str) -> bytes:
            return json.dumps({"session_id": "s", "cwd": str(work), "tool_name": tool, "tool_input": fields}).encode()

        cases = {
            "bare start": (["--version"], b""),
            "shell call": (["hook", "claude"], payload("Bash", command="git status && make test")),
            "file tool": (["hook", "claude"], payload("Write", file_path="src/main.c", content="x" * 10_000)),
        }
        times: dict[str, list[float]] = {name: [] for name in cases}
        for _ in range(ROUNDS):
            for name, (arguments, stdin) in cases.items():
                start = time.perf_counter()
                subprocess.run([cordon, *arguments], input=stdin, cwd=work, env=env, stdout=subprocess.PIPE, check=True)
                times[name].append((time.perf_counter() - start) * 1000)
    for name, samples in times.items():
        print(f"{name:12} median {statistics.median(samples):5.1f} ms, fastest {min(samples):5.1f} ms")


if __name__ == "__main__":
    main()
