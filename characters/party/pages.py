"""The board: the part of the party's page that keeps itself up to date."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.rules.pages import TableOutline, outline
from characters.building import attempts
from characters.core.access import Visit
from characters.core.holders import look_at_foe_or_party, party_of
from characters.core.party_questions import PartyQuestions, may_answer
from characters.core.roster import Roster, card, free_characters
from characters.core.sheets import fresh
from characters.crews.writes import may_edit
from characters.kin.chart import Chart
from characters.models import Character, Crew
from characters.play import log
from rulesets.engine.crews import Crews
from rulesets.engine.fights import FOES
from rulesets.engine.inputs import Inputs
from rulesets.engine.party import PartyQuestion
from rulesets.engine.sheet import Audience, Line
from rulesets.forms.posted import Posted
from rulesets.forms.widgets import Widget

from .family import chart_for_page

LATEST_ENTRIES = 10


class Seat(NamedTuple):
    visit: Visit
    card: list[Line]


@dataclass
class SeatGroup:
    """The seats of one crew, or of all who have none."""

    seats: list[Seat]
    crew: Crew | None = None
    # The label and text of each answer that the crew shares.
    answers: list[tuple[str, str]] = field(default_factory=list)
    # Empty unless the reader may edit the crew.
    widgets: list[Widget[Any]] = field(default_factory=list)
    failed: bool = False


class ShownQuestion(NamedTuple):
    asked: PartyQuestion
    # None unless the reader may answer it.
    widget: Widget[Any] | None


@dataclass
class Board:
    member: Member
    # A form that failed, to be shown again with its faults: the party's own, or a crew's under that crew's key.
    party_form: Posted | None = None
    crew_forms: dict[str, Posted] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.campaign = self.member.campaign
        self.roster = Roster(self.campaign)
        self.party = PartyQuestions(self.roster)

    @property
    def gms(self) -> list[Member]:
        return [member for member in self.roster.members if member.is_gm]

    @property
    def alone(self) -> bool:
        return len(self.roster.members) == 1

    @property
    def any_handed_in(self) -> bool:
        return any(character.handed_in for character in self.roster.characters)

    @cached_property
    def mine(self) -> list[Character]:
        return [character for character in self.roster.characters if character.owner_id == self.member.user_id]

    @property
    def asked_for(self) -> Character | None:
        """The kept seat that the reader has asked for."""
        user_id = self.member.user_id
        return next((character for character in self.roster.characters if character.wanted_by_id == user_id), None)

    @cached_property
    def set_aside(self) -> QuerySet[Character]:
        """The reader's characters that are out of the party."""
        return self.campaign.characters.filter(owner=self.member.user_id, shelved=True)

    @cached_property
    def may_begin(self) -> bool:
        under_way = any(character.state in attempts.UNFINISHED for character in self.mine)
        if under_way or self.asked_for or not self.member.may_write:
            return False
        return not self.campaign.max_attempts or attempts.attempts_left(self.campaign, self.member.user) > 0

    @cached_property
    def ready_made(self) -> list[tuple[Character, list[Line]]]:
        """Those that this player could take."""
        is_seated = self.member.is_gm or any(not character.fate for character in self.mine)
        free = free_characters(self.campaign) if self.campaign.takes_guests and not is_seated else ()
        return [(character, card(fresh(character), Audience.PARTY)) for character in free]

    @cached_property
    def secret_tables(self) -> list[TableOutline]:
        if not self.member.is_gm:
            return []
        return [outline(table) for table in self.campaign.rules.tables.values() if table.secret and table.key != FOES]

    @cached_property
    def chart(self) -> Chart | None:
        return chart_for_page(self.party) if self.campaign.game.kinship else None

    @cached_property
    def entries(self) -> list[log.ShownEntry]:
        latest = log.readable(self.member)[:LATEST_ENTRIES]
        return log.shown(self.member, latest)

    @cached_property
    def party_lines(self) -> list[Line]:
        """Those of the game. The party's whole sheet has the GM's loot and clocks too."""
        party = look_at_foe_or_party(party_of(self.campaign))
        lines = party.game.play.party_lines(party.facts, party.rules)
        return [line for line in lines if line.part and line.audience is Audience.PARTY]

    @property
    def asked(self) -> list[ShownQuestion]:
        form = self.party_form or Posted(self.party.inputs)
        shown = []
        for asked in self.party.asked:
            widget = form.widget(asked.question) if self.member.may_write and may_answer(self.member, asked) else None
            shown.append(ShownQuestion(asked, widget))
        return shown

    @cached_property
    def groups(self) -> list[SeatGroup]:
        """The characters' cards, under their crews if the game has any."""
        groups = []
        rule = self.campaign.game.crews
        if rule:
            groups = [self._crew_group(rule, crew) for crew in self.campaign.crews.select_related("founder")]
        without_crew = self._seats(crew_id=None)
        if without_crew:
            groups.append(SeatGroup(without_crew))
        return groups

    def _crew_group(self, rule: Crews, crew: Crew) -> SeatGroup:
        questions = rule.shared(self.campaign.rules, crew.answers)
        answers = [(question.label, question.describe(crew.answers[question.key])) for question in questions]
        group = SeatGroup(self._seats(crew.pk), crew, answers, failed=crew.key in self.crew_forms)
        if self.member.may_write and may_edit(self.member, crew):
            form = self.crew_forms.get(crew.key) or Posted(Inputs(choices=crew.answers))
            group.widgets = [replace(form.widget(question), prefix=f"crew{crew.pk}") for question in questions]
        return group

    def _seats(self, crew_id: int | None) -> list[Seat]:
        visits = [Visit(self.member, character) for character in self.roster.characters if character.crew_id == crew_id]
        return [Seat(visit, card(visit.character, visit.audience)) for visit in visits]
