"""A game file's part of play, as the engine takes it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulesets.engine import at_hand
from rulesets.engine.actions.years import unless_years_turn
from rulesets.engine.at_hand import AtHand
from rulesets.engine.bounds import Bound
from rulesets.engine.play import Action, Actor, Play
from rulesets.engine.rolls import AT_THE_TABLE, OFFER, Rolls
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.things import Thing
from rulesets.engine.trackers import Tracker
from rulesets.gamefiles import schema
from rulesets.gamefiles.blueprint import GEAR, SLOTS, SLOTS_USED, Blueprint
from rulesets.gamefiles.table_uses import unused
from rulesets.gamefiles.tables import nearest_band

from .actions import action_of, after_harm, for_everyone
from .by_hand import actions_on, filling_in
from .changing import counts_up
from .conditions import still_holds
from .facts import Facts, Held
from .fights import fight_of
from .lines import SheetPlan, most_of
from .listings import lists_of
from .options import values_of
from .rolling import has_an_offer, take_an_offer
from .rolls import rolls_of, weapons_of
from .shopping import money_of
from .values import Values

_MOST_PINNED = 4
_COMMON_ACTIONS = 3


def play_of(blueprint: Blueprint, plan: SheetPlan) -> Play[Facts]:
    file = blueprint.file
    rolls = rolls_of(blueprint)
    actions = {key: action_of(blueprint, key) for key in file.actions}
    actions |= {key: unless_years_turn(actions[key]) for key in file.family.year}
    by_hand = {key: actions_on(key, blueprint) for key in (*file.lists, GEAR)}
    offer = Action(
        OFFER, "Change the roll", AT_THE_TABLE, partial(take_an_offer, blueprint), has_an_offer, listed=False
    )
    offers = [offer] if any(roll.offers for roll in file.rolls.values()) else []
    return Play(
        actions=[
            *actions.values(),
            *(action for each in by_hand.values() for action in each),
            *offers,
            *filling_in(blueprint),
        ],
        party_actions=[
            *(action for key, action in actions.items() if file.actions[key].of == "party"),
            *(for_everyone(action) for key, action in actions.items() if file.actions[key].everyone),
            *(
                replace(action, listed=False)
                for key in file.lists
                if key in blueprint.partys_names
                for action in by_hand[key]
            ),
        ],
        money=money_of(file),
        by_hand=[key for key, score in file.scores.items() if score.by_hand],
        awards={key: tracker.label for key, tracker in file.trackers.items() if tracker.award},
        bounds=list(_bounds(file)),
        trackers=_trackers(blueprint, "character"),
        party_facts=Facts,
        party_lines=plan.party_lines,
        party_trackers=_trackers(blueprint, "party"),
        reads_the_party=bool(blueprint.partys_names),
        lists=lists_of(blueprint, rolls),
        rolls=rolls if file.rolls else None,
        fight=fight_of(blueprint),
        at_hand=_at_hand(blueprint, rolls),
        thing_tables=file.gear.tables,
        roll_tables=unused(blueprint),
        rows_held=lambda facts: [(held.table, held.row) for held in facts.held if _is_shown(blueprint, held)],
        holds=lambda formula, facts, rules: still_holds(formula, Values(blueprint, rules, facts)),
        secret_scores=[key for key, tracker in file.trackers.items() if tracker.seen_by == "gm"],
    )


def _trackers(blueprint: Blueprint, whose: str) -> list[Tracker]:
    written = [(key, tracker) for key, tracker in blueprint.file.trackers.items() if tracker.of == whose]
    pinned = blueprint.file.play.trackers or [key for key, _ in written[:_MOST_PINNED]]
    written.sort(key=lambda each: pinned.index(each[0]) if each[0] in pinned else len(pinned))
    return [
        Tracker(
            key,
            tracker.least,
            most_of(key) if tracker.full or tracker.most else None,
            pinned=key in pinned,
            remark=partial(_remark, tracker),
            start=None if tracker.full and not tracker.keeps else partial(_start_of, blueprint, key),
            counts_up=counts_up(tracker),
            overflow=tracker.overflow,
            harmed=partial(after_harm, blueprint, key) if tracker.harmed else None,
            style=tracker.style,
            ticks=tracker.ticks,
        )
        for key, tracker in written
    ]


def _remark(tracker: schema.Tracker, value: int, sheet: Sheet) -> str:
    return nearest_band(tracker.bands, value) if tracker.bands else ""


def _start_of(blueprint: Blueprint, key: str, facts: Facts, rules: Rulebook) -> int:
    return Values(blueprint, rules, facts, lambda: facts).start_of(key)


def _at_hand(blueprint: Blueprint, rolls: Rolls[Facts]) -> AtHand[Facts]:
    file = blueprint.file
    common = [
        key
        for key, action in file.actions.items()
        if not (action.gm_only or action.advancement or action.urgent or action.each or action.of == "party")
    ]
    keys = {key: [f"{key}.{line}" for line in roll.line] or [key] for key, roll in file.rolls.items()}
    by_line = {line: [f"{key}.{line}"] for key, roll in reversed(file.rolls.items()) for line in roll.line}
    # To the engine, the place in which things start has no key.
    places = {key: place.label for key, place in file.gear.places.items()}
    if places:
        places[""] = places.pop(next(reversed(places)))
    return AtHand(
        weapons=partial(weapons_of, blueprint, rolls),
        scores=file.play.scores,
        rolls=[key for name in file.play.rolls for key in keys.get(name) or by_line[name]],
        actions=file.play.actions or common[:_COMMON_ACTIONS],
        of_the_party=file.play.party,
        armour=file.play.armour,
        foes_armour=file.play.armour,
        place_of=partial(_place_of, places),
        every_place=list(places.values()),
        places=lambda thing, rules: places,
        room=partial(_room, blueprint),
    )


def _place_of(places: dict[str, str], thing: Thing) -> str:
    return places.get(thing.place) or places.get("", "")


def _room(blueprint: Blueprint, actor: Actor[Facts]) -> dict[str, tuple[int, int]]:
    gear, values = blueprint.file.gear, values_of(actor, blueprint)
    room = {at_hand.SLOTS: (values[SLOTS_USED], int(values[SLOTS]))} if gear.slots else {}
    for key, place in gear.places.items():
        if place.slots:
            there = [entry for entry in values[GEAR].entries if values.cell(entry, key)]
            room[place.label] = sum(values.cell(each, SLOTS) * each.count for each in there), values.number(place.slots)
    return {} if values.meter.is_spent else room


def _is_shown(blueprint: Blueprint, held: Held) -> bool:
    return bool(held.row) and held.under in blueprint.names and blueprint.names[held.under].shown


def _bounds(file: schema.GameFile) -> Iterator[Bound]:
    for key, score in file.scores.items():
        is_money = file.money and file.money.score == key
        if is_money or score.least is not None or score.most is not None:
            yield Bound(key, (score.least or 0) if is_money else score.least, score.most)
