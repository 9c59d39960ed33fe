"""A web site and a search endpoint on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

TIDES = "<title>Tides</title><script>var x = 1</script><p>High water is at <b>06:40</b>.</p>"


def page(body, content_type="text/html"):
    return 200, {"Content-Type": content_type}, body


def redirect(to):
    return 302, {"Location": to}, ""


def data(body, status=200):
    return status, {"Content-Type": "application/json"}, json.dumps(body)


class StandInWeb:
    """`pages` holds a status, headers and body for each path, or a list of them to give in turn."""

    def __init__(self):
        self.requests = []
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                url = urlsplit(self.path)
                posted = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                sent = dict(parse_qsl(url.query)) | json.loads(posted or "{}")
                stand_in.requests.append({"path": url.path, "sent": sent, "headers": dict(self.headers)})
                reply = stand_in.pages.get(url.path, (404, {}, ""))
                status, headers, body = reply.pop(0) if isinstance(reply, list) else reply
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body.encode() if isinstance(body, str) else body)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port
        self.host = f"127.0.0.1:{self.port}"
        self.url = f"http://{self.host}"
        found = {"url": f"{self.url}/tides", "title": "Tides", "content": "The week's tide table"}
        self.pages = {"/tides": page(TIDES), "/search": data({"results": [found], "unresponsive_engines": []})}

    @property
    def settings(self):
        """The config's `network` section."""
        return {"allow_hosts": [self.host], "search": {"url": f"{self.url}/search"}}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
