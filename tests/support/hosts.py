"""A local server that behaves like the hosts that people use."""

import contextlib
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host:
    """Change its fields at any time."""

    def __init__(self):
        self.address = ""
        self.folder = None
        self.max_age = None
        self.added_to_pages = b""
        self.status = None  # For every request.
        self.sign_in_page = None  # Every other path redirects to it.
        self.fallback = None  # The page that a single-page app gives for any unknown path.
        self.stale = {}  # For a path, the folder that an out-of-date cache answers from.


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, self.path.split("?")[0][1:] or "index.html"
        if host.sign_in_page not in (None, path):
            self.send_response(302)
            self.send_header("Location", f"/{host.sign_in_page}")
            self.end_headers()
            return
        file = host.stale.get(path, host.folder) / path
        if not file.is_file() and host.fallback:
            file = host.folder / host.fallback
        if host.status or not file.is_file():
            self.send_error(host.status or 404)
            return
        data = file.read_bytes()
        if file.suffix == ".html":
            data = data.replace(b"<body>", b"<body>" + host.added_to_pages)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(data)))
        if host.max_age:
            self.send_header("Cache-Control", f"max-age={host.max_age}")
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def hosting():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.host = Host()
        server.host.address = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server.host
        server.shutdown()
