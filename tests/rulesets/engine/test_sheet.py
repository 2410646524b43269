"""What differs between two sheets."""

from rulesets.engine.sheet import Change, Line, Sheet, list_line


def changes(before, after):
    return Sheet((after,)).changes_since(Sheet((before,)))


def gear(*items):
    return list_line("gear", "Gear", list(items), "gear")


def test_a_list_shows_only_what_went_and_came():
    assert changes(gear("Rope", "Tent × 3"), gear("Tent × 2", "Rope")) == [Change("Gear", "Tent × 3", "Tent × 2")]


def test_a_list_in_another_order_has_not_changed():
    assert changes(gear("Rope", "Tent"), gear("Tent", "Rope")) == []


def test_a_note_and_a_warning_are_changes():
    before = Line("load", "Load", 3, "3", "kit", note="Of 5.")
    after = Line("load", "Load", 3, "3", "kit", note="Of 2.", warning="too much")

    assert changes(before, after) == [Change("Load", "3", "3 (too much)"), Change("The note on Load", "Of 5.", "Of 2.")]
