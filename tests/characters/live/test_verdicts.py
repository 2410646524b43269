"""A result says its outcome once, in its game's words."""

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from characters.live.tags import without_outcome
from characters.models import Entry


@pytest.mark.parametrize(
    ("outcome", "text", "verdict", "rest"),
    [
        ("success", "DEX 6: success.", "Success", "DEX 6."),
        ("success", "Spot: 7 against 9. Success.", "Success", "Spot: 7 against 9."),
        ("success", "Spot: 7 against 9. Success. XP +1.", "Success", "Spot: 7 against 9. XP +1."),
        ("success", "Hunt: 6. Success, with great effect.", "Success", "Hunt: 6, with great effect."),
        ("success", "Spot: 7. Special success.", "Special success", "Spot: 7."),
        ("critical", "Luck: 6. Critical: as good as can be.", "Critical", "Luck: 6, as good as can be."),
        ("critical", "Lore: 5. Superb: success with style, by 3.", "Success with style", "Lore: 5. Superb, by 3."),
        ("failure", "Strike: 2. Miss: Pay the Price.", "Failure", "Strike: 2. Miss: Pay the Price."),
        ("", "Wrote a note. Success.", "", "Wrote a note. Success."),
    ],
)
def test_the_outcome_moves_from_the_words_to_the_verdict(outcome, text, verdict, rest):
    entry = Entry(outcome=outcome, text=text)

    badge = render_to_string("characters/live/results.html#outcome", {"entry": entry})

    assert (strip_tags(badge).strip(), without_outcome(entry)) == (verdict, rest)
