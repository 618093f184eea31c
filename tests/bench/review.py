#!/usr/bin/env python3
"""Times review: the CPU time of `cordon check` on each text, less that on an empty one. Usage: review.py CORDON"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SEGMENT = "git status | head -3; "
TEXTS = {
    "one short command": "cd src && cargo test 2>&1 | tail -20",
    "11,000 characters": SEGMENT * 500,
    "110,000 characters": SEGMENT * 5000,
}


def milliseconds(cordon: Path, home: Path, text: str) -> float:
    """The least of several runs, which a busy machine disturbs least."""
    times = []
    for _ in range(60 if len(text) < 100 else 3):
        process = subprocess.Popen([cordon, "check", "--json", "-c", text], cwd=home / "work",
                                   env={"HOME": str(home)}, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit("cordon check failed")
        times.append(1000 * (usage.ru_utime + usage.ru_stime))
    return min(times)


def main() -> None:
    cordon = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "work").mkdir()
        (home / ".config/cordon").mkdir(parents=True)
        rules = {"allowed_commands": [f"tool{n} run" for n in range(500)] + ["cd", "cargo test", "tail", "git", "head"],
                 "denied_commands": [f"other{n} *" for n in range(495)]}
        (home / ".config/cordon/settings.json").write_text(json.dumps({"guard": rules}))
        empty = milliseconds(cordon, home, "")
        for name, text in TEXTS.items():
            print(f"{name}, 1,000 rules: {milliseconds(cordon, home, text) - empty:.1f} ms")


if __name__ == "__main__":
    main()
