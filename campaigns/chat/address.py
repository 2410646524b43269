"""Reading a webhook's address. Only its id and token are kept, so nothing that a GM types can choose the host."""

import re

_WEBHOOK = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks/"
    r"(?P<hook>\d{17,20}/[\w-]{20,120})/?(?P<thread>\?thread_id=\d{17,20})?",
    re.ASCII,
)


def webhook_path(address: str) -> str | None:
    """What follows /webhooks/ in one of Discord's webhook addresses, or None if this is not one."""
    webhook = _WEBHOOK.fullmatch(address.strip())
    return webhook["hook"] + (webhook["thread"] or "") if webhook else None
