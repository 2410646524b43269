"""What would run, but is most likely a slip. Only a file that is being saved is refused for these."""

import ast
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from rulesets.engine.starting_points import phrases
from rulesets.engine.words import fold
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import GEAR, Blueprint, CheckedVerb, Role, Script
from rulesets.gamefiles.faults import MOST_FAULTS, Fault, no_such
from rulesets.gamefiles.formulas import IN_BRACES
from rulesets.gamefiles.schema import GameFile
from rulesets.gamefiles.tables import COUNTED_THING, GIVE, ROLLED_THING

# Comparing each with every name would be slow, and a real game has far fewer.
_MOST_COMPARED = 200


def slips_in(blueprint: Blueprint) -> list[Fault]:
    found = [(checked, script) for script, body in blueprint.bodies for checked in _within(body)]
    faults = [*_unread_names(found, blueprint), *_things([checked for checked, _ in found], blueprint)]
    faults += [fault for checked, _ in found for fault in _to_no_effect(checked)]
    return [*faults, *_paper(blueprint.file), *_rows_looked_up(blueprint)][:MOST_FAULTS]


def _within(body: Sequence[CheckedVerb]) -> Iterator[CheckedVerb]:
    for checked in body:
        yield checked
        yield from _within([*checked.inner, *checked.otherwise])


def _unread_names(found: list[tuple[CheckedVerb, Script]], blueprint: Blueprint) -> Iterator[Fault]:
    """A name that is rolled or set, is never read and is nearly a score's, is most likely that score's."""
    lines = [*blueprint.file.scores, *blueprint.file.trackers]
    unread = []
    for checked, script in found:
        verb = checked.verb
        for key in verb.roll if isinstance(verb, verbs.Roll) else [verb.set] if isinstance(verb, verbs.Set) else ():
            is_an_answer = key in script.names and script.names[key].role is Role.ANSWER
            if is_an_answer and key not in (script.reads if key in script.passing else blueprint.names_read):
                unread.append((key, (*checked.path, "roll", key)))
    for key, path in unread[:_MOST_COMPARED]:
        if get_close_matches(key, lines, n=1):
            yield Fault(no_such("score", key, lines), path)


def _to_no_effect(checked: CheckedVerb) -> Iterator[Fault]:
    verb = checked.verb
    if isinstance(verb, verbs.Spend) and re.fullmatch(r"- ?[0-9]+", verb.points):
        yield Fault(
            "'points' cannot be below 0. To share out a loss, 'pick' among the scores with 'repeats'", checked.path
        )


def _paper(file: GameFile) -> Iterator[Fault]:
    titles = [*(section.title for section in file.sheet), "Gear", "Companions"]
    for panel in file.paper.panels if file.paper else ():
        if panel.section and panel.section not in titles:
            yield Fault(no_such("section", panel.section, titles), ("paper",))


def _rows_looked_up(blueprint: Blueprint) -> Iterator[Fault]:
    """Such as `classes['Figter']`, which would only give nothing. A list's entry can have any name."""
    for formula, tree in blueprint.trees.items():
        for node in ast.walk(tree) if "[" in formula else ():
            match node:
                case ast.Subscript(value=ast.Name(id=key), slice=ast.Constant(value=str(name))):
                    table = None if key in blueprint.file.lists else blueprint.tables.get(key)
                    if table and name not in table.by_key and fold(name) not in table.by_label:
                        yield Fault(f"in '{formula[:60]}', {no_such('row', name, table.by_key)}")


def _name_of(thing: str) -> str:
    counted = COUNTED_THING.fullmatch(IN_BRACES.sub("1", thing)) or ROLLED_THING.fullmatch(thing)
    return fold(counted["name"] if counted else thing)


def _things(found: list[CheckedVerb], blueprint: Blueprint) -> Iterator[Fault]:
    given = [(thing, each) for each in found if isinstance(each.verb, verbs.Give) for thing in each.verb.give]
    for thing, checked in given if blueprint.file.version == 1 else ():
        if ROLLED_THING.fullmatch(thing):
            yield Fault("dice in 'give' need 'version: 2', at the top of the file", checked.path)
    known = {_name_of(thing) for thing, _ in given} | _things_in_tables(found, blueprint)
    taken = [(thing, each) for each in found if isinstance(each.verb, verbs.Take) for thing in each.verb.take]
    strange = [(_name_of(thing), each) for thing, each in taken if _name_of(thing) not in known]
    for name, checked in strange[:_MOST_COMPARED]:
        # Anything can be found in play, so only one that is nearly a known thing is a slip.
        if "{" not in name and (meant := get_close_matches(name, known, n=1, cutoff=0.8)):
            yield Fault(f"nothing gives '{name[:40]}'. Did you mean '{meant[0]}'?", checked.path)


def _things_in_tables(found: list[CheckedVerb], blueprint: Blueprint) -> set[str]:
    sources = [each.verb for each in found if isinstance(each.verb, verbs.Shop | verbs.FromRows)]
    keys = {verb.table for verb in sources if isinstance(verb, verbs.Shop) or verb.into == GEAR}
    things = {_name_of(thing) for table in blueprint.tables.values() for row in table for thing in phrases(row, GIVE)}
    tables = [table for key, table in blueprint.tables.items() if key in keys or key in blueprint.file.gear.tables]
    return things | {name for table in tables for row in table for name in (row.key, _name_of(row.label))}
