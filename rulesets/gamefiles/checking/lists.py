"""Checking a game's lists and its gear, and the formulas and verbs that its tables' rows hold."""

from collections.abc import Mapping

from rulesets.gamefiles import schema, verbs
from rulesets.gamefiles.blueprint import GEAR, NUMBER, ROW_TEXTS, VALUE, Blueprint, Effects, Kind
from rulesets.gamefiles.faults import Fault, Path
from rulesets.gamefiles.limits import LONGEST_CHAIN, LONGEST_FORMULA

from .declaring import declare_answers, each_verb
from .scope import Scope, given
from .scripts import ScriptChecker


def check_cells(blueprint: Blueprint, faults: list[Fault]) -> None:
    for key, table in blueprint.tables.items():
        for column in table.columns:
            if blueprint.column_type(key, column.key) != "formula":
                continue
            scope = Scope(blueprint, faults)
            for place, row in enumerate(table.rows):
                formula, path = row.get(column.key, ""), ("tables", key, "rows", place, column.key)
                if len(formula) > LONGEST_FORMULA:
                    scope.fault(f"a formula can have {LONGEST_FORMULA} characters at most", path)
                else:
                    scope.number(formula, path)
                blueprint.cell_formulas.add(formula)
            _note_reads(column.key, scope)


def _note_reads(column: str, scope: Scope) -> None:
    scope.blueprint.behind_columns.setdefault(column, set()).update(scope.reads, scope.may_read)


def check_lists(blueprint: Blueprint, faults: list[Fault]) -> None:
    file = blueprint.file
    scope = Scope(blueprint, faults)
    for key, place in file.gear.places.items():
        scope.number(place.slots, ("gear", "places", key, "slots"))
        if key not in blueprint.places or key in file.gear.marks or key in ROW_TEXTS:
            scope.fault(f"'{key}' is already a column or a mark of the gear", ("gear", "places", key))
    _check_marks(file.gear.marks, GEAR, ("gear", "marks"), scope)
    scope.template(file.gear.aside, ("gear", "aside"), option=blueprint.names[GEAR].kind)
    for key, written in file.lists.items():
        path, kind = ("lists", key), blueprint.names[key].kind
        scope = Scope(blueprint, faults, written.of)
        scope.formula(written.when, (*path, "if"))
        scope.formula(written.only, (*path, "only"), option=Kind("rows", kind.tables))
        scope.number(written.most, (*path, "most"))
        scope.template(written.show, (*path, "show"), value=NUMBER)
        scope.template(written.aside, (*path, "aside"), option=kind)
        _check_marks(written.marks, key, (*path, "marks"), scope)
        scope.reads = set()
        scope.number(written.value, (*path, "value"), option=kind)
        _note_reads(VALUE, scope)
        if written.value and any(blueprint.column_type(table, VALUE) for table in kind.tables):
            scope.fault("its table has a column 'value' too. Give that another key", (*path, "value"))


def _check_marks(marks: Mapping[str, schema.Mark], list_key: str, path: Path, scope: Scope) -> None:
    blueprint = scope.blueprint
    option = blueprint.names[list_key].kind
    for key, mark in marks.items():
        scope.reads, scope.may_read = set(), set()
        scope.formula(mark.when, (*path, key, "if"), option=option)
        for part in ("full", "start", "most"):
            scope.number(getattr(mark, part), (*path, key, part), option=option)
        _note_reads(key, scope)
        if mark.full and (mark.start or mark.most):
            scope.fault("a mark has either 'full', or 'start' and 'most'", (*path, key))
        if mark.style != "number" and not (mark.full or mark.most):
            scope.fault(f"to be drawn as {mark.style}, it needs 'most' or 'full'", (*path, key, "style"))
        if key in (*ROW_TEXTS, VALUE) or len(blueprint.types_of(option, key)) > 1:
            scope.fault(f"'{key}' is already a text of these rows, or Kinroll's own. Choose another", (*path, key))


def check_rows_verbs(blueprint: Blueprint, faults: list[Fault]) -> None:
    """Whether their questions come before any dice depends on where they are taken, which the trials find out."""
    leads: dict[str, set[str]] = {}
    for key, table in blueprint.tables.items():
        for place, (row, written) in enumerate(zip(table.rows, blueprint.file.tables[key].rows, strict=True)):
            if not written.do:
                continue
            path = ("tables", key, "rows", place, "do")
            scope = Scope(blueprint, faults, "both")
            scope.names.update(given(option=Kind("rows", (key,))))
            declare_answers({path: written.do}, scope.names, scope)
            checker = ScriptChecker(scope, "row")
            script = checker.script(checker.body(written.do, path), path)
            blueprint.row_scripts.setdefault(key, {})[row.key] = script
            effects = blueprint.row_effects.setdefault(key, Effects())
            effects.reads |= script.reads & blueprint.names.keys()
            effects.writes |= script.writes & blueprint.names.keys()
            taken = [verb for verb, _ in each_verb(written.do, path) if isinstance(verb, verbs.FromRows)]
            names = [scope.names[name] for name in map(verbs.own_name, taken) if name in scope.names]
            leads.setdefault(key, set()).update(*(name.kind.tables for name in names))
    for _ in range(LONGEST_CHAIN):
        for key, effects in blueprint.row_effects.items():
            for further in leads[key] & blueprint.row_effects.keys():
                effects.reads |= blueprint.row_effects[further].reads
                effects.writes |= blueprint.row_effects[further].writes
