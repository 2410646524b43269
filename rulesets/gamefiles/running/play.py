"""A game file's part of play: its trackers, rolls, actions and fights."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulesets.engine import at_hand
from rulesets.engine.at_hand import AtHand, Weapon, WeaponRoll
from rulesets.engine.bounds import Bound
from rulesets.engine.fights import FOES, NUMERIC_COLUMNS, PLAIN_FOES, Fight
from rulesets.engine.figures import numeral, signed
from rulesets.engine.notation import why_unreadable
from rulesets.engine.play import Action, Actor, Play, Scene
from rulesets.engine.rolls import ADVANTAGE, DISADVANTAGE, MODIFIER, Roll, Rolls, edge_question
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.support.casts import Cast, Result, thrown
from rulesets.engine.things import Thing
from rulesets.engine.trackers import Tracker
from rulesets.engine.words import short_digest
from rulesets.gamefiles import schema
from rulesets.gamefiles.blueprint import GEAR, SLOTS, SLOTS_USED, Blueprint, Script
from rulesets.gamefiles.limits import LONGEST_TEXT
from rulesets.gamefiles.secrets import secret_lines, without_secret_verbs
from rulesets.gamefiles.tables import span_of, title_from

from .conditions import still_holds
from .facts import Facts, Held
from .lines import most_of
from .script_run import ScriptRun
from .scripts import run
from .shopping import money_of
from .values import Rows, Values, bounded

_MOST_PINNED = 4
_COMMON_ACTIONS = 3


def play_of(blueprint: Blueprint) -> Play[Facts]:
    file = blueprint.file
    trackers = [
        Tracker(
            key,
            tracker.least,
            most_of(key) if tracker.full or tracker.most else None,
            pinned=place < _MOST_PINNED,
            start=None if tracker.full else partial(_start_of, blueprint, key),
        )
        for place, (key, tracker) in enumerate(file.trackers.items())
    ]
    has_edges = any(roll.advantage for roll in file.rolls.values())
    rules_of_rolls = {key: _rule_of(blueprint, roll) for key, roll in file.rolls.items()}
    rolls = Rolls[Facts](partial(_offered, blueprint, rules_of_rolls), partial(_make, blueprint), has_edges=has_edges)
    return Play(
        actions=[_action(blueprint, key) for key in file.actions],
        money=money_of(file),
        awards={key: tracker.label for key, tracker in file.trackers.items() if tracker.award},
        bounds=list(_bounds(file)),
        trackers=trackers,
        rolls=rolls if file.rolls else None,
        fight=_fight(blueprint),
        at_hand=_at_hand(blueprint, rolls),
        thing_tables=file.gear.tables,
        roll_tables=_unused_tables(blueprint),
        rows_held=lambda facts: [(held.table, held.row) for held in facts.held if _is_shown(blueprint, held)],
        holds=lambda formula, facts, rules: still_holds(formula, Values(blueprint, rules, facts)),
        secret_scores=[key for key, tracker in file.trackers.items() if tracker.seen_by == "gm"],
    )


def _unused_tables(blueprint: Blueprint) -> list[str]:
    scripts = [*blueprint.steps, *blueprint.actions.values(), *blueprint.rolls.values()]
    names = [*blueprint.names.values(), *(name for script in scripts for name in script.names.values())]
    formulas = " ".join(formula for key in blueprint.names for formula in blueprint.formulas_of(key))
    used = {FOES, *blueprint.file.gear.tables, *re.findall(r"(\w+)\[", formulas)}
    used.update(*(name.kind.tables for name in names), *(script.reads for script in scripts))
    used.update(*(path for paths in blueprint.leads_to.values() for path in paths))
    return [key for key, table in blueprint.tables.items() if table.dice and key not in used]


def _at_hand(blueprint: Blueprint, rolls: Rolls[Facts]) -> AtHand[Facts]:
    file = blueprint.file
    common = [key for key, action in file.actions.items() if not (action.gm_only or action.advancement)]
    keys = {key: [f"{key}.{line}" for line in roll.line] or [key] for key, roll in file.rolls.items()}
    by_line = {line: [f"{key}.{line}"] for key, roll in reversed(file.rolls.items()) for line in roll.line}
    return AtHand(
        weapons=partial(_weapons, file, rolls),
        scores=file.play.scores,
        rolls=[key for name in file.play.rolls for key in keys.get(name) or by_line[name]],
        actions=file.play.actions or common[:_COMMON_ACTIONS],
        armour=file.play.armour,
        foes_armour=file.play.armour,
        room=partial(_slots, blueprint),
    )


def _slots(blueprint: Blueprint, actor: Actor[Facts]) -> dict[str, tuple[int, int]]:
    values = Values(blueprint, actor.rules, actor.before.facts)
    return {at_hand.SLOTS: (values[SLOTS_USED], values[SLOTS])} if blueprint.file.gear.slots else {}


def _weapons(file: schema.GameFile, rolls: Rolls[Facts], actor: Actor[Facts]) -> list[Weapon]:
    """Each thing that has rolls of its own, or else the game's roll for damage."""
    for_gear = {key: roll.label for key, roll in file.rolls.items() if roll.each == GEAR}
    by_thing: dict[str, list[WeaponRoll]] = {}
    offered = rolls.offered(actor) if for_gear or any(map(_is_damage, file.rolls.values())) else []
    for roll in offered:
        key = roll.key.partition(".")[0]
        if key in for_gear:
            label = for_gear[key] or title_from(key)
            name = roll.label.removeprefix(for_gear[key]).strip()
            by_thing.setdefault(name, []).append(WeaponRoll(label, label, rolls.tap(roll.key)))
    things: list[Thing] = actor.before.facts.things
    put_away = {thing.name for thing in things} - {thing.name for thing in things if not thing.is_put_away}
    damage = [roll for roll in offered if not (roll.is_a_check or roll.key.partition(".")[0] in for_gear)]
    return [Weapon(name, its_rolls) for name, its_rolls in by_thing.items() if name not in put_away] or [
        Weapon(roll.label, [WeaponRoll(roll.label, "Roll", rolls.tap(roll.key))]) for roll in damage
    ]


def _start_of(blueprint: Blueprint, key: str, facts: Facts, rules: Rulebook) -> int:
    return Values(blueprint, rules, facts).start_of(key)


def _is_shown(blueprint: Blueprint, held: Held) -> bool:
    return bool(held.row) and held.under in blueprint.names and blueprint.names[held.under].shown


def _rule_of(blueprint: Blueprint, written: schema.Action | schema.Roll) -> str:
    """What it does, as far as a player may know."""
    parts = written.model_dump(by_alias=True, exclude_defaults=True, exclude={"label", "about", "when", "line"})
    is_the_gms = isinstance(written, schema.Action) and written.gm_only
    return json.dumps(parts if is_the_gms else without_secret_verbs(parts, secret_lines(blueprint)), sort_keys=True)


def _script_run(blueprint: Blueprint, script: Script, scene: Scene[Facts], deed: str) -> ScriptRun:
    work = ScriptRun(blueprint, script, scene.facts, scene.ask, deed)
    work.actor = scene.me.id
    return work


def _tell(scene: Scene[Facts], opening: list[str], work: ScriptRun) -> None:
    scene.tell(_as_sentences([*opening, *work.told]))
    if work.told_to_gms:
        scene.me.told_to_gms = _as_sentences(work.told_to_gms if scene.secret else [work.deed, *work.told_to_gms])


def _bounds(file: schema.GameFile) -> Iterator[Bound]:
    for key, score in file.scores.items():
        is_money = file.money and file.money.score == key
        if is_money or score.least is not None or score.most is not None:
            yield Bound(key, (score.least or 0) if is_money else score.least, score.most)


def _as_sentences(parts: list[str]) -> str:
    sentences = [part if part.endswith((".", "!", "?")) else f"{part}." for part in parts if part]
    return " ".join(sentences)[:LONGEST_TEXT]


def _action(blueprint: Blueprint, key: str) -> Action[Facts]:
    written = blueprint.file.actions[key]
    script = blueprint.actions[key]

    def is_open(scene: Scene[Facts]) -> bool:
        return not written.when or Values(blueprint, scene.me.rules, scene.facts).holds(written.when)

    def take(scene: Scene[Facts]) -> None:
        if written.about:
            scene.ask.say(written.about)
        scene.secret = written.gm_only
        work = _script_run(blueprint, script, scene, written.label)
        with work.resting_on(work.conditions(written.when)):
            run(script.body, work)
        _tell(scene, [written.label], work)

    group = "Advancement" if written.advancement else blueprint.file.title
    return Action(
        key,
        written.label,
        group,
        take,
        is_open,
        written.gm_only,
        written.advancement,
        rule=_rule_of(blueprint, written),
    )


def _offered(blueprint: Blueprint, rules_of_rolls: dict[str, str], actor: Actor[Facts]) -> list[Roll]:
    values = Values(blueprint, actor.rules, actor.facts)
    offered = []
    for key, written in blueprint.file.rolls.items():
        roll = partial(Roll, how=_how(written), rule=rules_of_rolls[key], is_a_check=not _is_damage(written))
        if written.each:
            for row_key, option in _options(written, values).items():
                if values.given(option=option).holds(written.when):
                    offered.append(roll(f"{key}.{row_key}", f"{written.label} {option}".strip(), 0, ""))
        elif not written.line and values.holds(written.when):
            offered.append(roll(key, written.label or title_from(key), 0, ""))
        for line in actor.sheet.only(written.line).lines if written.line else ():
            value = line.value if type(line.value) is int else 0
            if line.part and values.given(value=value).holds(written.when):
                offered.append(roll(f"{key}.{line.key}", _label(written, line.label), value, line.text, line.key))
    return offered


def _is_damage(written: schema.Roll) -> bool:
    """A roll that is measured against nothing is taken to be, if it is a thing's or has that word about it."""
    says_so = "damage" in " ".join([written.label, written.dice, written.plus, *written.line]).lower()
    return (written.each == GEAR or says_so) and not (written.under or written.over or written.bands)


def _how(written: schema.Roll) -> str:
    parts = {"counting": written.hits, "plus": written.plus, "under": written.under, "over": written.over}
    return " ".join([written.dice, *(f"{word} {formula}" for word, formula in parts.items() if formula)])


def _options(written: schema.Roll, values: Values) -> dict[str, Rows]:
    """Each row of the roll's list. A thing that is in no table has no key, so they go by their labels."""
    rows = values[written.each]
    return {short_digest(row.label, length=8): Rows(rows.tables, [(row, 1)]) for row, _ in rows.counted}


def _label(written: schema.Roll, line_label: str) -> str:
    if len(written.line) > 1:
        return f"{line_label} {written.label}".strip()
    return written.label or line_label


def _make(blueprint: Blueprint, scene: Scene[Facts], roll: Roll, modifier: int) -> None:
    key, _, subject = roll.key.partition(".")
    written = blueprint.file.rolls[key]
    edge = scene.ask.offer(edge_question()) if written.advantage else ""
    work = _script_run(blueprint, blueprint.rolls[key], scene, roll.label)
    work.tapped = roll.line
    work.given.update(value=roll.value, modifier=modifier)
    if written.each:
        work.given["option"] = _options(written, work.values)[subject]
    # A game that reads the modifier has its own use for it.
    if MODIFIER in blueprint.rolls[key].reads:
        modifier = 0

    natural = _throw(written, edge, work)
    # A bonus should help, so where low is good it goes on the target.
    bonus = work.values.number(written.plus) + (0 if written.under else modifier)
    total = bounded(natural + bonus)
    work.given.update(natural=natural, roll=total)
    scene.total = numeral(total)
    if total > 0 and not (written.under or written.over or written.bands):
        scene.offer_as_damage()
    sums = f"{natural} {signed(bonus)} = {numeral(total)}" if bonus else numeral(total)
    if written.under or written.over:
        target = work.values.number(written.under) + modifier if written.under else work.values.number(written.over)
        work.given["success"] = int(total <= target if written.under else total >= target)
        scene.outcome = "success" if work.given["success"] else "failure"
        sums += f" against {numeral(target)}"

    verdict = _verdict(written, work)
    with work.resting_on(work.conditions(written.when)):
        run(blueprint.rolls[key].body, work)
    title = f"{roll.label}, with {edge}" if edge else roll.label
    _tell(scene, [f"{title}: {sums}", verdict[:1].upper() + verdict[1:]], work)


def _throw(written: schema.Roll, edge: str, work: ScriptRun) -> int:
    dice = work.dice(written.dice)
    keys = ["dice", "second"] if edge in (ADVANTAGE, DISADVANTAGE) else ["dice"]
    results = thrown([Cast(f"the.{key}", str(dice), dice) for key in keys], work.ask)
    if written.hits:
        totals = [_hits(written.hits, result, work.values) for result in results]
    else:
        totals = [bounded(result.total) for result in results]
    keeps_the_lower = (edge == ADVANTAGE) == bool(written.under)
    return min(totals) if keeps_the_lower else max(totals)


def _hits(formula: str, result: Result, values: Values) -> int:
    faces = [face for pools_faces in result.faces for face in pools_faces]
    counts = {face: values.given(die=face).holds(formula) for face in set(faces)}
    return sum(counts[face] for face in faces)


def _verdict(written: schema.Roll, work: ScriptRun) -> str:
    values = work.values
    if written.say:
        return str(values.of(written.say))
    if written.bands:
        total = work.given["roll"]
        by_lowest = sorted((span_of(numbers)[0], words) for numbers, words in written.bands.items())
        reached = [words for lowest, words in by_lowest if lowest <= total]
        return values.filled_in(reached[-1] if reached else by_lowest[0][1])
    if "success" in work.given:
        return "Success" if work.given["success"] else "Failure"
    return ""


def _fight(blueprint: Blueprint) -> Fight[Facts]:
    written = blueprint.file.fight
    initiative = partial(_initiative, blueprint) if written.initiative else None
    trackers = {key: tracker for key, tracker in blueprint.file.trackers.items() if tracker.seen_by != "gm"}
    full = [key for key, tracker in trackers.items() if tracker.full]
    harm = next(iter(full or [key for key, tracker in trackers.items() if tracker.most]), "")
    fight = Fight[Facts](initiative=initiative, harm=harm, harm_counts_up=not full)
    if FOES not in blueprint.tables:
        return fight
    columns = [column.key for column in blueprint.tables[FOES].columns if column.type in NUMERIC_COLUMNS]
    health = written.health or columns[0]
    foes = Tracker(f"current.{health}", most=health, verbs=("Lose", "Regain"))
    return replace(fight, trackers=[foes], harm=health if health in full else harm)


def _initiative(blueprint: Blueprint, sheet: Sheet, rules: Rulebook) -> str:
    """The sheet is a character's or a foe's. A number that it lacks is 0."""
    names = [*blueprint.names, *(column.key for column in blueprint.tables.get(FOES, PLAIN_FOES).columns)]
    numbers = {name: value if type(value := sheet.values.get(name)) is int else 0 for name in names}
    # The rules may be those of an earlier version of the game, and so lack a table that the formula reads.
    rules = replace(rules, tables={**blueprint.tables, **rules.tables})
    values = Values(blueprint, rules, Facts()).given(**numbers)
    dice = values.filled_in(blueprint.file.fight.initiative, show=str).replace("+-", "-").replace("--", "+")
    return "d20" if why_unreadable(dice) else dice
