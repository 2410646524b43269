"""Giving each name in a game its meaning."""

import re
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence
from dataclasses import replace

from rulesets.engine.figures import Origin
from rulesets.engine.outlooks.outlook import UNDER_REVISION
from rulesets.engine.rolls import MODIFIER
from rulesets.engine.rulebook import Column, Row, Table
from rulesets.engine.sheet import Audience
from rulesets.engine.words import key_from_label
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
    UNKNOWN,
    VALUE,
    Blueprint,
    Kind,
    Name,
    Role,
    own_table_key,
)
from rulesets.gamefiles.faults import Path, UnplacedFault, no_such
from rulesets.gamefiles.fields import NAME_PATTERN
from rulesets.gamefiles.formulas import WORDS, is_dice
from rulesets.gamefiles.limits import LONGEST_CHAIN, MOST_ROWS
from rulesets.gamefiles.tables import title_from

from .scope import Scope

Names = MutableMapping[str, Name]

_NAMING = (verbs.FromRows, verbs.Write, verbs.Repeat)
_LINES = (Role.SCORE, Role.FIGURE, Role.TRACKER)
_ON_EVERY_SHEET = ("name", "description", "backstory", "notes", "fate", UNDER_REVISION)
# A game's settings share a form with these.
_POLICIES = (
    "typed_dice",
    "typed_play_dice",
    "max_attempts",
    "sheets_need_approval",
    "approve_advancement",
    "allow_imports",
)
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


def require_free(key: str) -> None:
    if key in RESERVED or is_dice(key):
        raise UnplacedFault(f"Kinroll has its own use for '{key}'. Choose another name")


def declare(names: Names, name: Name) -> None:
    """Several verbs may fill one name, with values of one kind."""
    require_free(name.key)
    earlier = names.get(name.key)
    if not earlier:
        names[name.key] = name
        return
    if earlier.role is Role.LIST and name.role is Role.ANSWER and name.kind.type in ("rows", "unknown"):
        for table in name.kind.tables:
            if table not in earlier.kind.tables and "." not in table:
                raise UnplacedFault(f"the list '{name.key}' needs '{table}' in its 'from', to hold those rows")
        return
    if not (earlier.role is name.role is Role.ANSWER):
        noun = "something in the steps" if earlier.role is Role.ANSWER else f"a {earlier.role.name.lower()}"
        raise UnplacedFault(f"'{name.key}' is already the name of {noun}")
    if UNKNOWN in (earlier.kind, name.kind):
        earlier.kind = UNKNOWN
    elif earlier.kind.type != name.kind.type:
        raise UnplacedFault(f"'{name.key}' already names another kind of thing")
    else:
        tables, lists = earlier.kind.tables + name.kind.tables, earlier.kind.lists + name.kind.lists
        earlier.kind = Kind(name.kind.type, tuple(dict.fromkeys(tables)), tuple(dict.fromkeys(lists)))
    earlier.has_dice |= name.has_dice
    earlier.many |= name.many
    earlier.shown |= name.shown
    earlier.audience = max(earlier.audience, name.audience)


def table_named(key: str, blueprint: Blueprint) -> Table:
    if key not in blueprint.tables:
        raise UnplacedFault(no_such("table", key, blueprint.tables))
    return blueprint.tables[key]


def tables_after(keys: Iterable[str], blueprint: Blueprint) -> list[Table]:
    """Every table to which these ones' rows can lead, directly or not."""
    found: set[str] = set()
    latest = set(keys)
    for _ in range(LONGEST_CHAIN):
        latest = {key for reached in latest for keys in blueprint.leads_to.get(reached, ()) for key in keys} - found
        found |= latest
    return [other for key, other in blueprint.tables.items() if key in found] if found else []


def each_verb(do: Sequence[verbs.Verb], path: Path) -> Iterator[tuple[verbs.Verb, Path]]:
    """`path` is that of the list."""
    for place, verb in enumerate(do):
        yield verb, (*path, place)
        if isinstance(verb, verbs.Group | verbs.Repeat):
            yield from each_verb(verb.do, (*path, place, "do"))
        if isinstance(verb, verbs.Group):
            yield from each_verb(verb.otherwise, (*path, place, "else"))


def declare_answers(lists_of_verbs: Mapping[Path, Sequence[verbs.Verb]], names: Names, scope: Scope) -> None:
    found = [each for path, do in lists_of_verbs.items() for each in each_verb(do, path)]
    # A name that is chosen among another's rows may be declared before that one has all its tables.
    for verb, path in found + [each for each in found if getattr(each[0], "among", "") or getattr(each[0], "each", "")]:
        try:
            for name in answers_of(verb, names, scope.blueprint):
                declare(names, name)
        except UnplacedFault as wrong:
            scope.fault(str(wrong), (*path, "from"))
            for key in {verbs.own_name(verb), getattr(verb, "into", "")} if isinstance(verb, _NAMING) else ():
                names.setdefault(key, Name(key, Role.ANSWER, UNKNOWN, key, shown=True))


def rows_in(key: str, names: Mapping[str, Name], blueprint: Blueprint) -> Kind:
    """Those of a list, or else of a table."""
    if key in names and names[key].kind.type in ("rows", "unknown"):
        return names[key].kind
    if key in blueprint.tables and not blueprint.tables[key].secret:
        return Kind("rows", (key,))
    lists = [name.key for name in names.values() if name.kind.type == "rows"]
    raise UnplacedFault(no_such("open list or table", key, [*lists, *blueprint.tables]))


def answers_of(verb: verbs.Verb, names: Mapping[str, Name], blueprint: Blueprint) -> Iterator[Name]:
    """The names that a verb fills, apart from scores and trackers."""
    if isinstance(verb, verbs.Roll | verbs.Set):
        is_a_roll = isinstance(verb, verbs.Roll)
        for key in verb.roll if isinstance(verb, verbs.Roll) else [verb.set]:
            if re.match(NAME_PATTERN, key) and key not in blueprint.file.scores and key not in blueprint.file.trackers:
                yield Name(key, Role.ANSWER, NUMBER, title_from(key), has_dice=is_a_roll)
    elif isinstance(verb, verbs.Text):
        yield replace(_shown(verb.text, TEXT, verb), long=verb.long)
    elif isinstance(verb, verbs.Number) and verb.number not in blueprint.file.scores:
        yield _shown(verb.number, NUMBER, verb)
    elif isinstance(verb, verbs.Flag):
        yield Name(verb.flag, Role.ANSWER, NUMBER, verb.label or title_from(verb.flag))
    elif isinstance(verb, verbs.Repeat):
        kind = rows_in(verb.each, names, blueprint) if verb.each else NUMBER
        yield Name(verb.repeat, Role.ANSWER, kind, title_from(verb.repeat))
    elif isinstance(verb, verbs.Write):
        kind = list_named(verb.into, names).kind
        yield Name(
            verb.write, Role.ANSWER, kind, verb.label or title_from(verb.write), many=verb.times not in ("", "1")
        )
    elif isinstance(verb, verbs.FromRows):
        yield from _rows_of(verb, names, blueprint)


def list_named(key: str, names: Mapping[str, Name]) -> Name:
    if key not in names or names[key].role is not Role.LIST:
        raise UnplacedFault(no_such("list", key, [name.key for name in names.values() if name.role is Role.LIST]))
    return names[key]


def _shown(key: str, kind: Kind, verb: verbs.Shown) -> Name:
    audience = AUDIENCES.get(verb.seen_by, Audience.PARTY)
    return Name(key, Role.ANSWER, kind, verb.label or title_from(key), audience, shown=verb.seen_by != "nobody")


def _kind_from(table: Table) -> Kind:
    return Kind("sealed" if table.secret else "rows", (table.key,))


def _rows_of(verb: verbs.FromRows, names: Mapping[str, Name], blueprint: Blueprint) -> Iterator[Name]:
    kind = source_of(verb, names, blueprint)
    name = _shown(verbs.own_name(verb), kind, verb)
    several = bool(verb.into) if isinstance(verb, verbs.Find) else getattr(verb, "times", "") not in ("", "1")
    several |= isinstance(verb, verbs.Pick) and bool(verb.points)
    further = tables_after(kind.tables if verb.table else (), blueprint)
    name.many = several or any(other.key in kind.tables for other in further)
    is_shown = name.shown
    if verb.into and verb.into != name.key:
        if verb.into != GEAR:
            yield replace(name, key=verb.into, label=title_from(verb.into), many=True)
        if verb.into in blueprint.file.lists:
            name.kind = replace(kind, lists=(verb.into,))
        name.shown = False
    yield name
    reached = [*kind.tables, *(other.key for other in further)] if further else []
    branches = any(len(keys) > 1 for each in reached for keys in blueprint.leads_to[each])
    for other in further:
        if other.key not in kind.tables:
            many = several or branches or bool(blueprint.leads_to[other.key])
            yield Name(other.key, Role.ANSWER, _kind_from(other), other.title, name.audience, is_shown, many)


def source_of(verb: verbs.FromRows, names: Mapping[str, Name], blueprint: Blueprint) -> Kind:
    """What the verb takes its rows from."""
    if [bool(verb.table), bool(verb.among), bool(verb.options)].count(True) != 1:
        raise UnplacedFault("this needs one of 'from', 'among' and 'options'")
    if "." in verb.table:
        return _named_in_a_column(verb.table.partition(".")[2], blueprint)
    if verb.table:
        return _kind_from(table_named(verb.table, blueprint))
    if len(verb.among) == 1:
        if verb.among[0] not in names:
            raise UnplacedFault(no_such("list", verb.among[0], names))
        return rows_in(verb.among[0], names, blueprint)
    return Kind("rows", (_own_table(verb, blueprint).key,))


def _named_in_a_column(column: str, blueprint: Blueprint) -> Kind:
    having = [table for key, table in blueprint.tables.items() if blueprint.column_type(key, column) == "table"]
    keys = dict.fromkeys(row[column] for table in having for row in table if row.get(column))
    if not keys:
        raise UnplacedFault(f"no column '{column}' has the type 'table', and names one")
    if any(blueprint.tables[key].secret for key in keys):
        raise UnplacedFault("a column cannot lead to a secret table")
    return Kind("rows", tuple(keys))


def _own_table(verb: verbs.FromRows, blueprint: Blueprint) -> Table:
    """All the verbs that fill one name share it."""
    lines = {key: name for key, name in blueprint.names.items() if name.role in _LINES} if verb.among else {}
    for key in verb.among:
        if key not in lines or lines[key].audience is Audience.GM:
            raise UnplacedFault(no_such("open score, figure or tracker", key, lines.keys() - {key}))
    blueprint.cell_formulas.update(verb.among)
    blueprint.behind_columns.setdefault(VALUE, set()).update(verb.among)
    rows = [Row(key, lines[key].label, Origin.SOURCE, cells={VALUE: key}) for key in verb.among]
    rows += [Row(key_from_label(label), label, Origin.SOURCE) for label in verb.options]
    key = own_table_key(verb)
    earlier = blueprint.own_tables[key].by_key if key in blueprint.own_tables else {}
    by_key = {**earlier, **{row.key: row for row in rows}}
    if len(by_key) > MOST_ROWS:
        raise UnplacedFault(f"one name can have {MOST_ROWS:,} options at most")
    columns = (Column(VALUE, "Value"),) if verb.among else ()
    table = Table(key, title_from(verbs.own_name(verb)), Origin.SOURCE, tuple(by_key.values()), columns)
    blueprint.own_tables[key] = table
    return table
