"""The whole tree, for paper."""

from django.template.loader import render_to_string

from campaigns.models import Campaign
from common.refusals import Refused
from rulesets.printing import Poster, look_on_paper

from . import portraits
from .drawing import Drawing
from .tree import Tree

# A name can hold these two, and XML cannot.
_NOT_XML = dict.fromkeys([0xFFFE, 0xFFFF])


def look_of(campaign: Campaign) -> str:
    if campaign.game_is_missing:
        raise Refused(campaign.why_unplayable)
    return look_on_paper(campaign.game)


def poster_of(tree: Tree) -> Poster:
    drawing = Drawing(tree, tree.shown, portraits.embedded(tree, tree.shown))
    svg = render_to_string("characters/family/tree.svg", {"drawing": drawing}).translate(_NOT_XML)
    key = [
        (render_to_string("characters/family/tree.svg#sample", {"style": each}), each.meaning) for each in drawing.key
    ]
    year = tree.campaign.year
    caption = "The family tree" if year is None else f"The family tree in the year {year}"
    return Poster(tree.campaign.name, caption, svg, drawing.width, drawing.height, key, drawing.notes)
