"""Reading a webhook's address. Only its id and token are kept, so nothing that a GM types can choose the host."""

import re
from urllib.parse import parse_qs

_WEBHOOK = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks/"
    r"(?P<hook>\d{17,20}/[\w-]{20,120})/?(?:\?(?P<query>[^\s?]*))?",
    re.ASCII,
)
_ID = re.compile(r"\d{17,20}", re.ASCII)


def webhook_path(address: str) -> str | None:
    """What follows /webhooks/ in one of Discord's webhook addresses, or None if this is not one."""
    # In Discord, angle brackets keep an address from being previewed, and they are copied with it.
    webhook = _WEBHOOK.fullmatch(address.strip().removeprefix("<").removesuffix(">").strip())
    if not webhook:
        return None
    match parse_qs(webhook["query"] or "", keep_blank_values=True).get("thread_id"):
        case None:
            return webhook["hook"]
        case [thread] if _ID.fullmatch(thread):
            return f"{webhook['hook']}?thread_id={thread}"
        case _:
            # Without its thread, the posts would go to a channel that was not meant.
            return None
