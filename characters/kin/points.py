"""The points that ties give: where they are spent, and what is kept of them when a pair is tied again."""

from django.urls import reverse

from characters.core.following import Advice
from characters.core.ledger import Ledger
from characters.models import Character, State, Tie
from rulesets.engine.debts import caused
from rulesets.engine.kinship import Bond
from rulesets.engine.sheet import Audience
from rulesets.engine.words import counted

# No tie gives this many.
MOST_POINTS = 20


def left_to_spend(character: Character, bond: Bond) -> int:
    """How many of a new tie's points are free. Some may pay for what was bought under a tie that has ended."""
    unspent: int = character.sheet_for(Audience.OWNER).values.get(bond.unspent, bond.points)
    return max(0, min(bond.points, unspent))


def points_in_words(bond: Bond, left: int) -> str:
    points = counted(bond.points, f"{bond.line.lower()} point")
    if left == bond.points:
        return f"{points} to spend"
    return f"{points}, with {left} left to spend" if left else f"{points}, already spent"


def where_to_spend(character: Character) -> Advice:
    kinship = character.game.kinship
    assert kinship
    if character.fate:
        return Advice()
    if character.state == State.APPROVED and kinship.spent_by:
        return Advice("Spend them in play.", reverse("act", args=[character.pk, kinship.spent_by]))
    if character.copied_in:
        return Advice("Spend them in play once the sheet is approved.", character.get_absolute_url())
    title = next((step.title for step in character.game.steps if step.key == kinship.spent_on), "")
    if title and character.editable:
        return Advice(f"Spend them on {title}.", reverse("step", args=[character.pk, kinship.spent_on]))
    if title and character.state == State.SUBMITTED:
        words = f"Withdraw the sheet to spend them on {title}, or spend them in play once it is approved."
        return Advice(words, character.get_absolute_url())
    return Advice()


def keep_only_spent_points(character: Character, made: Tie) -> None:
    """Cut what a character kept of this pair's earlier ties, or ending and remaking one would give its points twice.

    The caller holds the campaign's lock.
    """
    for earlier in Tie.objects.filter(first=made.first, second=made.second, ended=True):
        if earlier.counts_for(character):
            _cut(character, earlier)


def _cut(character: Character, tie: Tie) -> None:
    """Keep the fewest of the tie's points that leave the character owing nothing more."""
    side = str(character.pk)
    debts = Ledger(character).look().debts
    for points in range(MOST_POINTS):
        tie.kept_points[side] = points
        tie.save(update_fields=["kept_points"])
        if not caused(debts, Ledger(character).look().debts):
            break
    if not tie.kept_points[side]:
        tie.kept_by.remove(side)
        tie.save(update_fields=["kept_by"])
