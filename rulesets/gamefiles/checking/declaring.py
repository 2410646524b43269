"""Giving each name in a game its meaning."""

from collections.abc import Iterator, MutableMapping, Sequence
from dataclasses import replace

from rulesets.engine.outlooks.outlook import UNDER_REVISION
from rulesets.engine.rolls import MODIFIER
from rulesets.engine.rulebook import Table
from rulesets.engine.sheet import Audience
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import (
    AUDIENCES,
    GEAR,
    NATURAL,
    NUMBER,
    OPTION,
    ROLL,
    SLOTS,
    SLOTS_USED,
    SUCCESS,
    TEXT,
    VALUE,
    Blueprint,
    Kind,
    Name,
    Role,
)
from rulesets.gamefiles.faults import Path, UnplacedFault, no_such
from rulesets.gamefiles.formulas import WORDS, is_dice
from rulesets.gamefiles.limits import LONGEST_CHAIN
from rulesets.gamefiles.tables import title_from

_ON_EVERY_SHEET = ("name", "description", "backstory", "notes", "fate", UNDER_REVISION)
# A game's settings share a form with these.
_POLICIES = ("typed_dice", "typed_play_dice", "max_attempts", "approve_advancement", "allow_imports")
RESERVED = {
    *WORDS,
    *_ON_EVERY_SHEET,
    *_POLICIES,
    GEAR,
    SLOTS,
    SLOTS_USED,
    OPTION,
    VALUE,
    ROLL,
    NATURAL,
    SUCCESS,
    MODIFIER,
}

_NOUNS = {Role.SCORE: "a score", Role.FIGURE: "a figure", Role.TRACKER: "a tracker", Role.SETTING: "a setting"}


def require_free(key: str) -> None:
    if key in RESERVED or is_dice(key):
        raise UnplacedFault(f"Kinroll has its own use for '{key}'. Choose another name")


def declare(names: MutableMapping[str, Name], name: Name) -> None:
    """Several verbs may fill one name, with values of one kind."""
    require_free(name.key)
    earlier = names.get(name.key)
    if not earlier:
        names[name.key] = name
        return
    if not (earlier.role is name.role is Role.ANSWER):
        raise UnplacedFault(f"'{name.key}' is already the name of {_NOUNS.get(earlier.role, 'something in the steps')}")
    if earlier.kind.type != name.kind.type:
        raise UnplacedFault(f"'{name.key}' already names another kind of thing")
    earlier.kind = replace(earlier.kind, tables=tuple(dict.fromkeys(earlier.kind.tables + name.kind.tables)))
    earlier.many |= name.many
    earlier.shown |= name.shown
    earlier.audience = max(earlier.audience, name.audience)


def table_named(key: str, blueprint: Blueprint) -> Table:
    if key not in blueprint.tables:
        raise UnplacedFault(no_such("table", key, blueprint.tables))
    return blueprint.tables[key]


def tables_after(table: Table, blueprint: Blueprint) -> list[Table]:
    """Every table to which this one's rows can lead, directly or not."""
    found: set[str] = set()
    latest = {table.key}
    for _ in range(LONGEST_CHAIN):
        latest = {key for reached in latest for keys in blueprint.leads_to[reached] for key in keys} - found
        found |= latest
    return [other for key, other in blueprint.tables.items() if key in found]


def each_verb(do: Sequence[verbs.Verb], path: Path) -> Iterator[tuple[verbs.Verb, Path]]:
    for place, verb in enumerate(do):
        yield verb, (*path, "do", place)
        if isinstance(verb, verbs.Group):
            yield from each_verb(verb.do, (*path, "do", place))


def own_name(verb: verbs.Prompt) -> str:
    """The name that follows the verb."""
    return str(next(value for key, value in vars(verb).items() if key in verbs.VERB_KEYS))


def kept_under(verb: verbs.Draw | verbs.Pick | verbs.Find) -> str:
    return getattr(verb, "into", "") or own_name(verb)


def answers_of(verb: verbs.Verb, blueprint: Blueprint) -> Iterator[Name]:
    """The names that a verb fills, apart from scores and trackers."""
    if isinstance(verb, verbs.Roll | verbs.Set):
        keys = verb.roll if isinstance(verb, verbs.Roll) else [verb.set]
        for key in keys:
            if key not in blueprint.file.scores and key not in blueprint.file.trackers:
                yield Name(key, Role.ANSWER, NUMBER, title_from(key))
    elif isinstance(verb, verbs.Text):
        yield replace(_shown(verb.text, TEXT, verb), long=verb.long)
    elif isinstance(verb, verbs.Number) and verb.number not in blueprint.file.scores:
        yield _shown(verb.number, NUMBER, verb)
    elif isinstance(verb, verbs.Draw | verbs.Pick | verbs.Find):
        yield from _rows_of(verb, blueprint)


def _shown(key: str, kind: Kind, verb: verbs.Shown) -> Name:
    audience = AUDIENCES.get(verb.seen_by, Audience.PARTY)
    return Name(key, Role.ANSWER, kind, verb.label or title_from(key), audience, shown=verb.seen_by != "nobody")


def _kind_from(table: Table) -> Kind:
    return Kind("sealed" if table.secret else "rows", (table.key,))


def _rows_of(verb: verbs.Draw | verbs.Pick | verbs.Find, blueprint: Blueprint) -> Iterator[Name]:
    table = table_named(verb.table, blueprint)
    name = _shown(own_name(verb), _kind_from(table), verb)
    several = isinstance(verb, verbs.FromTable) and verb.times not in ("", "1")
    further = tables_after(table, blueprint)
    name.many = several or table in further
    is_shown = name.shown
    if kept_under(verb) != name.key:
        if kept_under(verb) != GEAR:
            yield replace(name, key=kept_under(verb), label=title_from(kept_under(verb)), many=True)
        name.shown = False
    yield name
    branches = any(len(keys) > 1 for each in [table, *further] for keys in blueprint.leads_to[each.key])
    for other in further:
        if other is not table:
            many = several or branches or bool(blueprint.leads_to[other.key])
            yield Name(other.key, Role.ANSWER, _kind_from(other), other.title, name.audience, is_shown, many)
