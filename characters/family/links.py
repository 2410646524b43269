"""An heir's birthright as a kind of link. A grant holds it, so that it stays as it was when the heir was approved."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from accounts.models import User
from campaigns.models import Member
from characters.core.links import LinkKind
from characters.models import Character
from rulesets.engine.family import FAMILY
from rulesets.engine.game import Game
from rulesets.engine.inputs import Grant, GrantKind

from .shares import Shares, follow_change, grant_birthright
from .tree import Tree
from .undoing import take_back


class FamilyLinks(LinkKind):
    key = FAMILY

    def used_by(self, game: Game[Any]) -> bool:
        return True

    def values(self, character: Character, grants: Sequence[Grant]) -> dict[str, Any] | None:
        # An imported heir's counts while it waits for the GM, since its steps rest on it.
        claimed = [Grant(**claim["grant"]) for claim in character.claims if "grant" in claim]
        return next((grant.data for grant in (*grants, *claimed) if grant.kind == GrantKind.FAMILY), None)

    def follow_beginning(self, character: Character, by: User) -> None:
        member = character.campaign.members.get(user=by)
        character.choices.create(key="name", value=character.page.title)
        grant_birthright(member, Shares(Tree(character.campaign, also=[character.page.pk])), character)
        follow_change(member)

    def follow_undo(self, member: Member, actions: Collection[UUID]) -> None:
        if member.campaign.family_writes and take_back(member.campaign, actions):
            follow_change(member)
