"""What waits for a member. The home page, the desk, a character's pages and the reminders all show this list."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Q
from django.urls import reverse

from campaigns.models import Campaign, Member
from characters.building.attempts import UNFINISHED, attempts_left
from characters.core.sheets import fresh
from characters.kin.pages import ProposedTie, open_proposals
from characters.models import Character, Entry, State, Status
from characters.play.calls import OpenCall, open_calls
from rulesets.engine.outlook import UNDER_REVISION
from rulesets.engine.sheet import Audience


@dataclass(frozen=True)
class Move:
    # What to do, in words that can follow "please" and that hold no secret.
    task: str
    # The path of the page on which it is done, and the word for its button.
    link: str
    button: str
    campaign: Campaign
    character: Character | None = None
    why: str = ""
    # Set if it can be answered where it is listed.
    proposal: ProposedTie | None = None
    asker: Member | None = None
    # The live sheet asks for it with buttons of its own.
    prompted: bool = False
    # The whole party can see that it waits.
    in_the_open: bool = False


def waiting_for(member: Member, character: Character | None = None) -> list[Move]:
    """All that waits for a member in their campaign, or only what concerns one character."""
    return Moves(member.campaign).of(member, character)


class Moves:
    """The moves of one campaign, found in a fixed number of queries however many members ask."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def of(self, member: Member, only: Character | None = None) -> list[Move]:
        if not member.may_write:
            return []
        characters = [only] if only else self._concerning(member)
        moves = []
        for character in characters:
            if character.shelved or character.state == State.ABANDONED:
                continue
            if character.owner_id == member.user_id:
                moves += self.for_its_player(character)
            if member.is_gm:
                moves += self.for_the_gm(character)
        if not only and self._may_begin(member, characters):
            moves.append(self.beginning)
        if not only:
            moves += self._jobs(member)
        return moves

    def _concerning(self, member: Member) -> list[Character]:
        characters = self.campaign.characters.filter(shelved=False).exclude(state=State.ABANDONED)
        if not member.is_gm:
            characters = characters.filter(Q(owner=member.user_id) | Q(wanted_by=member.user_id))
        # A campaign can have hundreds of hidden NPCs, for which nothing waits.
        characters = characters.exclude(hidden=True, state=State.APPROVED, owes=[], urgent=[])
        return [fresh(character) for character in characters.select_related("owner").defer("derived")]

    def _jobs(self, member: Member) -> list[Move]:
        ended = member.jobs.filter(seen=False).exclude(outcome="").defer("state")
        return [
            Move("see what came of it", job.get_absolute_url(), "Open", self.campaign, why=f"{job}: {job.outcome}")
            for job in ended
            if member.is_gm
        ]

    def _may_begin(self, member: Member, characters: list[Character]) -> bool:
        seated = any(character.state in UNFINISHED or not character.fate for character in characters)
        return not (member.is_gm or seated) and attempts_left(self.campaign, member.user) > 0

    @cached_property
    def beginning(self) -> Move:
        kept = self.campaign.characters.filter(wanted_by=None, shelved=False, fate="").exclude(seat="")
        link = self.campaign.get_absolute_url()
        if kept.exists():
            task = "take the seat that was kept for you, or start your character"
            return Move(task, link, "Choose", self.campaign, in_the_open=True)
        return Move("start your character", link, "Begin", self.campaign, in_the_open=True)

    def for_its_player(self, character: Character) -> list[Move]:
        """What the character's player must do or, if it has none, the GM."""
        moves = [replace(self._in_steps(character), in_the_open=True)] if character.editable else []
        moves += [self._answer(proposal) for proposal in self._proposals if proposal.character == character]
        if character.in_play:
            moves += self._at_the_table(character)
            debts = [debt.words for debt in character.debts if debt.audience <= Audience.OWNER]
            if debts:
                why = f"{' '.join(debts)} Make it good in play, or have the GM adjust it or undo the entry."
                link = character.get_absolute_url()
                moves.append(self._move(character, "settle what the sheet owes", link, "Settle", why))
        return moves

    def _at_the_table(self, character: Character) -> list[Move]:
        moves = []
        for action in character.urgent:
            link = reverse("act", args=[character.pk, action["key"]])
            moves.append(self._move(character, "take your turn", link, action["title"]))
        for called in self._calls:
            if called.waits_for(character):
                link = character.get_absolute_url()
                moves.append(self._move(character, "make a roll", link, "Roll", f"The GM calls for {called.call}."))
        return [replace(move, prompted=True) for move in moves]

    def _in_steps(self, character: Character) -> Move:
        link = reverse("build", args=[character.pk])
        whose = "your" if character.owner_id else "this"
        to_redo = next((debt for debt in character.debts if debt.key == UNDER_REVISION), None)
        if to_redo:
            return self._move(character, f"revise {whose} character", link, "Continue", to_redo.words)
        if character.at_step:
            why = f"At {character.at_step}, step {character.steps_done + 1} of {character.steps_in_all}."
            return self._move(character, f"finish {whose} character", link, "Continue", why)
        if character.state == State.RETURNED:
            return self._move(character, f"revise {whose} character", link, "Continue", "The GM has sent it back.")
        return self._move(character, f"submit {whose} character", link, "Continue", "Every step is done.")

    def _answer(self, proposal: ProposedTie) -> Move:
        character = proposal.character
        task = f"answer the tie proposed with {proposal.other.known_as}"
        link = reverse("ties", args=[character.pk])
        return Move(
            task, link, "Ties", self.campaign, character, proposal.why_full, proposal=proposal, in_the_open=True
        )

    def for_the_gm(self, character: Character) -> list[Move]:
        review = reverse("review", args=[character.pk])
        moves = []
        if character.wanted_by_id:
            moves.append(self._give_seat(character))
        if character.state == State.SUBMITTED:
            moves.append(replace(self._move(character, "review the sheet", review, "Review"), in_the_open=True))
        elif character.open_claims:
            moves.append(self._move(character, "judge what its file claims", review, "Review"))
        for petition in character.petitions:
            moves.append(self._move(character, "give a ruling", review, "Rule", f"{petition}."))
        for entry in self._requests:
            if entry.character_id == character.pk:
                link = reverse("log", args=[self.campaign.pk])
                moves.append(self._move(character, "decide on a request", link, "Decide", entry.text))
        return moves if character.owner_id else moves + self.for_its_player(character)

    def _give_seat(self, character: Character) -> Move:
        asker = self.campaign.members.select_related("user").get(user=character.wanted_by_id)
        why = f"{asker} says that the seat kept for {character.seat} is theirs."
        link = reverse("tools", args=[character.pk], fragment="hand")
        return Move("hand over a kept seat", link, "Hand over", self.campaign, character, why, asker=asker)

    def _move(self, character: Character, task: str, link: str, button: str, why: str = "") -> Move:
        return Move(task, link, button, self.campaign, character, why)

    @cached_property
    def _proposals(self) -> list[ProposedTie]:
        return open_proposals(self.campaign)

    @cached_property
    def _calls(self) -> list[OpenCall]:
        return open_calls(self.campaign)

    @cached_property
    def _requests(self) -> list[Entry]:
        return list(self.campaign.entries.filter(status=Status.WAITING, part=0).order_by())
