"""One call to a Discord webhook, and what came of it. The address is a secret, so nothing here logs."""

import asyncio
from dataclasses import dataclass
from enum import Enum, auto
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from django.conf import settings

if TYPE_CHECKING:
    import httpx

# Of an embed's description. Discord allows 4,096 characters, and a shorter post reads better.
LONGEST_POST = 2_000
# For the whole call. A timeout on each read would let a slow answer trickle in for ever.
SECONDS_TO_ANSWER = 10
_COLOUR = 0x922A1C
_LONGEST_WAIT = 60 * 60


class Result(Enum):
    DONE = auto()
    # Discord is away or busy.
    LATER = auto()
    # It will not take this message, but may take others.
    MESSAGE_REFUSED = auto()
    # It will take nothing until someone mends the cause.
    REFUSED = auto()
    WEBHOOK_GONE = auto()


@dataclass(frozen=True)
class Answer:
    result: Result
    fault: str = ""
    # How many seconds Discord asks for before the next call.
    wait: float = 0
    message_id: str = ""


_DELETED = (Result.WEBHOOK_GONE, "The webhook has been deleted in Discord.")
_BY_AUTOMOD = (Result.MESSAGE_REFUSED, "The server’s AutoMod blocked a post, which was left out.")
# By the code in Discord's answer, which says more than its status.
_ERRORS = {
    10003: (Result.REFUSED, "Discord knows no such channel or thread."),
    # Someone has deleted the message that was to be changed, which leaves nothing to do.
    10008: (Result.DONE, ""),
    10015: _DELETED,
    30046: (Result.LATER, "Discord has asked for a pause."),
    50027: _DELETED,
    160005: (Result.REFUSED, "The thread is locked in Discord."),
    200000: _BY_AUTOMOD,
    200001: _BY_AUTOMOD,
    220001: (Result.REFUSED, "The channel is a forum, so the address needs a thread_id."),
    240000: (Result.MESSAGE_REFUSED, "Discord’s filter of links blocked a post, which was left out."),
}


def post(path: str, text: str) -> Answer:
    # Without `wait`, Discord gives no id, and reports success even for a message that it has not saved.
    return _call("POST", f"{path}{'&' if '?' in path else '?'}wait=true", _message(text))


def edit(path: str, message_id: str, text: str) -> Answer:
    return _call("PATCH", _path_of_message(path, message_id), _message(text))


def delete(path: str, message_id: str) -> Answer:
    return _call("DELETE", _path_of_message(path, message_id), None)


def _path_of_message(path: str, message_id: str) -> str:
    hook, mark, thread = path.partition("?")
    return f"{hook}/messages/{message_id}{mark}{thread}"


def _message(text: str) -> dict[str, Any]:
    return {"embeds": [{"description": text, "color": _COLOUR}], "allowed_mentions": {"parse": []}}


def _call(method: str, path: str, message: dict[str, Any] | None) -> Answer:
    # Imported here, since only a worker that has something to post needs it.
    import httpx

    # Discord asks for the caller's address. Kinroll has no home page, so this is the site's own.
    headers = {"User-Agent": f"DiscordBot ({settings.PUBLIC_URL or 'http://localhost'}, {version('kinroll')})"}

    async def request() -> httpx.Response:
        async with httpx.AsyncClient(headers=headers, timeout=None, follow_redirects=False) as client:
            return await client.request(method, f"{settings.DISCORD_URL}/api/v10/webhooks/{path}", json=message)

    try:
        response = asyncio.run(asyncio.wait_for(request(), SECONDS_TO_ANSWER))
    except (httpx.HTTPError, OSError):
        return Answer(Result.LATER, "Discord could not be reached.")
    return _answer_to(response)


def _answer_to(response: "httpx.Response") -> Answer:
    status = response.status_code
    headers = response.headers
    content = _content_of(response)
    wait = _seconds(headers.get("X-RateLimit-Reset-After")) if headers.get("X-RateLimit-Remaining") == "0" else 0
    if response.is_success:
        message_id = str(content.get("id"))
        return Answer(Result.DONE, wait=wait, message_id=message_id if message_id.isdecimal() else "")
    if status == 429:
        wait = _seconds(headers.get("Retry-After") or content.get("retry_after")) or wait
        return Answer(Result.LATER, "Discord has asked for a pause.", wait)
    code = content.get("code")
    if isinstance(code, int) and code in _ERRORS:
        return Answer(*_ERRORS[code], wait)
    if status in (400, 413):
        return Answer(Result.MESSAGE_REFUSED, "Discord refused a post, which was left out.", wait)
    result = Result.LATER if response.is_server_error or status == 408 else Result.REFUSED
    return Answer(result, f"Discord answered with the status {status}.", wait)


def _content_of(response: "httpx.Response") -> dict[str, Any]:
    """A proxy on the way may answer with a page instead."""
    try:
        content = response.json()
    except ValueError:
        return {}
    return content if isinstance(content, dict) else {}


def _seconds(value: object) -> float:
    try:
        seconds = float(str(value))
    except ValueError:
        return 0
    return min(seconds, _LONGEST_WAIT) if seconds > 0 else 0
