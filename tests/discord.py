"""A stand-in for Discord on loopback, written from its documentation: webhooks, and OAuth2."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit

HOOK = "123456789012345678/" + "s3cr3t-T0ken_" * 5
ADDRESS = f"https://discord.com/api/webhooks/{HOOK}"
OTHER_HOOK = "876543210987654321/" + "an0ther-T0ken" * 5
OTHER_ADDRESS = f"https://discord.com/api/webhooks/{OTHER_HOOK}"
CODE = "a-one-time-code"

RATE_LIMITED = (
    429,
    {"message": "You are being rate limited.", "retry_after": 6.5, "global": False},
    {"Retry-After": "7"},
)
BROKEN = (502, {"message": "Bad Gateway"}, {})
DELETED = (404, {"message": "Unknown Webhook", "code": 10015}, {})
FORBIDDEN = (403, {"message": "Missing Permissions", "code": 50013}, {})
_NO_MESSAGE = (404, {"message": "Unknown Message", "code": 10008}, {})
_ARCHIVED = (400, {"message": "Thread is archived", "code": 50083}, {})
_BLOCKED = (400, {"message": "Message was blocked by automatic moderation", "code": 200000}, {})
_INVALID = (400, {"message": "Invalid Form Body", "code": 50035}, {})
# How many posts a bucket takes before it must be waited for.
_BUCKET = 5


class Discord(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        # By the webhook, the thread and the message's id.
        self.posts = {}
        self.ids = count(1)
        self.paths = []
        self.user_agent = ""
        # The next calls get these answers, in turn. A function is called instead, and the call then goes unanswered.
        self.troubles = []
        self.blocked_word = None
        self.is_archived = False
        self.user = {"id": "80351110224678912", "username": "nelly", "email": "nelly@example.org", "verified": True}

    @property
    def messages(self):
        return list(self.posts.values())

    @property
    def lines(self):
        return [line for message in self.messages for line in message["embeds"][0]["description"].split("\n")]

    def answer(self, method, path, message):
        if self.troubles:
            trouble = self.troubles.pop(0)
            return trouble() if callable(trouble) else trouble
        url = urlsplit(path)
        query = parse_qs(url.query)
        hook, _, message_id = url.path.removeprefix("/api/v10/webhooks/").partition("/messages/")
        if hook not in (HOOK, OTHER_HOOK):
            return DELETED
        key = (hook, query.get("thread_id", [""])[0], message_id or str(next(self.ids)))
        if method != "POST" and key not in self.posts:
            return _NO_MESSAGE
        if method == "DELETE":
            del self.posts[key]
            return 204, None, {}
        if refusal := self._refusal(method, [embed["description"] for embed in message.get("embeds", [])]):
            return refusal
        self.posts[key] = message
        headers = {"X-RateLimit-Remaining": str(-len(self.posts) % _BUCKET), "X-RateLimit-Reset-After": "3.5"}
        is_silent = method == "POST" and query.get("wait") != ["true"]
        return (204, None, headers) if is_silent else (200, {"id": key[2]}, headers)

    def _refusal(self, method, texts):
        lengths = [len(text) for text in texts]
        if not 0 < len(lengths) <= 10 or not 0 < max(lengths) <= 4_096 or sum(lengths) > 6_000:
            return _INVALID
        if self.blocked_word and self.blocked_word in "".join(texts):
            return _BLOCKED
        return _ARCHIVED if method == "PATCH" and self.is_archived else None


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.paths.append(self.path)
        self.server.user_agent = self.headers["User-Agent"]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if self.path != "/api/oauth2/token":
            answer = self.server.answer(self.command, self.path, json.loads(body or "{}"))
        elif parse_qs(body).get("code") == [CODE]:
            answer = 200, {"access_token": "granted", "token_type": "Bearer", "scope": "identify"}, {}
        else:
            answer = 400, {"error": "invalid_grant"}, {}
        if answer:
            self._send(*answer)

    do_PATCH = do_DELETE = do_POST

    def do_GET(self):
        self.server.paths.append(self.path)
        if self.path == "/api/users/@me" and self.headers["Authorization"] == "Bearer granted":
            self._send(200, self.server.user, {})
        else:
            self._send(401, {"message": "401: Unauthorized", "code": 0}, {})

    def _send(self, status, content, headers):
        body = b"" if content is None else json.dumps(content).encode()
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
