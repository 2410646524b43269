"""What waits for a member. The home page, the desk, a character's pages and the reminders all show this list."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.db.models import F, Q
from django.urls import reverse

from campaigns.models import Campaign, Job, Member
from characters.building.attempts import UNFINISHED, attempts_left_in
from characters.core.sheets import fresh
from characters.family.year import Year
from characters.kin.pages import ProposedTie, open_proposals
from characters.models import Bond, Character, Entry, Page, Readers, State, Status
from characters.play.calls import OpenCall, open_calls
from rulesets.engine.outlooks.outlook import UNDER_REVISION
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
    bond: Bond | None = None
    # The live sheet asks for it with buttons of its own.
    prompted: bool = False
    # The whole party can see that it waits.
    in_the_open: bool = False


def waiting_for(member: Member, character: Character | None = None) -> list[Move]:
    """All that waits for a member in their campaign, or only what concerns one character."""
    moves = Moves([member.campaign])
    return moves.about(character, member) if character else moves.of(member)


class Moves:
    """The moves of some campaigns, found in a fixed number of queries however many campaigns there are."""

    def __init__(self, campaigns: Iterable[Campaign]) -> None:
        self._campaigns = {campaign.pk: campaign for campaign in campaigns}
        self._years = {pk: Year(campaign) for pk, campaign in self._campaigns.items()}

    def of(self, *memberships: Member) -> list[Move]:
        """All that waits for one user, campaign by campaign."""
        members = [member for member in memberships if member.may_write]
        characters = self._concerning(members)
        beginners = _who_may_begin(members, characters)
        jobs = _ended_jobs(members)
        moves = []
        for member in members:
            for character in characters[member.campaign_id]:
                moves += self.about(character, member)
            if member in beginners:
                moves.append(self.beginning(member.campaign))
                moves += self._succession(member, characters[member.campaign_id])
            if member.is_gm and self._years[member.campaign_id].turning:
                moves.append(self._closing(member.campaign))
            moves += [_see_outcome(job, member.campaign) for job in jobs if job.member_id == member.pk]
        return moves

    def about(self, character: Character, member: Member) -> list[Move]:
        if not member.may_write or character.shelved or character.state == State.ABANDONED:
            return []
        moves = self.for_its_player(character) if character.owner_id == member.user_id else []
        return moves + self.for_the_gm(character) if member.is_gm else moves

    def _concerning(self, members: list[Member]) -> dict[UUID, list[Character]]:
        """The characters for which something may wait for these members, by their campaign's id."""
        run = [member.campaign_id for member in members if member.is_gm]
        users = {member.user_id for member in members}
        by_campaign: dict[UUID, list[Character]] = {member.campaign_id: [] for member in members}
        characters = Character.objects.filter(campaign__in=by_campaign, shelved=False).exclude(state=State.ABANDONED)
        characters = characters.filter(Q(campaign__in=run) | Q(owner__in=users) | Q(wanted_by__in=users))
        # A campaign can have hundreds of hidden NPCs, for which nothing waits.
        characters = characters.exclude(hidden=True, state=State.APPROVED, owes=[], urgent=[])
        for character in characters.select_related("owner").defer("derived"):
            character.campaign = self._campaigns[character.campaign_id]
            by_campaign[character.campaign_id].append(fresh(character))
        return by_campaign

    def beginning(self, campaign: Campaign) -> Move:
        link = campaign.get_absolute_url()
        if campaign.pk in self._with_free_seats:
            task = "take the seat that was kept for you, or start your character"
            return Move(task, link, "Choose", campaign, in_the_open=True)
        return Move("start your character", link, "Begin", campaign, in_the_open=True)

    def for_its_player(self, character: Character) -> list[Move]:
        """What the character's player must do or, if it has none, the GM."""
        moves = [replace(self._in_steps(character), in_the_open=True)] if character.editable else []
        moves += [self._answer(character, proposal) for proposal in self._proposals if proposal.character == character]
        moves += [self._consent(character, bond) for bond, asked in self._bonds if character.pk in asked]
        if character.in_play:
            moves += self._at_the_table(character) + self._in_the_year(character)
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

    def _in_the_year(self, character: Character) -> list[Move]:
        year = self._years[character.campaign_id]
        moves: list[Move] = []
        for task in year.tasks(character):
            link = reverse("year-task", args=[character.pk, task.key])
            why = "" if moves else f"The year {year.campaign.year} is turning."
            moves.append(self._move(character, task.title[:1].lower() + task.title[1:], link, "Go", why))
        return moves

    def _closing(self, campaign: Campaign) -> Move:
        link = reverse("year", args=[campaign.pk])
        return Move(f"close the year {campaign.year}", link, "Open", campaign, why="See who is done.")

    def _succession(self, member: Member, characters: list[Character]) -> list[Move]:
        gone = [each for each in characters if each.owner_id == member.user_id and each.in_play]
        return [self._move(each, "play their heir", reverse("heirs", args=[each.pk]), "Heirs") for each in gone[-1:]]

    def _consent(self, character: Character, bond: Bond) -> Move:
        link = reverse("bond", args=[bond.campaign_id, bond.pk])
        why = f"{bond.by} proposes {bond}."
        return replace(self._move(character, "answer a proposal for the family tree", link, "Answer", why), bond=bond)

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

    def _answer(self, character: Character, proposal: ProposedTie) -> Move:
        task = f"answer the tie proposed with {proposal.other.known_as}"
        move = self._move(character, task, reverse("ties", args=[character.pk]), "Ties", proposal.why_full)
        return replace(move, proposal=proposal, in_the_open=True)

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
            if entry.holder_id == character.pk:
                link = reverse("log", args=[character.campaign_id])
                moves.append(self._move(character, "decide on a request", link, "Decide", entry.text))
        return moves if character.owner_id else moves + self.for_its_player(character)

    def _give_seat(self, character: Character) -> Move:
        asker = self._askers[character.campaign_id, character.wanted_by_id]
        why = f"{asker} says that the seat kept for {character.seat} is theirs."
        link = reverse("tools", args=[character.pk], fragment="hand")
        return replace(self._move(character, "hand over a kept seat", link, "Hand over", why), asker=asker)

    def _move(self, character: Character, task: str, link: str, button: str, why: str = "") -> Move:
        return Move(task, link, button, self._campaigns[character.campaign_id], character, why)

    @cached_property
    def _with_free_seats(self) -> set[UUID]:
        unclaimed = Character.objects.filter(campaign__in=self._campaigns, wanted_by=None, shelved=False, fate="")
        return set(unclaimed.exclude(seat="").values_list("campaign", flat=True))

    @cached_property
    def _askers(self) -> dict[tuple[UUID, int | None], Member]:
        """Those who have asked for a kept seat, by the ids of their campaign and their user."""
        askers = Member.objects.filter(campaign__in=self._campaigns, campaign__characters__wanted_by=F("user"))
        return {(asker.campaign_id, asker.user_id): asker for asker in askers.select_related("user")}

    @cached_property
    def _proposals(self) -> list[ProposedTie]:
        return open_proposals(self._campaigns.values())

    @cached_property
    def _bonds(self) -> list[tuple[Bond, list[UUID | None]]]:
        """Those that are proposed, each with the ids of the characters that it waits for."""
        with_a_tree = [pk for pk, campaign in self._campaigns.items() if campaign.family_writes]
        bonds = Bond.objects.filter(campaign__in=with_a_tree).exclude(awaits=[]).select_related("by", "person", "other")
        for end in ("person", "other"):
            bonds = bonds.filter(**{f"{end}__audience": Readers.PARTY, f"{end}__deleted": False})
        asked = Page.objects.filter(pk__in=[each for bond in bonds for each in bond.awaits])
        character_of = dict(asked.values_list("pk", "character"))
        return [(bond, [character_of.get(UUID(each)) for each in bond.awaits]) for bond in bonds]

    @cached_property
    def _calls(self) -> list[OpenCall]:
        return open_calls(*self._campaigns.values())

    @cached_property
    def _requests(self) -> list[Entry]:
        return list(Entry.objects.filter(campaign__in=self._campaigns, status=Status.WAITING, part=0).order_by())


def _who_may_begin(members: list[Member], characters: dict[UUID, list[Character]]) -> list[Member]:
    unseated = [member for member in members if not (member.is_gm or _seated(characters[member.campaign_id]))]
    if not unseated:
        return []
    left = attempts_left_in([member.campaign for member in unseated], unseated[0].user)
    return [member for member in unseated if left[member.campaign]]


def _seated(characters: list[Character]) -> bool:
    return any(character.state in UNFINISHED or not character.fate for character in characters)


def _ended_jobs(members: list[Member]) -> list[Job]:
    unseen = Job.objects.filter(member__in=[member for member in members if member.is_gm], seen=False)
    return list(unseen.exclude(outcome="").select_related("member").defer("state"))


def _see_outcome(job: Job, campaign: Campaign) -> Move:
    return Move("see what came of it", job.get_absolute_url(), "Open", campaign, why=f"{job}: {job.outcome}")
