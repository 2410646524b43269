"""Doing the worker's part in posting, and reading the channel."""

import re

from django.utils import timezone

from campaigns.chat.delivery import deliver, due
from campaigns.models import Webhook
from tests.factories import act


def after_the_wait():
    """Make each webhook's next call, as if its time had come. Returns whether any had one to make."""
    Webhook.objects.update(not_before=timezone.now())
    hooks = list(due())
    for hook in hooks:
        deliver(hook.pk)
    return bool(hooks)


def deliver_all():
    assert not all(after_the_wait() for _ in range(30))


def seconds_to_wait():
    return round((Webhook.objects.get().not_before - timezone.now()).total_seconds())


def as_read(lines):
    """The lines as Discord shows them, without their links."""
    return [re.sub(r"\\(.)|\*\*| · \[\w+( \w+)?\]\(\S+\)", lambda sign: sign[1] or "", line) for line in lines]


def roll(person, character, why, **answers):
    """Returns the action's id."""
    act(person, character, "throw", dice="d1", why=f"«{why}»", **answers)
    return character.entries.latest("pk").action


def reasons(channel):
    """Why each roll that the channel now shows was made."""
    return re.findall("«(.*?)»", "\n".join(channel.lines))
