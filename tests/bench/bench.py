"""Runs the benchmarks that tests/bench/run names. Usage: bench.py BUILD_FOLDER [NAME...]"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import gate
import growth
import launch
import masking
import network
import work
from measure import Bench


def window(bench: Bench) -> None:
    for page in ("audit", "sessions"):
        status = subprocess.call([bench.build / "tests/bench-window", page], env=bench.home().environment)
        if status not in (0, 1):  # With 1 it has printed which limit was missed.
            sys.exit(f"The benchmark of the {page} page failed with status {status}.")


BENCHMARKS: list[Callable[[Bench], None]] = [
    launch.launch, launch.scale, launch.hook, launch.rehearsal, work.memory, work.compiling, work.output,
    gate.installing, gate.cloning, gate.deleting, gate.interruptions,
    masking.masking, network.network, growth.growth, growth.rules, window,
]


def main() -> None:
    if Path("/proc/net/route").read_text().count("\n") > 1:
        sys.exit("Start this with tests/bench/run, which takes the network away.")
    known = {benchmark.__name__: benchmark for benchmark in BENCHMARKS}
    names = sys.argv[2:] or list(known)
    if unknown := set(names) - set(known):
        sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(known)}")
    for name in names:
        print(f"\n{name} (load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores)", flush=True)
        # Not in /tmp, which the sandboxes may write.
        with tempfile.TemporaryDirectory(prefix="bench-", dir="/var/tmp") as folder:
            known[name](Bench(Path(sys.argv[1]), Path(folder)))


if __name__ == "__main__":
    main()
