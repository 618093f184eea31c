#!/usr/bin/env python3
"""Measures the proxy: a tunnel's throughput, the time of a new connection, and memory under a slow reader.

    tests/bench/network.py build/bin/cordon [--srt PATH]

It moves into a network namespace of its own, and talks only to a server that it starts there.
"""

from __future__ import annotations

import argparse
import base64
import fcntl
import json
import os
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from urllib.parse import unquote, urlsplit

ADDRESS, PORT = "127.0.0.2", 8000
TARGET = f"{ADDRESS}:{PORT}"
BLOCK = 1 << 20
BLOCKS, CONNECTIONS, ROUNDS = 1000, 500, 5


def serve(listener: socket.socket) -> None:
    """Answers `b` with all blocks, and anything else with one byte."""
    block = bytes(BLOCK)
    while True:
        with listener.accept()[0] as client:
            try:
                for piece in [block] * BLOCKS if client.recv(1) == b"b" else [b"x"]:
                    client.sendall(piece)
            except ConnectionError:
                continue


def open_tunnel(request: bytes) -> socket.socket:
    proxy = urlsplit(os.environ.get("https_proxy", f"//{TARGET}"))
    client = socket.socket()
    client.connect(("127.0.0.1" if proxy.scheme else ADDRESS, proxy.port))
    if proxy.scheme:
        login = base64.b64encode(unquote(f"{proxy.username}:{proxy.password}").encode()).decode()
        credentials = f"Proxy-Authorization: Basic {login}\r\n" if proxy.username else ""
        client.sendall(f"CONNECT {TARGET} HTTP/1.1\r\nHost: {TARGET}\r\n{credentials}\r\n".encode())
        if b" 200 " not in (reply := client.recv(4096)):
            sys.exit(f"The proxy refused: {reply!r}")
    client.sendall(request)
    return client


def measure_speed() -> None:
    buffer, received, times = bytearray(BLOCK), 0, []
    start = time.perf_counter()
    with open_tunnel(b"b") as client:
        while count := client.recv_into(buffer):
            received += count
    throughput = received / (time.perf_counter() - start) / 1e6
    for _ in range(CONNECTIONS):
        start = time.perf_counter()
        with open_tunnel(b"s") as client:
            received += len(client.recv(1))
        times.append(time.perf_counter() - start)
    if received != BLOCK * BLOCKS + CONNECTIONS:
        sys.exit("Bytes were lost.")
    print(json.dumps([throughput, statistics.median(times) * 1e3]))


def read_slowly() -> None:
    """Pauses for a line of input before and after, so that the supervisor's memory can be read."""
    input("\n")
    with open_tunnel(b"b") as client:
        for _ in range(300):
            client.recv(4096)
            time.sleep(0.01)
        input("\n")


def memory_growth(command: list[str], work: Path, environment: dict[str, str]) -> list[int]:
    peaks = []
    with subprocess.Popen(command, cwd=work, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as run:
        assert run.stdin and run.stdout
        while run.stdout.readline():
            peaks.append(int(Path(f"/proc/{run.pid}/status").read_text().split("VmHWM:")[1].split()[0]))
            run.stdin.write(b"\n")
    return peaks


def compare(cordon: str, srt: str | None, home: Path) -> None:
    work = home / "work"
    work.mkdir()
    network = {"allowedDomains": [TARGET], "deniedDomains": []}
    (home / "cordon.json").write_text(json.dumps({"guard": {"mode": "off"}, "sandbox": {"network": network}}))
    (home / "srt.json").write_text(
        json.dumps({"network": network, "filesystem": {"denyRead": [], "denyWrite": [], "allowWrite": ["."]}})
    )
    launchers = {"direct": [], "cordon": [cordon, "run", "--settings", str(home / "cordon.json"), "--"]}
    if srt:
        launchers["srt"] = [srt, "-s", str(home / "srt.json"), "--"]
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    client = [sys.executable, os.path.abspath(__file__)]

    results: dict[str, list[list[float]]] = {name: [] for name in launchers}
    for _ in range(ROUNDS):  # In turns, so that a change of load falls on all alike.
        for name, launcher in launchers.items():
            output = subprocess.check_output([*launcher, *client, "speed"], cwd=work, env=environment)
            results[name].append(json.loads(output))
    for name, rounds in results.items():
        throughput, connection = (statistics.median(column) for column in zip(*rounds))
        print(f"{name:8}{throughput:8.0f} MB/s{connection:8.2f} ms a connection")
    before, after = memory_growth([*launchers["cordon"], *client, "slow"], work, environment)
    print(f"cordon's peak memory: {before} KiB, and {after} KiB after 3 s of a slow reader")
    print(f"load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def bring_up_loopback() -> None:
    set_interface_flags, up = 0x8914, 1
    with socket.socket() as control:
        fcntl.ioctl(control, set_interface_flags, struct.pack("16sH22x", b"lo", up))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cordon", type=os.path.abspath)
    parser.add_argument("--srt", type=os.path.abspath, help="the srt program of @anthropic-ai/sandbox-runtime")
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.isolated:
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", sys.executable, *sys.argv, "--isolated"])
    bring_up_loopback()
    threading.Thread(target=serve, args=(socket.create_server((ADDRESS, PORT)),), daemon=True).start()
    with tempfile.TemporaryDirectory(dir="/var/tmp") as home:
        compare(options.cordon, options.srt, Path(home))


if __name__ == "__main__":
    {"speed": measure_speed, "slow": read_slowly}.get(sys.argv[-1], main)()
