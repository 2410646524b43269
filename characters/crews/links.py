"""Crews as a kind of link."""

from collections.abc import Sequence
from typing import Any

from accounts.models import User
from characters.core.links import LinkKind
from characters.models import Character
from rulesets.engine.game import Game
from rulesets.engine.inputs import Grant

from .writes import sign_off


class CrewLinks(LinkKind):
    key = "crews"

    def used_by(self, game: Game[Any]) -> bool:
        return game.crews is not None

    def values(self, character: Character, grants: Sequence[Grant]) -> dict[str, Any]:
        """Every crew of the campaign by its key, since the character may yet join any of them."""
        # A hidden NPC is in no crew, and keeps its own answers whatever its crew is called.
        if character.hidden:
            return {}
        aboard = character.campaign.characters.exclude(crew=None).select_related("crew")
        crews: dict[str, Any] = {}
        for mate in aboard.only("name", "campaign", "crew"):
            crew = mate.crew
            assert crew
            if crew.key not in crews:
                founded_it = crew.founder_id == character.pk
                crews[crew.key] = {"name": crew.name, "answers": crew.answers, "founder": founded_it, "mates": []}
            if mate != character:
                crews[crew.key]["mates"].append(mate.name)
        return crews

    def follow_leaving(self, character: Character, by: User) -> None:
        sign_off(character)
