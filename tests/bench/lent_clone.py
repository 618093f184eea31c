"""A clone of 200 MB over HTTPS behind a password: directly, and with the credential lent by Cordon."""

import base64
import http.server
import os
import shutil
import ssl
import subprocess
import threading
from pathlib import Path

from measure import Bench, medians, peak_memory, report

ADDRESS, LOGIN = "127.0.0.2", "dev:dummy-password"
MEGABYTES, ROUNDS = 200, 5


def serve_git(folder: Path) -> int:
    """Streams `git http-backend`, and returns the port."""

    class Handler(http.server.BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.headers.get("Authorization") != "Basic " + base64.b64encode(LOGIN.encode()).decode():
                self.wfile.write(b"HTTP/1.1 401 No\r\nWWW-Authenticate: Basic\r\nContent-Length: 0\r\n\r\n")
                return
            path, _, query = self.path.partition("?")
            variables = {"PATH": os.environ["PATH"], "GIT_PROJECT_ROOT": str(folder), "GIT_HTTP_EXPORT_ALL": "1",
                         "PATH_INFO": path, "QUERY_STRING": query, "REQUEST_METHOD": self.command,
                         "CONTENT_TYPE": self.headers.get("Content-Type", ""),
                         "GIT_PROTOCOL": self.headers.get("Git-Protocol", "")}
            with subprocess.Popen(["git", "http-backend"], env=variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as git:
                assert git.stdin and git.stdout
                git.stdin.write(body)
                git.stdin.close()
                head = b"".join(iter(git.stdout.readline, b"\r\n"))
                self.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n" + head + b"\r\n")
                while piece := git.stdout.read(1 << 18):
                    self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))
                self.wfile.write(b"0\r\n\r\n")

        do_POST = do_GET

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "tls.pem", folder / "tls.key")
    server = http.server.ThreadingHTTPServer((ADDRESS, 0), Handler)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_port


def lent_clone(bench: Bench) -> None:
    home = bench.home()
    folder = home.work.parent / "server"
    folder.mkdir()
    subprocess.run(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=server -keyout tls.key "
        f"-out tls.pem -addext subjectAltName=IP:{ADDRESS} && git init -q big && cd big && "
        f"head -c {MEGABYTES}M /dev/urandom | split -b 2M && git -c core.compression=0 add . && "
        "git -c user.name=Bench -c user.email=bench@example.com commit -qm big && "
        "git -c core.compression=0 repack -qad --window=0 && git config --global credential.helper store",
        shell=True, check=True, cwd=folder, env=home.environment, capture_output=True)
    target = f"{ADDRESS}:{serve_git(folder)}"
    (home.work.parent / ".git-credentials").write_text(f"https://{LOGIN}@{target}\n")
    home.environment["GIT_SSL_CAINFO"] = str(folder / "tls.pem")
    home.settings({"guard": {"mode": "off"}, "sandbox": {"credentials": {"read": [target]}}})
    clone = f"git clone -q --bare https://{target}/big copy"
    in_cordon = [bench.cordon, "run", "-c"]

    def time(launcher: list[str]) -> float:
        elapsed = home.time([*launcher, clone])
        shutil.rmtree(home.work / "copy")
        return elapsed

    print(f"  A clone of {MEGABYTES} MB with a credential:")
    report(medians({"direct": lambda: time(["bash", "-c"]), "Cordon": lambda: time(in_cordon)}, ROUNDS), "direct")
    peaks = []
    with home.start([*in_cordon, f"git ls-remote https://{target}/big >/dev/null && echo && read && {clone} && echo && read"]) as run:
        assert run.stdin and run.stdout
        while run.stdout.readline():
            peaks.append(peak_memory(run.pid))
            run.stdin.write(b"\n")
    before, after = peaks
    print(f"  Cordon's peak memory: {before:.1f} MB after listing the refs, and {after:.1f} MB after the clone", flush=True)
