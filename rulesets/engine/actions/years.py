"""What several games do as a year turns: a match, children, and a family's fortunes. Each rolls on a table."""

from dataclasses import replace
from typing import Any

from rulesets.engine.ask import Throw
from rulesets.engine.dice import Dice
from rulesets.engine.family import FEMALE, MALE, Person
from rulesets.engine.figures import Origin, signed
from rulesets.engine.questions import Option, PickOne, Text, yes_or_no
from rulesets.engine.rulebook import Row
from rulesets.engine.words import listed

from .scene import Action, Scene

THE_YEAR = "The year"
LAST_AGE_FOR_BEARING = 45
MOST_AT_A_BIRTH = 4
_NO_MATCH = "none"


def unless_years_turn(action: Action[Any]) -> Action[Any]:
    """In a campaign that keeps a year, it is done as that turns."""
    return replace(action, when=lambda scene: scene.year is None and action.when(scene))


def roll_on(scene: Scene[Any], table: str, label: str) -> Row:
    rows = scene.rules[table]
    if rows.origin is Origin.STAND_IN:
        scene.ask.say(f"The table “{rows.title}” is a stand-in, which the GM can change.")
    return scene.ask.table(table, label, table)


def _a_name(scene: Scene[Any], sex: str, key: str) -> str:
    """One that nobody near of kin has, if any is left."""
    household = scene.household
    me = household.me
    taken = {each.name for each in (me, *me.parents, *me.partners, *me.children, *me.siblings, *household.newborn)}
    names = [row.label for row in scene.rules["names"] if row.get("sex", sex) == sex] or ["Nameless"]
    free = [name for name in names if name not in taken] or names
    if len(free) == 1:
        return free[0]
    (place,) = scene.ask.roll(Throw(key, "A name", Dice(1, len(free)), by_server=True))
    return free[place - 1]


def gains_of(scene: Scene[Any], row: Row, why: str, scores: dict[str, str]) -> str:
    """Add what the row's cells give, down to 0 at the least. `scores` has each cell's score, by its column's key."""
    money = scene.me.before.game.play.money
    told = []
    for column, score in scores.items():
        amount = max(int(row.get(column, 0)), -scene.me.values[score])
        scene.add(score, amount, why)
        if amount and money and score == money.key:
            told.append(f"{'gained' if amount > 0 else 'lost'} {money.in_words(abs(amount))}")
        elif amount:
            told.append(f"{scene.me.sheet.line[score].label} {signed(amount)}")
    words = listed(told)
    return f" {words[0].upper()}{words[1:]}." if told else ""


def marriage(scores: dict[str, str]) -> Action[Any]:
    def seek_a_match(scene: Scene[Any]) -> None:
        options = [Option(FEMALE, "A wife"), Option(MALE, "A husband"), Option(_NO_MATCH, "Not this year")]
        about = "To wed someone who is in the tree already, add them there as a partner."
        sex = scene.ask.choice(PickOne(key="match", label="Do you seek a match?", help=about, options=options))
        if sex == _NO_MATCH:
            scene.tell("Sought no match this year.")
            return
        name = scene.ask.offer(Text(key="name", label="Their name", help="Leave it blank to be given one.", default=""))
        row = roll_on(scene, "matches", "The match")
        if not row.get("weds"):
            scene.tell(f"Sought a match. {row.label}.")
            return
        spouse = Person(name or _a_name(scene, sex, "spouse"), sex=sex, born=scene.household.me.born)
        scene.household.weds = spouse
        scene.tell(f"Wed {spouse}. {row.label}.{gains_of(scene, row, f'Wed to {spouse}', scores)}")

    return Action(
        "turn-match",
        "Seek a match",
        THE_YEAR,
        seek_a_match,
        lambda scene: not scene.household.me.spouse,
        button="Go on",
    )


def bear(scene: Scene[Any], parents: list[Person], bastard: bool = False) -> str:
    """Add a child, and return the words for it."""
    key = f"child.{len(scene.household.newborn) + 1}"
    (face,) = scene.ask.roll(Throw(key, "A son, or a daughter", Dice(1, 2), by_server=True))
    sex, noun = ((MALE, "son"), (FEMALE, "daughter"))[face - 1]
    child = Person(_a_name(scene, sex, f"{key}.name"), sex=sex, born=scene.year, bastard=bastard, parents=parents)
    scene.household.newborn.append(child)
    return f"a {noun}, {child}"


def _may_have_children(scene: Scene[Any]) -> bool:
    me = scene.household.me
    couple = (me, me.spouse) if me.spouse else ()
    too_old = any(each.sex == FEMALE and each.age and each.age > LAST_AGE_FOR_BEARING for each in couple)
    of_age = scene.me.before.game.generations.of_age
    return bool(couple) and not too_old and all(each.is_grown(of_age) for each in couple)


def _hope_for_a_child(scene: Scene[Any]) -> None:
    me = scene.household.me
    assert me.spouse
    if not scene.ask.choice(yes_or_no("hope", f"Do you and {me.spouse} hope for a child?", no="Not this year")):
        scene.tell("Hoped for no child this year.")
        return
    row = roll_on(scene, "births", "The cradle")
    born = [bear(scene, [me, me.spouse]) for _ in range(min(int(row.get("children", 0)), MOST_AT_A_BIRTH))]
    words = f"{row.label}: {listed(born)}." if born else f"{row.label}."
    # No table takes a character that is played.
    if row.get("mother_dies") and me.spouse.sex == FEMALE and not me.spouse.load:
        scene.household.deaths.append(me.spouse)
        words += f" {me.spouse} did not live through it."
    scene.tell(words)


CHILDREN = Action[Any](
    "turn-children", "Hope for a child", THE_YEAR, _hope_for_a_child, _may_have_children, button="Go on"
)


def fortunes(title: str, table: str, scores: dict[str, str]) -> Action[Any]:
    def befall(scene: Scene[Any]) -> None:
        me = scene.household.me
        row = roll_on(scene, table, title)
        words = f"{row.label}.{gains_of(scene, row, row.label, scores)}"
        elders = [each for each in me.forebears() if not (each.dead or each.load)]
        if row.get("elder_dies") and elders:
            scene.household.deaths.append(elders[-1])
            words += f" {elders[-1]} has died."
        if row.get("bastard"):
            words += f" There is {bear(scene, [me], bastard=True)}."
        scene.tell(words)

    return Action("turn-fortunes", title, THE_YEAR, befall)
