"""A stand-in for Discord on loopback, written from its documentation: Execute Webhook, and OAuth2."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

HOOK = "123456789012345678/" + "s3cr3t-T0ken_" * 5
ADDRESS = f"https://discord.com/api/webhooks/{HOOK}"
CODE = "a-one-time-code"

RATE_LIMITED = (
    429,
    {"message": "You are being rate limited.", "retry_after": 6.5, "global": False},
    {"Retry-After": "7"},
)
BROKEN = (502, {"message": "Bad Gateway"}, {})
DELETED = (404, {"message": "Unknown Webhook", "code": 10015}, {})
_INVALID = (400, {"message": "Invalid Form Body", "code": 50035}, {})
# How many posts a bucket takes before it must be waited for.
_BUCKET = 5


class Discord(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.messages = []
        self.paths = []
        # The next calls get these answers, in turn. A function is called instead, and the call then goes unanswered.
        self.troubles = []
        self.user = {"id": "80351110224678912", "username": "nelly", "email": "nelly@example.org", "verified": True}

    @property
    def lines(self):
        return [line for message in self.messages for line in message["embeds"][0]["description"].split("\n")]

    def execute(self, path, message):
        if self.troubles:
            trouble = self.troubles.pop(0)
            return trouble() if callable(trouble) else trouble
        if urlsplit(path).path != f"/api/v10/webhooks/{HOOK}":
            return DELETED
        lengths = [len(embed["description"]) for embed in message.get("embeds", [])]
        if not 0 < len(lengths) <= 10 or max(lengths) > 4_096 or sum(lengths) > 6_000:
            return _INVALID
        self.messages.append(message)
        remaining = -len(self.messages) % _BUCKET
        return 200, {"id": "1"}, {"X-RateLimit-Remaining": str(remaining), "X-RateLimit-Reset-After": "3.5"}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.paths.append(self.path)
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path != "/api/oauth2/token":
            answer = self.server.execute(self.path, json.loads(body))
        elif parse_qs(body).get("code") == [CODE]:
            answer = 200, {"access_token": "granted", "token_type": "Bearer", "scope": "identify"}, {}
        else:
            answer = 400, {"error": "invalid_grant"}, {}
        if answer:
            self._send(*answer)

    def do_GET(self):
        self.server.paths.append(self.path)
        if self.path == "/api/users/@me" and self.headers["Authorization"] == "Bearer granted":
            self._send(200, self.server.user, {})
        else:
            self._send(401, {"message": "401: Unauthorized", "code": 0}, {})

    def _send(self, status, content, headers):
        body = json.dumps(content).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Type": "application/json", "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def serving():
    with Discord() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def allow_logging_in(settings):
    app = {"client_id": "kinroll", "secret": "hush"}
    settings.DISCORD_LOGIN = True
    settings.SOCIALACCOUNT_PROVIDERS = {"discord": settings.SOCIALACCOUNT_PROVIDERS["discord"] | {"APPS": [app]}}
