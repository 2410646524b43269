"""All that a proposal would change, found by comparing the rules with and without it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from campaigns.models import Campaign, Proposal
from rulesets.engine.questions import Question
from rulesets.engine.rulebook import Rulebook, Table
from rulesets.engine.sheet_parts import changes_between
from rulesets.tables.differences import Differences, differences

from .questions import POLICIES, policies_of


def listed_changes(campaign: Campaign, proposal: Proposal, after: Rulebook) -> dict[str, list[str]]:
    """A line for each change but those inside a table, under its heading. `after` are the rules with the proposal."""
    before = campaign.rules
    policies = policies_of(campaign)
    by_heading = {
        "Policies": _changed(_answers(POLICIES, policies), _answers(POLICIES, policies | proposal.policies)),
        "Settings": _changed(_settings(campaign, before), _settings(campaign, after)),
        "House additions": changes_between(before.additions, after.additions),
        "Tables": _tables_added_or_removed(before, after),
    }
    return {heading: lines for heading, found in by_heading.items() if (lines := list(found))}


def changed_tables(before: Rulebook, proposal: Proposal, after: Rulebook) -> list[tuple[Table, Differences]]:
    """The tables that the proposal names, and any other whose rows or columns it changes through the game's file."""
    kept = [table for table in after.tables.values() if table.key in before.tables]
    # A cell may have named a row that goes, and a game's file keeps no retired rows of a secret table.
    with_old_rows = after.with_tables(table.succeeding(before.tables[table.key]) for table in kept)
    changed = []
    for table in after.tables.values():
        earlier = before.tables.get(table.key, replace(table, rows=(), columns=()))
        named = table.key in proposal.change.tables
        if named or table != earlier:
            found = differences(earlier, table, with_old_rows)
            if named or found:
                changed.append((table, found))
    return changed


def _answers(questions: Sequence[Question], values: Mapping[str, Any]) -> dict[str, tuple[str, str]]:
    """The label of each question and its answer in words, by its key."""
    return {
        question.key: (question.label.removesuffix("?"), question.describe(values[question.key]))
        for question in questions
    }


def _settings(campaign: Campaign, rules: Rulebook) -> dict[str, tuple[str, str]]:
    return _answers(campaign.game_under(rules).settings(rules), rules.settings)


def _changed(before: Mapping[str, tuple[str, str]], after: Mapping[str, tuple[str, str]]) -> Iterator[str]:
    for key, (label, answer) in after.items():
        if key not in before:
            yield f"Adds {label}: {answer}"
            continue
        _, earlier = before[key]
        if answer != earlier:
            yield f"{label}: {earlier} → {answer}"
    yield from (f"Removes {label}" for key, (label, _) in before.items() if key not in after)


def _tables_added_or_removed(before: Rulebook, after: Rulebook) -> Iterator[str]:
    yield from (f"Adds {table.title}" for key, table in after.tables.items() if key not in before.tables)
    yield from (f"Removes {table.title}" for key, table in before.tables.items() if key not in after.tables)
