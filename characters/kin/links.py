"""Ties as a kind of link."""

from collections.abc import Sequence
from typing import Any

from accounts.models import User
from characters.core.links import LinkKind
from characters.core.locking import read_again
from characters.core.sheets import rebuild
from characters.models import Character, Tie
from common.refusals import Refused
from rulesets.engine.game import Game
from rulesets.engine.inputs import Grant, GrantKind, Inputs

from .ties import cost_of_ending, ties_of
from .writes import end_all_ties


class TieLinks(LinkKind):
    key = "ties"

    def used_by(self, game: Game[Any]) -> bool:
        return game.kinship is not None

    def values(self, character: Character, grants: Sequence[Grant]) -> list[dict[str, Any]]:
        imported = [grant.data for grant in grants if grant.kind == GrantKind.TIE]
        # An imported tie counts while it waits for the GM, so that what its points bought is not lost meanwhile.
        claimed = [claim["grant"] for claim in character.claims if "grant" in claim]
        imported += [grant["data"] for grant in claimed if grant["kind"] == GrantKind.TIE]
        if not character.lineage:
            return imported
        own = [_as_link(tie, character) for tie in ties_of(character) if tie.counts_for(character)]
        return own + imported

    def follow_leaving(self, character: Character, by: User) -> None:
        end_all_ties(character, by)

    def cost_of_leaving(self, character: Character) -> list[str]:
        return [cost_of_ending(tie, tie.other(character)) for tie in ties_of(character).filter(ended=False)]

    def follow_rename(self, character: Character) -> None:
        # Relatives' sheets show this name, so rebuild them.
        for tie in ties_of(character):
            relative = read_again(character.campaign, tie.other(character))
            rebuild(relative)

    def follow_rolls(self, character: Character, inputs: Inputs) -> None:
        assert character.game.kinship
        lineage = list(character.game.kinship.lineage_in(inputs))
        if character.copied_in and lineage != character.lineage and ties_of(character).filter(ended=False).exists():
            raise Refused("A tie rests on these dice. End it before you change them.")
        character.lineage = lineage


def _lineage_key(character: Character) -> str:
    assert character.game.kinship
    return character.game.kinship.roll


def _as_link(tie: Tie, character: Character) -> dict[str, Any]:
    relative = tie.other(character)
    link = {
        "id": str(tie.pk),
        "name": relative.known_as,
        _lineage_key(character): tie.lineage_of(relative),
        "face": tie.face,
        "allowed": tie.exempt_for(character),
        "ended": tie.ended,
    }
    if str(character.pk) in tie.kept_points:
        link["points"] = tie.kept_points[str(character.pk)]
    return link
