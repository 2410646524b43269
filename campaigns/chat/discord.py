"""One call to Discord's Execute Webhook, and what came of it. The address is a secret, so nothing here logs."""

from dataclasses import dataclass
from importlib.metadata import version

import httpx
from django.conf import settings

# Of an embed's description. Discord allows 4,096 characters, and a shorter post reads better.
LONGEST_POST = 2_000
SECONDS_TO_ANSWER = 10
_COLOUR = 0x922A1C
_LONGEST_WAIT = 60 * 60


@dataclass(frozen=True)
class Answer:
    posted: bool = False
    # How many seconds Discord asks for before the next call.
    wait: float = 0
    fault: str = ""
    # Trying again will never help.
    for_good: bool = False


def execute(path: str, text: str) -> Answer:
    url = httpx.URL(f"{settings.DISCORD_URL}/api/v10/webhooks/{path}")
    message = {"embeds": [{"description": text, "color": _COLOUR}], "allowed_mentions": {"parse": []}}
    try:
        response = httpx.post(
            # Without `wait`, Discord reports success even for a message that it has not saved.
            url.copy_add_param("wait", "true"),
            json=message,
            headers={"User-Agent": f"Kinroll/{version('kinroll')}"},
            timeout=SECONDS_TO_ANSWER,
            follow_redirects=False,
        )
    except httpx.HTTPError:
        return Answer(fault="Discord could not be reached.")
    return _answer_to(response)


def _answer_to(response: httpx.Response) -> Answer:
    status = response.status_code
    if response.is_success:
        is_the_last = response.headers.get("X-RateLimit-Remaining") == "0"
        return Answer(posted=True, wait=_seconds(response, "X-RateLimit-Reset-After") if is_the_last else 0)
    if status == 429:
        return Answer(wait=_seconds(response, "Retry-After"), fault="Discord has asked for a pause.")
    if status in (401, 404):
        return Answer(fault="The webhook has been deleted in Discord.", for_good=True)
    if status == 400:
        return Answer(fault="Discord refuses the posts. In a forum, the address needs a thread_id.", for_good=True)
    return Answer(fault=f"Discord answered with the status {status}.")


def _seconds(response: httpx.Response, header: str) -> float:
    try:
        seconds = float(response.headers.get(header, ""))
    except ValueError:
        return 0
    return min(seconds, _LONGEST_WAIT) if seconds > 0 else 0
