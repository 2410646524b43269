"""The template tags that draw a character: its sheet, and its face."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from django import template
from django.http import Http404
from django.template.loader import render_to_string
from django.urls import reverse

from characters.models import Character
from rulesets.engine.sheet import Audience, Line, Sheet

register = template.Library()


@dataclass(slots=True)
class RolledLine(Line):
    """A line that a tap rolls. The sheet's own tags draw it as a button, so a game's template need not know."""

    tap: str = ""

    @classmethod
    def of(cls, line: Line, tap: str) -> "RolledLine":
        return cls(**{field.name: getattr(line, field.name) for field in fields(line)}, tap=tap)


@register.simple_tag
def sheet_of(
    character: Character,
    viewer: Audience,
    share_code: str = "",
    alongside: bool = False,
    taps: Mapping[str, str] | None = None,
) -> str:
    """The sheet as this viewer may see it, or as the holder of its public link does.

    `alongside` has htmx swap it in beside whatever it asked for. `taps` makes it a tab of the live sheet, and has what
    a tap sends, by the line's key.
    """
    sheet = character.sheet_for(viewer)
    if taps is not None:
        lines = (line for line in sheet.lines if line.part != "gear")
        sheet = Sheet(tuple(RolledLine.of(line, taps[line.key]) if line.key in taps else line for line in lines))
    context = {"game": character.game, "sheet": sheet, "alongside": alongside, "live": taps is not None}
    context["name"] = character.name
    prefix, key = ("shared-", share_code) if share_code else ("", character.pk)
    context["why"] = reverse(f"{prefix}why", args=[key])
    if not share_code:
        context["finder"] = reverse("page-named", args=[character.campaign_id])
    if character.portrait_tag:
        context["portrait"] = f"{reverse(f'{prefix}portrait', args=[key])}?{character.portrait_tag}"
    return render_to_string(character.game.sheet_template, context)


def explained_line(character: Character, viewer: Audience, key: str) -> Line:
    line = character.sheet_for(viewer).line.get(key)
    if not line:
        raise Http404
    return line if character.campaign.game_is_missing else character.game.meanings.added_to(line)


@register.inclusion_tag("characters/core/face.html")
def face(character: Character) -> dict[str, Any]:
    """Its portrait in a ring, or else its initial."""
    return {"character": character}
