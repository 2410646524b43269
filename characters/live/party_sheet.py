"""The party's own trackers, figures and lists, as a character's sheet or the GM's table shows them."""

from functools import cached_property

from characters.play.buttons import form_about, form_of
from characters.play.running import Run
from rulesets.engine.actions.common import TRACK_THE_PARTY
from rulesets.engine.actions.table import GAIN, LOSE
from rulesets.engine.sheet import Audience, Line, Sheet
from rulesets.engine.taps import Tap
from rulesets.engine.trackers import readings

from .lists import ShownList, shown_lists
from .panels import ShownTracker


class PartySheet:
    def __init__(self, run: Run) -> None:
        """The run is that of whoever would change it: a character, or the party itself."""
        self.run = run
        self.play = run.scene.me.before.game.play

    @cached_property
    def sheet(self) -> Sheet:
        party = self.run.scene.party.before
        audience = Audience.GM if self.run.member.is_gm else Audience.PARTY
        return Sheet(tuple(party.game.play.party_lines(party.facts, party.rules))).seen_by(audience)

    @property
    def drawn_from(self) -> object:
        return [(line.key, line.words) for line in self.sheet.lines], self.run.member.may_write

    @cached_property
    def trackers(self) -> list[ShownTracker]:
        holder, shown = self.run.holder, []
        for reading in readings(self.play.party_trackers, self.sheet):
            tap = Tap(TRACK_THE_PARTY, {"tracker": reading.tracker.key}, holder.pk)
            form = form_about(holder, TRACK_THE_PARTY, {"tracker": reading.tracker.key})
            changes = tap.answering("way", LOSE), tap.answering("way", GAIN), form
            shown.append(
                ShownTracker(reading, *(changes if self.run.open_action(TRACK_THE_PARTY) else (None, None, "")))
            )
        return shown

    @cached_property
    def lists(self) -> list[ShownList]:
        return shown_lists(list(self.play.lists.of_the_party(self.run.scene.me)), self.run, self.sheet)

    @property
    def lines(self) -> list[Line]:
        """Those that are neither a tracker's nor a list's."""
        others = {*(each.reading.tracker.key for each in self.trackers), *(each.listing.key for each in self.lists)}
        return [line for line in self.sheet.lines if line.part and line.key not in others]

    @property
    def forms(self) -> dict[str, str]:
        """The path of each of the party's actions that a character can take, by its title."""
        actions = (self.run.open_action(each.key) for each in self.play.party_actions if each.listed and each.rule)
        return {
            each.title: form_of(self.run.holder, each.key) for each in actions if each and self.run.holder.character
        }


class PartOfIt:
    """The party's trackers and lists that a character's Play tab has, or else the rest of its sheet."""

    def __init__(self, whole: PartySheet, *, at_hand: bool) -> None:
        keys = whole.play.at_hand.of_the_party
        self.trackers = [each for each in whole.trackers if (each.reading.tracker.key in keys) == at_hand]
        self.lists = [each for each in whole.lists if (each.listing.key in keys) == at_hand]
        self.lines, self.forms = ([], {}) if at_hand else (whole.lines, whole.forms)
