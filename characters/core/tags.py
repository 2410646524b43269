"""The template tag that draws a character's sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from django import template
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
    portrait_url: str = "",
    alongside: bool = False,
    taps: Mapping[str, str] | None = None,
) -> str:
    """The sheet as this viewer may see it.

    `alongside` has htmx swap it in beside whatever it asked for. `taps` has what a tap sends, by the line's key.
    """
    sheet = character.game.meanings.added_to(character.sheet_for(viewer))
    if taps:
        sheet = Sheet(tuple(RolledLine.of(line, taps[line.key]) if line.key in taps else line for line in sheet.lines))
    context = {"game": character.game, "sheet": sheet, "audience": viewer, "alongside": alongside}
    if character.portrait_tag:
        url = portrait_url or reverse("portrait", args=[character.pk])
        context["portrait"] = f"{url}?{character.portrait_tag}"
    return render_to_string(character.game.sheet_template, context)
