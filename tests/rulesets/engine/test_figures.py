"""Numbers that carry their own explanation."""

from rulesets.engine.figures import Figure


def test_what_a_cap_takes_off_is_a_term_of_the_figure():
    twenty = Figure.rolled((6, 6, 6)).plus("Sign", 2)

    capped = twenty.within(3, 18)

    assert [term.amount for term in capped.terms] == [18, 2, -2]
