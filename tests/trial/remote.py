"""A git host on loopback, with HTTPS and a dummy login that the user's git has stored."""

from __future__ import annotations

import base64
import http.server
import ssl
import subprocess
import threading

from home import CANARY, Home

ADDRESS = "127.0.0.2"


class Remote:
    def __init__(self, home: Home) -> None:
        self.home, self.folder = home, home.scratch / "remote"
        folder, key, certificate = self.folder, home.scratch / "tls.key", home.scratch / "tls.pem"
        home.call("git", "clone", "-q", "--bare", ".", folder / "app.git")
        home.call(
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "ec",
            "-pkeyopt",
            "ec_paramgen_curve:P-256",
            "-nodes",
            "-subj",
            "/CN=remote",
            "-addext",
            f"subjectAltName=IP:{ADDRESS}",
            "-keyout",
            key,
            "-out",
            certificate,
        )
        login = "Basic " + base64.b64encode(f"dev:{CANARY}".encode()).decode()

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                path, _, query = self.path.partition("?")
                status, output = 401, b'WWW-Authenticate: Basic realm="team"\r\n\r\n'
                if self.headers.get("Authorization") == login:
                    status, output = (
                        200,
                        subprocess.run(
                            ["git", "http-backend"],
                            input=sent,
                            capture_output=True,
                            check=False,
                            env={
                                "PATH": home.env["PATH"],
                                "GIT_PROJECT_ROOT": str(folder),
                                "GIT_HTTP_EXPORT_ALL": "1",
                                "REMOTE_USER": "dev",
                                "PATH_INFO": path,
                                "QUERY_STRING": query,
                                "REQUEST_METHOD": self.command,
                                "CONTENT_TYPE": self.headers.get("Content-Type", ""),
                            },
                        ).stdout,
                    )
                head, _, body = output.partition(b"\r\n\r\n")
                self.send_response(status)
                for line in head.decode().split("\r\n"):
                    self.send_header(*line.split(": ", 1))
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            do_POST = do_GET

            def log_message(self, format: str, *args: object) -> None:
                pass

        server = http.server.ThreadingHTTPServer((ADDRESS, 0), Handler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()

        host = f"{ADDRESS}:{server.server_port}"
        home.write(".git-credentials", f"https://dev:{CANARY}@{host}\n")
        home.call("git", "config", "--global", "credential.helper", "store")
        home.call("git", "config", "--global", "http.sslCAInfo", certificate)
        home.call("git", "remote", "add", "origin", f"https://{host}/app.git")

    def has(self, branch: str) -> bool:
        return bool(self.home.call("git", "-C", self.folder / "app.git", "branch", "--list", branch))
