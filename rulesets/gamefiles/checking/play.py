"""Checking a game's actions and rolls."""

import re
from collections.abc import Mapping
from itertools import pairwise

from rulesets.engine.actions.common import COMMON_KEYS
from rulesets.engine.rolls import MODIFIER
from rulesets.engine.sheet import Audience
from rulesets.gamefiles.blueprint import (
    DIE,
    NUMBER,
    OPTION,
    TEXT,
    UNKNOWN,
    VALUE,
    Blueprint,
    CheckedRoll,
    CheckedVerb,
    Kind,
    Name,
    Role,
    Script,
)
from rulesets.gamefiles.faults import Fault, Path, UnplacedFault, no_such
from rulesets.gamefiles.schema import Tracker
from rulesets.gamefiles.schema_of_play import UNNAMED, Action, Roll
from rulesets.gamefiles.tables import span_of, title_from

from .declaring import declare, declare_answers, require_free, rows_in
from .scope import Reach, Scope, given
from .scripts import ScriptChecker

# A roll does not take these from the one that it is like.
_ITS_OWN = {"label", "about", "like", "line", "each", "when"}


def line_named(key: str, blueprint: Blueprint) -> Name:
    shown = {key: name for key, name in blueprint.names.items() if name.shown and not name.of_the_party}
    if key not in shown:
        raise UnplacedFault(no_such("line", key, shown))
    return shown[key]


def check_bands(bands: Mapping[str, str]) -> None:
    spans = sorted(span_of(numbers) for numbers in bands)
    for (_, high), (next_low, _) in pairwise(spans):
        if next_low <= high:
            raise UnplacedFault(f"two bands have {next_low}")
        if next_low > high + 1:
            raise UnplacedFault(f"no band has {high + 1}")


def _option_of(each: str, scope: Scope, path: Path) -> dict[str, Kind]:
    if not each:
        return {}
    with scope.at(*path, "each"):
        kind = rows_in(each, scope.names, scope.blueprint)
        scope.read({each} if each in scope.names and scope.names[each].kind == kind else set())
        return {OPTION: kind}
    return {OPTION: UNKNOWN}


def _check_further_rolls(then: Mapping[str, str], path: Path, scope: Scope) -> None:
    for key, condition in then.items():
        scope.formula(condition, (*path, key))
        if key not in scope.blueprint.file.rolls:
            scope.fault(no_such("roll", key, scope.blueprint.file.rolls), (*path, key))


def checked_action(key: str, action: Action, blueprint: Blueprint, faults: list[Fault]) -> Script:
    path = ("actions", key)
    reach: Reach = "party" if action.of == "party" else "both"
    scope = Scope(blueprint, faults, reach, may_read_secrets=action.gm_only)
    if key in COMMON_KEYS:
        scope.fault(f"every game has an action '{key}'. Choose another name", path)
    scope.names.update(given(**_option_of(action.each, scope, path)))
    scope.formula(action.when, (*path, "if"))
    if action.urgent and (
        action.gm_only or not action.when or any(scope.names[key].of_the_party for key in scope.reads)
    ):
        scope.fault(
            "an urgent action is the player's, and needs an 'if' that reads only their sheet", (*path, "urgent")
        )
    declare_answers({(*path, "do"): action.do}, scope.names, scope)
    checker = ScriptChecker(scope, "before")
    script = checker.script(checker.body(action.do, (*path, "do")), path)
    _check_further_rolls(action.then, (*path, "then"), scope)
    if action.then and (action.of == "party" or action.everyone or action.gm_only):
        scope.fault("only a character's own action can lead to rolls", (*path, "then"))
    if action.everyone and (action.each or action.of == "party" or action.advancement or action.gm_only):
        scope.fault("'everyone' is for a character's plain action", (*path, "everyone"))
    elif action.everyone and not checker.is_quiet:
        scope.fault("an action for 'everyone' cannot ask or roll", (*path, "everyone"))
    return script


def checked_harm(key: str, tracker: Tracker, blueprint: Blueprint, faults: list[Fault]) -> Script:
    path = ("trackers", key, "harmed")
    scope = Scope(blueprint, faults)
    scope.names.update(given(taken=NUMBER, beyond=NUMBER))
    declare_answers({path: tracker.harmed}, scope.names, scope)
    checker = ScriptChecker(scope, "after")
    script = checker.script(checker.body(tracker.harmed, path), path)
    if tracker.of == "party" or any(
        blueprint.names[name].audience is Audience.GM for name in {key, *script.writes} & blueprint.names.keys()
    ):
        scope.fault("'harmed' is for a character's tracker, and cannot touch the GM's secrets", path)
    elif not checker.is_quiet:
        scope.fault("these verbs cannot ask or roll. Have them set a score, and give that an urgent action", path)
    return script


class RollChecker:
    def __init__(self, key: str, blueprint: Blueprint, faults: list[Fault]) -> None:
        self.blueprint = blueprint
        self.path: Path = ("rolls", key)
        self.scope = Scope(blueprint, faults, "both")
        self.roll = self._with_what_it_is_like(blueprint.file.rolls[key])
        self.checker = ScriptChecker(self.scope, "before", self.roll.line)

    def _with_what_it_is_like(self, roll: Roll) -> Roll:
        rolls, other = self.blueprint.file.rolls, roll
        for _ in rolls:
            if not other.like:
                return roll
            if other.like not in rolls:
                self.scope.fault(no_such("roll", other.like, rolls), (*self.path, "like"))
                return roll
            other = rolls[other.like]
            lacking = other.model_fields_set - roll.model_fields_set - _ITS_OWN
            roll = roll.model_copy(update={key: getattr(other, key) for key in lacking})
        self.scope.fault("these rolls are like each other in a circle", (*self.path, "like"))
        return roll

    def _path_of(self, key: str) -> Path:
        """Where the key is written, so that a fault in one that several rolls share is named once."""
        rolls, name = self.blueprint.file.rolls, str(self.path[1])
        for _ in rolls:
            if key in rolls[name].model_fields_set or rolls[name].like not in rolls:
                break
            name = rolls[name].like
        return ("rolls", name, key)

    def checked(self) -> CheckedRoll:
        roll, scope, checker, at = self.roll, self.scope, self.checker, self._path_of
        scope.names.update(given(**self._subject()))
        scope.formula(roll.when, (*self.path, "if"))
        scope.names.update(given(modifier=NUMBER))
        self._declare()
        ask = checker.body(roll.ask, at("ask"))
        scope.number(roll.value, at("value"))
        scope.names.update(given(value=NUMBER) if roll.value else {})
        # A foe makes the roll without it, so what it reads does not count.
        reads = set(scope.reads)
        scope.number(roll.edge, at("edge"))
        scope.reads = reads | (scope.reads & {MODIFIER})
        self._check_the_dice()
        self._check_the_result()
        of_the_game = (scope.reads | checker.filled) & (self.blueprint.names.keys() - scope.names.maps[0].keys())
        suits_a_foe = all(scope.names[key].role is Role.SETTING for key in of_the_game)
        offers = {key: self._offer(key) for key in roll.offers}
        checker.place = "after"
        outcomes = [checker.body(each.do, (*at("outcomes"), place, "do")) for place, each in enumerate(roll.outcomes)]
        script = checker.script(checker.body(roll.do, at("do")), self.path)
        secrets = [key for key in script.writes if key in scope.names and scope.names[key].audience is Audience.GM]
        if roll.offers and secrets:
            scope.fault(f"a roll that has offers cannot change '{min(secrets)}', which is the GM's secret", self.path)
        return CheckedRoll(roll, script, ask, outcomes, offers, suits_a_foe)

    def _subject(self) -> dict[str, Kind]:
        """The names by which a roll's formulas know what was tapped."""
        roll, scope, names = self.roll, self.scope, self.blueprint.names
        for line in roll.line:
            with scope.at(*self.path, "line"):
                if line_named(line, self.blueprint).audience is Audience.GM:
                    raise UnplacedFault(f"only the GM may see '{line}', so a player cannot roll it")
        if roll.each and roll.line:
            scope.fault("a roll has either 'line' or 'each'", (*self.path, "each"))
        if roll.each in names and names[roll.each].audience is not Audience.PARTY:
            scope.fault(f"the party sees each roll, and may not see '{roll.each}'", (*self.path, "each"))
        listed = self.blueprint.file.lists.get(roll.each)
        has_a_value = listed.value if listed else roll.line and all(self._is_a_number(line) for line in roll.line)
        return _option_of(roll.each, scope, self.path) | ({VALUE: NUMBER} if has_a_value else {})

    def _is_a_number(self, line: str) -> bool:
        return line not in self.blueprint.names or self.blueprint.names[line].kind in (NUMBER, UNKNOWN)

    def _declare(self) -> None:
        roll, scope, at = self.roll, self.scope, self._path_of
        own = {(*at("offers"), key, "do"): offer.do for key, offer in roll.offers.items()}
        for key in roll.offers:
            with scope.at(*at("offers"), key):
                self._require_its_own(key)
                declare(scope.names, Name(key, Role.ANSWER, NUMBER, roll.offers[key].label))
        declare_answers({at("ask"): roll.ask}, scope.names, scope)
        asked = set(scope.names.maps[0]) - roll.offers.keys()
        declare_answers(own, scope.names, scope)
        # An offer's names are 0 until it is taken, and the roll is then worked out again.
        self.checker.filled |= set(scope.names.maps[0]) - asked
        after = {(*at("outcomes"), place, "do"): each.do for place, each in enumerate(roll.outcomes)}
        declare_answers({**after, at("do"): roll.do}, scope.names, scope)

    def _require_its_own(self, key: str) -> None:
        require_free(key)
        if key in self.scope.names or key == DIE:
            raise UnplacedFault(f"'{key}' is already the name of something else")

    def _give(self, key: str, kind: Kind, path: Path, has_dice: bool = False) -> None:
        with self.scope.at(*path):
            self._require_its_own(key)
            self.scope.names[key] = Name(key, Role.BUILT_IN, kind, title_from(key), has_dice=has_dice)

    def _check_the_dice(self) -> None:
        roll, scope, at = self.roll, self.scope, self._path_of
        if not (roll.dice or roll.like):
            scope.fault("'dice' is missing", self.path)
        for key, dice in roll.dice.items():
            scope.dice(dice, (*at("dice"), key))
        for key in roll.dice.keys() - {UNNAMED}:
            self._give(key, NUMBER, (*at("dice"), key), has_dice=True)
        scope.formula(roll.hits, at("hits"), die=NUMBER)
        if roll.hits and not re.search(rf"\b{DIE}\b", roll.hits):
            scope.fault("'hits' says which dice count, as in 'die >= 5'", at("hits"))
        if roll.hits and roll.total:
            scope.fault("a roll has either 'hits' or 'total'", self.path)
        scope.names.update(given(natural=NUMBER))
        for part in ("total", "plus", "under", "over"):
            scope.number(getattr(roll, part), at(part))
        if roll.under and roll.over:
            scope.fault("a roll has either 'under' or 'over'", self.path)

    def _check_the_result(self) -> None:
        roll, scope, at = self.roll, self.scope, self._path_of
        scope.names.update(given(roll=NUMBER, **({"success": NUMBER} if roll.under or roll.over else {})))
        for key, formula in roll.figures.items():
            self._give(key, scope.formula(formula, (*at("figures"), key), NUMBER), (*at("figures"), key))
        for place, outcome in enumerate(roll.outcomes):
            scope.formula(outcome.when, (*at("outcomes"), place, "if"))
        if any(outcome.counts_as for outcome in roll.outcomes):
            scope.names.update(given(success=NUMBER))
        for place, outcome in enumerate(roll.outcomes):
            scope.template(outcome.say, (*at("outcomes"), place, "say"))
        scope.formula(roll.say, at("say"), TEXT)
        with scope.at(*at("bands")):
            check_bands(roll.bands)
        for numbers, words in roll.bands.items():
            scope.template(words, (*at("bands"), numbers))
        _check_further_rolls(roll.then, at("then"), scope)

    def _offer(self, key: str) -> list[CheckedVerb]:
        offer, scope, path = self.roll.offers[key], self.scope, (*self._path_of("offers"), key)
        scope.formula(offer.when, (*path, "if"))
        scope.number(offer.times, (*path, "times"))
        scope.number(offer.most, (*path, "most"))
        for name, formula in offer.reroll.items():
            if name != UNNAMED and name not in self.roll.dice:
                scope.fault(no_such("dice called", name, self.roll.dice), (*path, "reroll", name))
            scope.formula(formula, (*path, "reroll", name), die=NUMBER)
        self.checker.has_rolled = False
        return self.checker.body(offer.do, (*path, "do"))
