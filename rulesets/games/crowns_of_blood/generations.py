"""The turning year, the share of Glory that a child takes at 16, and what the family decides for an heir."""

from fractions import Fraction

from rulesets.engine.actions import years
from rulesets.engine.ask import Throw
from rulesets.engine.dice import Dice
from rulesets.engine.family import (
    FEMALE,
    FROM_THE_TREE,
    MALE,
    Birthright,
    Generations,
    Gift,
    Given,
    Person,
    sex_and_age,
)
from rulesets.engine.figures import nearest
from rulesets.engine.play import Action, Scene
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import listed

from .facts import FIRST_YEAR, LAST_YEAR, Facts
from .play import STATISTICS, has_training_to_place, live_a_year
from .years import BASTARD_SHARE, TRUEBORN_SHARE

FIRST_YEAR_OF_AGEING = 35
MOST_LOST_IN_A_YEAR = 6
# The score that each column of the family's tables changes.
_SCORES = {"glory": "glory", "stars": "cash_stars"}


def feel_the_years(scene: Scene[Facts]) -> None:
    age = scene.facts["age"] + 1
    row = years.roll_on(scene, "ageing", f"Ageing at {age}")
    losses = min(int(row.get("losses", 0)), MOST_LOST_IN_A_YEAR)
    lost = []
    for face in scene.ask.roll(Throw("losses", "Which statistics", Dice(losses, 6))) if losses else ():
        key = STATISTICS[face - 1]
        if scene.facts[key] > 0:
            scene.add(key, -1, f"Ageing at {age}")
            lost.append(f"{scene.rules['statistics'][key].label} −1")
    scene.tell(f"At {age}: {row.label}." + (f" {listed(lost)}." if lost else ""))


def share_of_glory(child: Person, parent: Person, rules: Rulebook) -> list[Gift]:
    """Glory dies with its holder, so a parent who died before the child was 16 leaves none."""
    if parent.died is not None and child.born is not None and parent.died < child.born + FIRST_YEAR:
        return []
    share = BASTARD_SHARE if child.bastard else TRUEBORN_SHARE
    amount = nearest(Fraction(parent.score("glory") * share, 100))
    return [Gift(score="glory", label=f"{share}% of {parent}’s", amount=amount)] if amount else []


def birthright(heir: Person, rules: Rulebook) -> Birthright:
    answers = sex_and_age(heir, rules).answers
    answers["legitimacy"] = Given(value="bastard" if heir.bastard else "trueborn", why=FROM_THE_TREE)
    if heir.age is not None:
        answers["age"] = Given(value=min(heir.age, LAST_YEAR), why=f"born in {heir.born}")
        answers["further_years"] = Given(value=max(0, heir.age - LAST_YEAR), why=f"born in {heir.born}")
    home = ""
    if head := heir.head:
        home = head.facts.home
        fosterer = next((each for one in heir.fosterers if (each := one if one.load else one.head)), None)
        for key in ("house", "culture", "father_class"):
            answers[key] = Given(value=getattr(head.facts, key), why=f"from {head}")
        answers["home_region"] = Given(value=home, why=f"from {head}")
        answers["fostered"] = Given(value=bool(heir.fosterers), why=FROM_THE_TREE)
        if fosterer or not heir.fosterers:
            region, why = (
                (fosterer.facts.home, f"fostered by {heir.fosterers[0]}") if fosterer else (home, f"from {head}")
            )
            answers["region"] = Given(value=region, why=why)
    if heir.parents:
        answers |= _place_among_the_children(heir, in_dorne=home == "dorne")
    return Birthright(answers=answers)


def _place_among_the_children(heir: Person, in_dorne: bool) -> dict[str, Given]:
    """The trueborn are counted, living or dead, of the parent whose house it is."""
    parent = next(
        (each for each in heir.parents if heir.head in (each, each.head, *each.descendants())), heir.parents[0]
    )
    trueborn = [each for each in parent.children if not each.bastard and each is not heir]
    elders = [each for each in parent.children[: parent.children.index(heir)] if each in trueborn]
    counted = [each for each in elders if in_dorne or each.sex != FEMALE]
    brothers = [each for each in trueborn if each.sex == MALE and not each.dead and each.is_grown(FIRST_YEAR)]
    # An elder's sheet may count brothers who are not in the tree.
    places = [each.facts.birth_order + len(counted) - at for at, each in enumerate(counted) if each.load]
    why = f"after {counted[-1]}" if counted else "none before you"
    return {
        "birth_order": Given(value=max([len(counted) + 1, *places]), why=why),
        "brother_of_age": Given(value=bool(brothers), why=str(brothers[0]) if brothers else FROM_THE_TREE),
    }


GENERATIONS = Generations(
    of_age=FIRST_YEAR,
    age="age",
    grow_older=lambda scene: scene.add("age", 1, "A further year"),
    year=[
        Action(
            "turn-experience",
            "Live the year",
            years.THE_YEAR,
            live_a_year,
            when=lambda scene: not has_training_to_place(scene),
        ),
        Action(
            "turn-ageing",
            "Feel your age",
            years.THE_YEAR,
            feel_the_years,
            when=lambda scene: scene.facts["age"] + 1 >= FIRST_YEAR_OF_AGEING,
        ),
        years.marriage(_SCORES),
        years.CHILDREN,
        years.fortunes("Hear your family’s news", "family_events", _SCORES),
    ],
    for_a_couple=[years.CHILDREN.key],
    gifts=share_of_glory,
    parents_lose=lambda rules: bool(rules.settings["parents_lose_glory"]),
    birthright=birthright,
    house="house",
    standing="glory",
)
