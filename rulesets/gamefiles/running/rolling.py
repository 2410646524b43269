"""Making one of a game file's rolls, and taking an offer after it."""

from collections import Counter
from dataclasses import replace
from typing import Any

from rulesets.engine.actions.actors import Kind
from rulesets.engine.figures import numeral, signed
from rulesets.engine.log.operations import Operation
from rulesets.engine.log.reversing import reversal
from rulesets.engine.notation import Expression
from rulesets.engine.play import Actor, Scene
from rulesets.engine.questions import Option, Text
from rulesets.engine.rolls import ADVANTAGE, DISADVANTAGE, MODIFIER, OFFER, OPEN_ROLL, Roll, edge_question
from rulesets.engine.sheet import Audience
from rulesets.engine.support.casts import Result
from rulesets.engine.taps import Tap
from rulesets.engine.things import new_id
from rulesets.gamefiles.blueprint import NATURAL, OPTION, ROLL, SUCCESS, VALUE, Blueprint
from rulesets.gamefiles.formulas import names_in, parsed
from rulesets.gamefiles.schema_of_play import UNNAMED
from rulesets.gamefiles.schema_of_play import Roll as WrittenRoll
from rulesets.gamefiles.tables import nearest_band, title_from

from . import throwing
from .changing import Changeable
from .entries import Dice, Rows
from .evaluating import bounded
from .facts import Facts, OpenRoll
from .options import offer_further_rolls, options_in, values_of
from .scripts import in_play, run, tidy_up

_USED = "What came of that roll has since been used, so the roll stands."


def make(blueprint: Blueprint, scene: Scene[Facts], roll: Roll, modifier: int) -> None:
    is_a_characters = scene.me.kind is Kind.CHARACTER
    key, _, subject = roll.key.partition(".") if is_a_characters else (blueprint.rolls_of_foes[roll.key], "", "")
    written = blueprint.rolls[key].written
    if written.about:
        scene.ask.say(written.about)
    edge = scene.ask.offer(edge_question()) if written.advantage else ""
    made = OpenRoll(new_id(), key, roll.label, roll.line, roll.value, modifier, edge)
    if written.each:
        (entry,) = options_in(written.each, written.when, values_of(scene.me, blueprint))[subject].entries
        made.option = entry.held_under(OPTION)
    _Rolling(blueprint, scene, made).make()


def has_an_offer(scene: Scene[Facts]) -> bool:
    return bool(scene.me.before.facts.open_roll)


def take_an_offer(blueprint: Blueprint, scene: Scene[Facts]) -> None:
    made = scene.facts.open_roll
    meant = scene.ask.unseen(Text(key="of", label="The roll", default=""))
    if not made or made.key not in blueprint.rolls or meant not in ("", made.id):
        scene.refuse("That roll has passed.")
    _Rolling(blueprint, scene, replace(made)).take_an_offer()


def _together(chosen: str, by_rule: int) -> str:
    edges = {chosen, ADVANTAGE if by_rule > 0 else DISADVANTAGE if by_rule < 0 else ""} - {""}
    return edges.pop() if len(edges) == 1 else ""


class _Rolling:
    """An offer takes back what the roll did, and works it out again with the dice that it keeps."""

    def __init__(self, blueprint: Blueprint, scene: Scene[Facts], made: OpenRoll) -> None:
        self.blueprint = blueprint
        self.scene = scene
        self.made = made
        self.checked = blueprint.rolls[made.key]
        self.written = self.checked.written
        self.work = work = in_play(blueprint, self.checked.script, scene, made.label)
        work.tapped, work.scratch, work.kept = made.line, Facts.from_text(made.answers), dict(made.thrown)
        work.given.update(value=made.value, modifier=made.modifier)
        if self.written.each:
            kind = work.names[OPTION].kind
            entry = made.option and work.values.entry_of(made.option, kind)
            work.given[OPTION] = Rows(kind, [entry] if entry else [])
        # What the result comes to in words, and the place of its outcome.
        self.sums = self.verdict = ""
        self.outcome: int | None = None

    def make(self) -> None:
        work, made = self.work, self.made
        with work.resting_on(work.conditions(self.written.when)):
            run(self.checked.ask, work)
        made.value = work.given[VALUE] = work.values.number(self.written.value, otherwise=made.value)
        if self.scene.me.kind is Kind.CHARACTER:
            made.edge = _together(made.edge, work.values.number(self.written.edge))
        dice = self._dice()
        attempts = throwing.thrown(
            dice, ["dice", "second"] if made.edge in (ADVANTAGE, DISADVANTAGE) else ["dice"], work
        )
        choose = min if (made.edge == ADVANTAGE) == bool(self.written.under) else max
        made.pools = choose(attempts, key=lambda pools: self._read(dice, pools))
        work.kept = {}
        self._conclude(dice)

    def take_an_offer(self) -> None:
        scene, work, made = self.scene, self.work, self.made
        if any(roll.dealt_to for roll in scene.damage_rolls()[:1]) and is_dealt(self.written):
            scene.refuse("That has been dealt already.")
        scene.me.rests_on(OPEN_ROLL)
        self._take_back(scene.me, made.reversal)
        self._take_back(scene.party, made.partys_reversal)
        self._judge(self._dice())
        options = [Option(key, self.written.offers[key].label) for key in self._open_offers()]
        key = scene.pick("take", made.label, options, none="Nothing more can be done about that roll.")
        work.kept = {}
        work.scratch.set_in("numbers", key, to=work.values[key] + 1)
        run(self.checked.offers[key], work)
        dice = self._dice()
        made.pools = throwing.thrown_again(dice, made.pools, self.written.offers[key], work)
        work.kept = dict(made.thrown)
        self._conclude(dice, self.written.offers[key].label)

    def _take_back(self, whose: Actor[Any], operations: list[Operation]) -> None:
        for operation in operations:
            if not whose.facts.has_what_it_takes(operation):
                self.scene.refuse(_USED)
            whose.facts.do(operation)
        values, lines = self.work.values, {*self.blueprint.file.scores, *self.blueprint.file.trackers}
        for key in {
            operation.name for operation in operations if operation.do == "add" and operation.amount < 0
        } & lines:
            least, _ = Changeable(key).limits(values)
            if least is not None and values[key] < least:
                self.scene.refuse(_USED)

    def _dice(self) -> dict[str, Expression]:
        self.work.path = (*self.checked.script.path, "dice")
        return {name: self.work.dice(template) for name, template in self.written.dice.items()}

    def _read(self, dice: dict[str, Expression], pools: throwing.Pools) -> int:
        """Give the dice their names, and return what they come to."""
        work, written = self.work, self.written
        results = {name: throwing.result_of(expression, pools.get(name, [])) for name, expression in dice.items()}
        work.given.update({name: Dice.of(bounded(each.total), each.kept) for name, each in results.items() if name})
        if written.hits:
            natural = total = bounded(sum(self._hits(result) for result in results.values()))
        else:
            total = bounded(sum(result.total for result in results.values()))
            natural = bounded(total - sum(expression.constant for expression in dice.values()))
        work.given[NATURAL] = natural
        return work.values.number(written.total, otherwise=total)

    def _hits(self, result: Result) -> int:
        values = self.work.values
        thrown = zip(result.dice.terms, result.faces, strict=True)
        faces = Counter(face for (times, _), faces in thrown if times > 0 for face in faces)
        worths = {face: values.given(die=face).of(self.written.hits) for face in faces}
        return sum(faces[face] * (worth if isinstance(worth, int) else bool(worth)) for face, worth in worths.items())

    def _judge(self, dice: dict[str, Expression]) -> None:
        work, written, scene = self.work, self.written, self.scene
        base = self._read(dice, self.made.pools)
        # A game that reads the modifier has its own use for it.
        modifier = 0 if MODIFIER in self.checked.script.reads else self.made.modifier
        # A bonus should help, so where low is good it goes on the target.
        bonus = work.values.number(written.plus) + (0 if written.under else modifier)
        total = work.given[ROLL] = bounded(base + bonus)
        scene.total, scene.outcome, work.given[SUCCESS] = numeral(total), "", 0
        self.sums = f"{numeral(base)} {signed(bonus)} = {numeral(total)}" if bonus else numeral(total)
        if written.under or written.over:
            target = work.values.number(written.under) + modifier if written.under else work.values.number(written.over)
            work.given[SUCCESS] = int(total <= target if written.under else total >= target)
            scene.outcome = "success" if work.given[SUCCESS] else "failure"
            self.sums += "" if self._has_a_private_target() else f" against {numeral(target)}"
        named = {name: work.given[name].faces for name in dice if name != UNNAMED and work.given[name].faces}
        if named:
            faces = [f"{title_from(name).lower()} {', '.join(map(numeral, each))}" for name, each in named.items()]
            self.sums += f" ({'; '.join(faces)})"
        for key, formula in written.figures.items():
            work.given[key] = work.values.number(formula)
        self.verdict = self._verdict()

    def _has_a_private_target(self) -> bool:
        """The party reads the log."""
        read = {
            self.made.line if name == VALUE else name
            for name in names_in(parsed(self.written.under or self.written.over))
        }
        names = self.blueprint.names
        return any(names[key].audience is not Audience.PARTY for key in read & names.keys())

    def _verdict(self) -> str:
        work, written = self.work, self.written
        values = work.values
        self.outcome = next((place for place, each in enumerate(written.outcomes) if values.holds(each.when)), None)
        outcome = None if self.outcome is None else written.outcomes[self.outcome]
        if outcome and outcome.counts_as:
            self.scene.outcome = outcome.counts_as
            work.given[SUCCESS] = int(outcome.counts_as in ("critical", "success"))
        if outcome and outcome.say:
            return work.values.filled_in(outcome.say)
        if written.say:
            return str(work.values.of(written.say))
        if written.bands:
            return work.values.filled_in(nearest_band(written.bands, work.given[ROLL]))
        return self.scene.outcome

    def _open_offers(self) -> list[str]:
        values = self.work.values
        offers = self.written.offers.items()
        return [key for key, offer in offers if values[key] < values.number(offer.times) and values.holds(offer.when)]

    def _conclude(self, dice: dict[str, Expression], offer_taken: str = "") -> None:
        scene, work, made = self.scene, self.work, self.made
        work.follows_dice = True
        self._judge(dice)
        if work.given[ROLL] > 0 and is_dealt(self.written):
            scene.offer_as_damage()
        opening = [offer_taken, f"{made.label}{made.edge and f', with {made.edge}'}: {self.sums}"]
        if scene.me.kind is Kind.CHARACTER:
            self._follow_up()
        work.tell_the_log(*opening, self.verdict[:1].upper() + self.verdict[1:])

    def _follow_up(self) -> None:
        scene, work, made = self.scene, self.work, self.made
        offers = self._open_offers()
        made.id, made.answers = new_id(), work.scratch.to_text() if offers else ""
        for key in offers:
            scene.then[self.written.offers[key].label] = Tap(OFFER, {"take": key, "of": made.id})
        if offers:
            tidy_up(work)
        touches_the_party = bool(
            offers and (self.checked.script.writes & self.blueprint.partys_names or self.blueprint.row_scripts)
        )
        points = [_Point(whose) for whose in ([scene.me, scene.party] if touches_the_party else [scene.me])]
        told_before, told_last_time = len(work.told), made.told
        with work.resting_on(work.conditions(self.written.when)):
            run(() if self.outcome is None else self.checked.outcomes[self.outcome], work)
            run(self.checked.script.body, work)
        tidy_up(work)
        offer_further_rolls(self.written.then, work)
        made.told, made.thrown = work.told[told_before:], work.kept
        taken_back = list((Counter(told_last_time) - Counter(made.told)).elements())
        work.told[told_before:] = (
            (Counter(made.told) - Counter(told_last_time)).elements() if told_last_time else made.told
        )
        work.told += [f"Taken back: {'; '.join(taken_back)}"] if taken_back else []
        if offers:
            made.reversal, made.partys_reversal = points[0].reversal(), points[1].reversal() if points[1:] else []
        if offers or scene.facts.open_roll:
            scene.facts.set(open_roll=made if offers else None)


class _Point:
    """A point in an action, from which what is done to someone can be taken back."""

    def __init__(self, whose: Actor[Any]) -> None:
        self.facts = whose.facts
        self.before = whose.facts.copy()
        self.count = len(whose.facts.recorded or ())

    def reversal(self) -> list[Operation]:
        return reversal(self.before, (self.facts.recorded or [])[self.count :])


def is_dealt(written: WrittenRoll) -> bool:
    """Whether its total can be dealt as damage."""
    is_measured = written.under or written.over or written.bands or written.outcomes
    return not is_measured if written.damage is None else written.damage
