"""A button of the live screens, and a link to an action's form."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from characters.models import Holder
from rulesets.engine.actions.actors import Kind
from rulesets.engine.taps import Tap


class Button(NamedTuple):
    label: str
    tap: Tap


def form_of(holder: Holder, action: str, /, **answers: str | int) -> str:
    """The path of its form, with these answers filled in."""
    if holder.kind == Kind.CHARACTER:
        path = reverse("act", args=[holder.pk, action])
    elif holder.kind == Kind.PARTY:
        path = reverse("act-for-party", args=[holder.pk, action])
    else:
        path = reverse("act-for-other", args=[holder.campaign_id, holder.pk, action])
    return f"{path}?{urlencode({f'q.{key}': answer for key, answer in answers.items()})}" if answers else path


def form_about(holder: Holder, action: str, given: Mapping[str, str | int], **answers: str | int) -> str:
    """The same, where the `given` answers are settled, and so only named in its heading."""
    path = form_of(holder, action, **{**answers, **given})
    return f"{path}&{urlencode({'given': list(given)}, doseq=True)}" if given else path


def with_next(path: str, back: str) -> str:
    return f"{path}{'&' if '?' in path else '?'}{urlencode({'next': back})}"
