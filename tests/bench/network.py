"""The proxy: a tunnel's throughput, the time of a new connection, memory under a slow reader, and a clone with a lent
credential. As a program, this is the client that runs inside each sandbox."""

import base64
import json
import os
import socket
import statistics
import subprocess
import sys
import threading
import time
from urllib.parse import unquote, urlsplit

from lent_clone import lent_clone
from measure import Bench, Home, peak_memory

ADDRESS, PORT = "127.0.0.2", 8000
TARGET = f"{ADDRESS}:{PORT}"
BLOCK = 1 << 20
BLOCKS, CONNECTIONS, ROUNDS = 1000, 500, 5


def serve(listener: socket.socket) -> None:
    """Answers `b` with all blocks, and anything else with one byte. The client closes first, since srt can drop the
    end of a stream that the server has closed."""
    block = bytes(BLOCK)
    while True:
        with listener.accept()[0] as client:
            try:
                for piece in [block] * BLOCKS if client.recv(1) == b"b" else [b"x"]:
                    client.sendall(piece)
                client.recv(1)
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
        while received < BLOCK * BLOCKS and (count := client.recv_into(buffer)):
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


def peaks_around_a_slow_reader(home: Home, command: list[str]) -> list[float]:
    peaks = []
    with home.start(command) as run:
        assert run.stdin and run.stdout
        while run.stdout.readline():
            peaks.append(peak_memory(run.pid))
            run.stdin.write(b"\n")
    return peaks


def network(bench: Bench) -> None:
    threading.Thread(target=serve, args=(socket.create_server((ADDRESS, PORT)),), daemon=True).start()
    home = bench.home()
    hosts = {"allowedDomains": [TARGET], "deniedDomains": []}
    home.settings({"guard": {"mode": "off"}, "sandbox": {"network": hosts}})
    home.write(".srt-settings.json", {"network": hosts, "filesystem": {"denyRead": [], "denyWrite": [], "allowWrite": ["."]}})
    launchers = {"direct": [], "Cordon": [bench.cordon, "run", "--"], "srt": [bench.srt, "--"]}
    client = [sys.executable, "-B", os.path.abspath(__file__)]

    results: dict[str, list[list[float]]] = {name: [] for name in launchers}
    for _ in range(ROUNDS):  # In turns, so that a change of load falls on all alike.
        for name, launcher in launchers.items():
            output = subprocess.check_output([*launcher, *client, "speed"], cwd=home.work, env=home.environment)
            results[name].append(json.loads(output))
    for name, rounds in results.items():
        throughput, connection = (statistics.median(column) for column in zip(*rounds))
        print(f"  {name:8}{throughput:8.0f} MB/s{connection:8.2f} ms a connection")
    before, after = peaks_around_a_slow_reader(home, [*launchers["Cordon"], *client, "slow"])
    print(f"  Cordon's peak memory: {before:.1f} MB, and {after:.1f} MB after 3 s of a slow reader", flush=True)
    lent_clone(bench)


if __name__ == "__main__":
    {"speed": measure_speed, "slow": read_slowly}[sys.argv[1]]()
