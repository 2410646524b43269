"""The Luck table, with its chains and rerolls."""

from collections.abc import Callable
from dataclasses import dataclass

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.dice import D6, D20, Dice, Faces
from rulesets.engine.facts import Possession
from rulesets.engine.figures import Origin
from rulesets.engine.questions import SELECT, Option, PickOne
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import counted

from .abilities import held_skills
from .facts import Facts, coins
from .origins import virtues

LONGEST_CHAIN = 40
BLADES = {"sword": "Sword", "great_sword": "Great sword", "dagger": "Dagger"}


def read(facts: Facts, rules: Rulebook, face: int) -> tuple[Row, bool]:
    """What a face comes to for this character, and whether it must be rolled again."""
    row, father = rules["luck"].at(face), rules["father_class"][facts.father_class]
    becomes = rules["cultures"][facts.culture].get("upgrade")
    if row.get("effect") == "upgrade" and becomes and father.get("outfit"):
        row = rules["luck"][becomes]
    lowborn = row.get("lords") and not (father.get("lord") or facts.culture == "targaryen")
    return row, bool(lowborn or facts.culture in row.get("barred", []) or (row.get("once") and row.key in facts.luck))


def luck(facts: Facts, ask: Ask) -> None:
    def outcome(faces: Faces) -> str:
        row, again = read(facts, ask.rules, faces[0])
        return f"{row.label}: roll again" if again else row.label

    owed = ask.rules["father_class"][facts.father_class].get("luck", 1)
    ask.say(f"Your father’s class gives you {counted(owed, 'roll')}.")
    for number in range(1, LONGEST_CHAIN + 1):
        if owed <= 0:
            return
        key = f"luck.{number}"
        (face,) = ask.roll(Throw(key, f"Luck {number}", D20, outcome, binds=("culture", "father_class")))
        row, again = read(facts, ask.rules, face)
        if row.get("effect") == "more" and not again:
            owed += 1
        elif not again:
            owed -= 1
            _win(Stroke(facts, ask, row, key))
    if owed > 0:
        ask.warn("luck", f"Luck stopped at its limit of {LONGEST_CHAIN} rolls.")


@dataclass
class Stroke:
    """One result being won. Each effect returns a few words for the life story."""

    facts: Facts
    ask: Ask
    row: Row
    key: str

    def detail(self, label: str, dice: Dice, outcome: Callable[[int], str]) -> int:
        return sum(self.ask.roll(Throw(f"{self.key}.detail", label, dice, lambda faces: outcome(sum(faces)))))

    def pick(self, label: str, options: list[Option]) -> Option:
        chosen = self.ask.choice(PickOne(key=f"{self.key}.choice", label=label, options=options))
        return next(option for option in options if option.key == chosen)

    def worth(self) -> int:
        if not self.row.get("dice"):
            return 0
        stars: int = self.row.get("stars", 1)
        dice = Dice(max(1, min(self.row["dice"], 20)), max(1, min(self.row["sides"], 100)))
        return stars * self.detail("Its worth", dice, lambda pips: coins(stars * pips))

    def money(self) -> str:
        self.facts.add("cash_stars", self.row.label, stars := self.worth(), self.row.origin)
        return coins(stars)

    def heirloom(self, **details: int) -> str:
        words = f"worth {coins(stars)}" if (stars := self.worth()) else ""
        name = self.row.label + (f", {words}" if words else "")
        self.facts.gear.append(Possession(name, key=self.row.key, origin=self.row.origin, details=details))
        return words

    def clothing(self) -> str:
        return self.heirloom(app=1)

    def gift(self) -> str:
        rules = self.ask.rules
        culture = rules["cultures"][self.facts.culture]
        if score := culture.get("gift_score"):
            self.facts.add(score, self.row.label, 2)
            return f"+2 {score.upper()}"
        if not (gifts := [rules["gifts"][key] for key in culture.get("gifts", [])]):
            return ""
        face = (
            self.detail("Which gift?", D6, lambda face: gifts[(face - 1) * len(gifts) // 6].label) if gifts[1:] else 1
        )
        gift = gifts[(face - 1) * len(gifts) // 6]
        self.facts.gift = gift.key
        return gift.label.lower()

    def blade(self) -> str:
        blade = self.pick("Which blade?", [Option(key, label) for key, label in BLADES.items()])
        self.facts.gear.append(Possession(f"Valyrian {blade.label.lower()}", details={f"skill.{blade.key}": 2}))
        return f"a {blade.label.lower()}"

    def horse(self) -> str:
        horse = self.pick("Which horse?", [Option.of(row) for row in self.ask.rules["horses"]])
        self.facts.gear.append(Possession(horse.label, key=horse.key, details={"horse": 1}))
        return f"a {horse.label.lower()}"

    def potion(self) -> str:
        potion = self.ask.table(f"{self.key}.detail", "Which potion?", "potions")
        self.facts.gear.append(Possession(potion.label, origin=potion.origin))
        return potion.label.lower()

    def faith(self) -> str:
        rules, born = self.ask.rules, self.facts.religion
        question = PickOne(
            key=f"{self.key}.choice",
            label="Your faith now",
            help="You may keep your own. Your traits stay as they are.",
            options=[Option.of(row, f"Virtues: {virtues(row, rules)}.") for row in rules["religions"]],
            default=born,
        )
        self.facts.religion = self.ask.choice(question)
        return "but you kept your own" if self.facts.religion == born else question.describe(self.facts.religion)

    def maester(self) -> str:
        facts, ask = self.facts, self.ask
        years = self.detail("Years of study", D6, lambda years: counted(years, "year"))
        keys = [f"{self.key}.year.{year}" for year in range(1, years + 1)]
        rolled = ask.rolls(*(Throw(key, f"Study, year {year}", D6) for year, key in enumerate(keys, 1)))
        options = [Option(row.key, row.label) for row in held_skills(facts, ask.rules) if not row.get("combat")]
        questions = [
            PickOne(key=key, label=f"Year {year}: +{faces[0]} to", options=options, widget=SELECT)
            for year, (key, faces) in enumerate(zip(keys, rolled, strict=True), 1)
        ]
        for skill, (points,) in zip(ask.choices(*questions), rolled, strict=True):
            facts.add(f"skill.{skill}", "A year of study", points, Origin.RULING)
        facts.add("age", self.row.label, years)
        return f"{counted(years, 'year')} of study"

    def upgrade(self) -> str:
        self.facts.upgrades += 1
        return ""


EFFECTS = {
    effect.__name__: effect
    for effect in (
        Stroke.money,
        Stroke.clothing,
        Stroke.gift,
        Stroke.blade,
        Stroke.horse,
        Stroke.potion,
        Stroke.faith,
        Stroke.maester,
        Stroke.upgrade,
    )
} | {"heirloom": lambda stroke: stroke.heirloom()}


def _win(stroke: Stroke) -> None:
    facts, row = stroke.facts, stroke.row
    words = EFFECTS[row["effect"]](stroke) if row.get("effect") else ""
    if glory := row.get("glory"):
        facts.add("glory", row.label, glory, row.origin)
        words = words or f"{glory} Glory"
    facts.luck.append(row.key)
    facts.life.append(("Luck", f"{row.label}: {words}." if words else f"{row.label}."))
