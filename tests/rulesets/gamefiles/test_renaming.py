"""Renaming a name in a game's file."""

from dataclasses import replace
from random import Random

import pytest

from rulesets.engine.replay import generate
from rulesets.gamefiles import STARTERS, compile_text, failed_examples, game_in, renamed, starter, with_changed_tables
from rulesets.gamefiles.faults import UnplacedFault

from .tiny import faults_in, text_of

MARSH = starter("salt-marsh")


def rename(text, old, new, saved=MARSH):
    return renamed(text, old, new, game_in(saved).public_form)


@pytest.mark.parametrize("key", STARTERS)
def test_whatever_is_renamed_the_game_and_its_characters_stay_the_same(key):
    text = first = starter(key)
    file = compile_text(text).blueprint.file
    names = {*file.scores, *file.figures, *file.trackers, *file.lists, *file.settings, *file.tables}
    for name in Random(0).sample(sorted(names - {"foes", "starting_points", "names"}), 8):
        text = rename(text, name, f"{name}_2", first)

    compiled = compile_text(text)

    assert compiled.game.public_form == game_in(first).public_form
    assert failed_examples(compiled) == []


def test_labels_comments_columns_and_texts_stay_as_they_are():
    body = """
        scores: {str: str}  # str
        tables: {t: {columns: {str: integer}, rows: [{label: str, str: 1, add: {str: 1}}]}}
        steps: [{title: S, do: [{pick: it, from: t}, {say: '{str + it.str}', if: 'it == ''str'' or str'}]}]
    """
    text = text_of(body)

    assert rename(text, "str", "might", text).splitlines()[3:] == [
        "renamed: {str: might}",
        "title: Tiny",
        "scores: {might: str}  # str",
        "tables: {t: {columns: {str: integer}, rows: [{label: str, str: 1, add: {might: 1}}]}}",
        "steps: [{title: S, do: [{pick: it, from: t}, {say: '{might + it.str}', if: \"it == 'str' or might\"}]}]",
    ]


def test_a_second_rename_keeps_the_first_name_and_a_name_that_was_never_saved_needs_no_note():
    twice = rename(rename(MARSH, "might", "brawn"), "brawn", "force")
    unsaved = rename(MARSH.replace("  scars: {label", "  notes_2: Notes\n  scars: {label"), "notes_2", "memos")

    assert "renamed: {might: force}" in twice
    assert "renamed" not in unsaved


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("might", "sense", "is taken"),
        ("might", "gear", "is taken"),
        ("mihgt", "a", "Did you mean 'might'"),
        ("might", "A b", "a name is"),
    ],
)
def test_a_rename_that_cannot_be_made_says_why(old, new, why):
    with pytest.raises(UnplacedFault, match=why):
        rename(MARSH, old, new)


def test_the_old_name_cannot_be_used_for_something_else():
    text = rename(MARSH, "dread", "fright").replace("scores:\n", "scores:\n  dread: Dread\n")

    assert "characters are stored under 'dread'" in faults_in(text)


def test_a_table_is_edited_under_its_new_name_and_with_the_new_names_in_its_cells():
    game = game_in(rename(rename(MARSH, "might", "brawn"), "crafts", "arts"))
    crafts = game.rulebook["crafts"]

    rules = with_changed_tables(game.rulebook, [replace(crafts, rows=crafts.rows[1:])])

    assert "10 * brawn" in rules.definition
    assert [row.label for row in rules["crafts"]] == ["Diving", "Old script"]
    assert generate(game, rules, Random(0)).complete
