"""What the write gate and the saving of old content cost."""

import os
import shutil
from functools import partial
from pathlib import Path

from measure import Bench, Home, medians, peak_memory, report

INTERRUPTED = """import ctypes, errno, signal, socket, struct
libc = ctypes.CDLL(None, use_errno=True)
signal.signal(signal.SIGALRM, lambda *_: None)
signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
address, counts = struct.pack("HH4s8x", socket.AF_INET, socket.htons(9), bytes([127, 0, 0, 1])), [0, 0]
for _ in range(10_000):
    with socket.socket(type=socket.SOCK_STREAM | socket.SOCK_NONBLOCK) as client:
        counts[0] += libc.connect(client.fileno(), address, 16) != 0 and ctypes.get_errno() == errno.EINTR
    counts[1] += libc.mkdir(b"folder", 0o755) != 0 and ctypes.get_errno() == errno.EINTR
    libc.rmdir(b"folder")
signal.setitimer(signal.ITIMER_REAL, 0)
print("  EINTR in 10,000 calls under a 1 kHz timer: connect %d, mkdir %d" % tuple(counts))
"""


def compare(bench: Bench, home: Home, title: str, script: str, result: str) -> None:
    def once(launcher: list[str]) -> float:
        shutil.rmtree(home.work / result, ignore_errors=True)
        os.sync()
        return home.time([*launcher, "-c", script])

    report(medians({title: partial(once, [bench.cordon, "run"]), "unsandboxed": partial(once, ["bash"])}, 5), "unsandboxed")


def installing(bench: Bench) -> None:
    """`npm ci` of the packages that tests/bench/run fetched, from npm's cache."""
    home, packages = bench.home(), bench.build / "bench-packages"
    home.settings({"guard": {"mode": "off"}})
    shutil.copytree(packages / "cache", home.path / ".npm")
    for name in ("package.json", "package-lock.json", "registry"):
        shutil.copy(packages / name, home.work)
    home.write("work/.gitignore", "node_modules\n")
    script = 'npm ci --offline --ignore-scripts --no-audit --no-fund --no-update-notifier --registry "$(cat registry)"'
    compare(bench, home, "npm ci", script, "node_modules")
    print(f"  {sum(len(files) for _, _, files in os.walk(home.work / 'node_modules'))} files")


def cloning(bench: Bench) -> None:
    """Clones a repository of 3,000 of the system's headers."""
    home = bench.home()
    home.settings({"guard": {"mode": "off"}})
    for header in sorted(path for path in Path("/usr/include").rglob("*") if path.is_file())[:3000]:
        copy = home.work / "origin" / header.relative_to("/usr/include")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(header, copy)
    home.time(["bash", "-c", "cd origin; git init -q; git add .; git -c user.name=a -c user.email=a commit -qm a; git gc -q"])
    compare(bench, home, "git clone", "git clone -q --no-local origin clone", "clone")


def deleting(bench: Bench) -> None:
    """The supervisor's peak while 200,000 files are deleted and saved, and a launch beside that large store."""
    home, fresh = bench.home(), bench.home()
    for user in (home, fresh):
        user.settings({"guard": {"mode": "off"}})
    home.add_files(200_000)
    with home.start([bench.cordon, "run", "-c", "rm -r src && echo deleted && cat"]) as run:
        assert run.stdout and run.stdout.readline() == b"deleted\n"
        print(f"  peak memory {peak_memory(run.pid):.0f} MB")
    argv = [bench.cordon, "run", "-c", "echo 1 >> README.md"]
    report(medians({"a store of 200,000 files": partial(home.time, argv), "a new store": partial(fresh.time, argv)}, 30), "a new store")


def interruptions(bench: Bench) -> None:
    home = bench.home()
    home.settings({"guard": {"mode": "off"}})
    with home.start([bench.cordon, "run", "--", "python3", "-c", INTERRUPTED]) as run:
        print(run.communicate()[0].decode(), end="")
