"""A git host, GitHub's API and package registries behind one token, for the tests of lent credentials. It takes a folder
with tls.pem, tls.key and token, serves HTTPS on port 443 and HTTP on port 80, and appends each request to `requests`."""
import base64
import gzip
import hashlib
import http.server
import io
import json
import os
import pathlib
import ssl
import subprocess
import sys
import tarfile
import threading
import zipfile

ROOT = pathlib.Path(sys.argv[1])
SITE = "https://allowed.test"


def tar_of(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()


def zip_of(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


TARBALL = tar_of({"package/package.json": '{"name": "@team/lib", "version": "1.0.0"}',
                  "package/index.js": "exports.greet = name => 'Hello, ' + name;"})
CRATE = tar_of({"lib-1.0.0/Cargo.toml": '[package]\nname = "lib"\nversion = "1.0.0"\n', "lib-1.0.0/src/lib.rs": ""})
FILES = {
    "/npm/@team%2flib": {"name": "@team/lib", "dist-tags": {"latest": "1.0.0"}, "versions": {
        "1.0.0": {"name": "@team/lib", "version": "1.0.0", "dist": {"tarball": f"{SITE}/npm/lib.tgz"}}}},
    "/npm/lib.tgz": TARBALL,
    "/pypi/simple/lib/": b'<a href="/pypi/files/lib-1.0-py3-none-any.whl">lib-1.0-py3-none-any.whl</a>',
    "/pypi/files/lib-1.0-py3-none-any.whl": zip_of({
        "lib.py": "", "lib-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: lib\nVersion: 1.0\n",
        "lib-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n", "lib-1.0.dist-info/RECORD": ""}),
    "/cargo/config.json": {"dl": f"{SITE}/cargo/crates", "auth-required": True},
    "/cargo/3/l/lib": {"name": "lib", "vers": "1.0.0", "deps": [], "features": {},
                       "cksum": hashlib.sha256(CRATE).hexdigest()},
    "/cargo/crates/lib/1.0.0/download": CRATE,
    "/maven/team/parent/1/parent-1.pom": b"<project><modelVersion>4.0.0</modelVersion><groupId>team</groupId>"
    b"<artifactId>parent</artifactId><version>1</version><packaging>pom</packaging></project>",
    "/api/v3/repos/team/app": {"name": "app"},
    "/api/v3/repos/team/app/issues": {"number": 7},
}


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        while self.headers.get("Transfer-Encoding") == "chunked":
            size = int(self.rfile.readline(), 16)
            self.body += self.rfile.read(size + 2)[:size]
            if size == 0:
                break
        sent = self.headers.get("Authorization", "") + self.headers.get("X-Key", "")
        plain = base64.b64decode(sent[6:]).decode() if sent.startswith("Basic ") else sent
        is_known = plain.replace(":", " ").split(" ")[-1] == (ROOT / "token").read_text()
        with (ROOT / "requests").open("a") as log:
            print("known" if is_known else "unknown", self.command, self.headers["Host"] + self.path, file=log)
        is_open = "/public" in self.path and "receive-pack" not in self.path
        status, headers, body = self.reply(sent) if is_known or is_open else (
            401, {"WWW-Authenticate": 'Basic realm="team"'}, b"{}")
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_PUT = do_DELETE = do_GET

    def reply(self, sent):
        path, _, query = self.path.partition("?")
        if "/info/lfs/" in path:
            return self.lfs(path, sent)
        if ".git/" in path:
            return self.git(path, query)
        if path == "/api/graphql":
            return 200, {"Content-Type": "application/json"}, json.dumps({"data": self.graphql()}).encode()
        if path == "/echo":
            return 200, {"X-Got": sent, "Set-Cookie": "session=1"}, f"got {sent} {len(self.body)}.".encode()
        if path == "/gzip":
            return 200, {"Content-Encoding": "gzip"}, gzip.compress(sent.encode())
        if path == "/away":
            return 302, {"Location": "https://other.test/public"}, b""
        content = FILES.get(path, None if self.command == "GET" and path != "/public" else {})
        if isinstance(content, dict):
            return 200, {"Content-Type": "application/json"}, json.dumps(content).encode()
        return (200, {"Content-Type": "text/html"}, content) if content else (404, {}, b"")

    def graphql(self):
        """As much as `gh pr create` needs. Each pull request is a line in the file `pulls`."""
        request = json.loads(self.body)
        if "createPullRequest" in request["query"]:
            with (ROOT / "pulls").open("a") as pulls:
                print("{headRefName} into {baseRefName}: {title}".format(**request["variables"]["input"]), file=pulls)
            return {"createPullRequest": {"pullRequest": {"id": "PR_1", "url": f"{SITE}/team/app/pull/1"}}}
        if "pullRequests" in request["query"]:
            return {"repository": {"pullRequests": {"nodes": []}}}
        if "repository(" in request["query"]:
            return {"repository": {"id": "R_1", "name": "app", "owner": {"login": "team"}, "viewerPermission": "WRITE",
                                   "defaultBranchRef": {"name": "main"}}}
        return {"viewer": {"login": "dev"}}

    def git(self, path, query):
        variables = {"PATH": os.environ["PATH"], "GIT_PROJECT_ROOT": str(ROOT), "GIT_HTTP_EXPORT_ALL": "1",
                     "REMOTE_USER": "dev", "PATH_INFO": path, "QUERY_STRING": query, "REQUEST_METHOD": self.command,
                     "CONTENT_TYPE": self.headers.get("Content-Type", ""),
                     "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
                     "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", "")}
        output = subprocess.run(["git", "http-backend"], env=variables, input=self.body, capture_output=True).stdout
        head, _, body = output.partition(b"\r\n\r\n")
        return 200, dict(line.split(": ", 1) for line in head.decode().split("\r\n")), body

    def lfs(self, path, sent):
        """Like GitLab, it tells the client to send the same header again."""
        headers = {"Content-Type": "application/vnd.git-lfs+json"}
        if path.endswith("/batch"):
            request = json.loads(self.body)
            for item in request["objects"]:
                address = SITE + path.replace("batch", item["oid"])
                item["actions"] = {request["operation"]: {"href": address, "header": {"Authorization": sent}}}
            return 200, headers, json.dumps({"objects": request["objects"]}).encode()
        file = ROOT / path.rpartition("/")[2]
        if self.command == "PUT":
            file.write_bytes(self.body)
        return 200, headers, file.read_bytes() if self.command == "GET" else b"{}"

    def log_message(self, *_):
        pass


context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(ROOT / "tls.pem", ROOT / "tls.key")
secure, plain = (http.server.ThreadingHTTPServer(("203.0.113.10", port), Handler) for port in (443, 80))
secure.socket = context.wrap_socket(secure.socket, server_side=True)
threading.Thread(target=plain.serve_forever, daemon=True).start()
print("ready", flush=True)
secure.serve_forever()
