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
