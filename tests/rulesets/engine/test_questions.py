"""Which answers fit a question."""

import pytest

from rulesets.engine.questions import Number, Text, Unfit, yes_or_no


def test_true_is_not_taken_for_the_number_one():
    question = Number(key="horses", label="Horses", low=0, high=3)

    assert not question.fits(True)


def test_the_number_one_is_not_taken_for_a_yes():
    question = yes_or_no("literate", "Literate")

    assert not question.fits(1)


def test_text_over_its_limit_is_refused_with_both_lengths():
    question = Text(key="name", label="Name")

    with pytest.raises(Unfit, match="80 characters; it has 81"):
        question.clean("x" * 81)


@pytest.mark.parametrize(
    ("pasted", "cleaned"),
    [
        pytest.param("war\x02horse", "warhorse", id="a PDF's hyphen"),
        pytest.param("one page\x0cthe next", "one page\nthe next", id="a page break"),
        pytest.param("one line\x0bthe next\r\nthe last", "one line\nthe next\nthe last", id="line breaks"),
        pytest.param("\0 Wat\x7f\x9d", "Wat", id="NUL and other controls"),
        pytest.param("Wat\ud83d", "Wat", id="a lone surrogate"),
        pytest.param("a\tb 👩‍🌾 می‌روم", "a\tb 👩‍🌾 می‌روم", id="tabs and joiners stay"),
    ],
)
def test_pasted_text_is_cleaned(pasted, cleaned):
    question = Text(key="story", label="Story", multiline=True)

    assert question.clean(pasted) == cleaned


def test_a_line_is_cleaned_before_its_spaces_and_length_are_judged():
    question = Text(key="name", label="Name", limit=9)

    assert question.clean("Wat \x02 Tyler\x0c") == "Wat Tyler"
