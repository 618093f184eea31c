"""An HTTPS server for the proxy's tests. It takes a certificate and its key, and prints its port."""
import http.server
import ssl
import sys


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_PUT(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        body = f"{self.headers['Host']} {self.path} ".encode() + body
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % len(body) + body)

    def do_GET(self):
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\nno length")
        self.close_connection = True
        if self.path == "/whole":
            self.connection.unwrap()


context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(sys.argv[1], sys.argv[2])
server = http.server.ThreadingHTTPServer(("203.0.113.10", 0), Handler)
server.socket = context.wrap_socket(server.socket, server_side=True)
print(server.server_port, flush=True)
server.serve_forever()
