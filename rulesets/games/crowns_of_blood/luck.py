"""The Luck table, with its chains and rerolls."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.dice import D6, D20, Dice, Faces
from rulesets.engine.figures import Origin
from rulesets.engine.fortune import by_rarity, neither_is_lucky
from rulesets.engine.inputs import Draw
from rulesets.engine.questions import SELECT, Option, PickOne
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.things import Thing
from rulesets.engine.words import counted

from .abilities import held_skills
from .facts import Facts, LifeEvent, coins
from .meanings import ORIGINS, SCORES
from .origins import virtues

# A GM's own table could call for rerolls without end, or for any dice at all.
LONGEST_CHAIN = 40
MOST_DICE = 20
MOST_SIDES = 100

GIFT_BONUS = 2
CLOTHING_BONUS = 1
BLADE_BONUS = 2
BLADES = {"sword": "Sword", "great_sword": "Great sword", "dagger": "Dagger"}


def luck(facts: Facts, ask: Ask) -> None:
    table = ask.rules["luck"]

    def row_drawn(key: str, faces: Faces) -> Row:
        kept = ask.drawn_before(key, table)
        return table[kept.row] if kept else table.at(faces[0])

    def outcome(key: str, faces: Faces) -> str:
        row = _result_of(row_drawn(key, faces), facts, ask.rules)
        return f"{row.label}: roll again" if _must_roll_again(row, facts, ask.rules) else row.label

    fortune = by_rarity(lambda faces: table.at(faces[0]).numbers)
    rolls_owed = ask.rules["father_class"][facts.father_class].get("luck", 1)
    ask.say(f"Your father’s class gives you {counted(rolls_owed, 'roll')}.")
    for number in range(1, LONGEST_CHAIN + 1):
        if rolls_owed <= 0:
            return
        key = f"luck.{number}"
        binds = ("culture", "father_class")
        faces = ask.roll(Throw(key, f"Luck {number}", D20, partial(outcome, key), binds=binds, fortune=fortune))
        drawn = row_drawn(key, faces)
        ask.drawn[key] = Draw(table.key, drawn.key, str(D20))
        row = _result_of(drawn, facts, ask.rules)
        if _must_roll_again(row, facts, ask.rules):
            continue
        rolls_owed -= 1
        if row.get("effect") == "more":
            rolls_owed += 2
        else:
            _win(Benefit(facts, ask, row, key))
    if rolls_owed > 0:
        ask.warn("luck", f"Luck stopped at its limit of {LONGEST_CHAIN} rolls.")


def _result_of(row: Row, facts: Facts, rules: Rulebook) -> Row:
    """What a drawn row gives this character. Some cultures get another row in place of a better outfit."""
    father = rules["father_class"][facts.father_class]
    substitute = rules["cultures"][facts.culture].get("upgrade")
    if row.get("effect") == "upgrade" and substitute and father.get("outfit"):
        return rules["luck"][substitute]
    return row


def _must_roll_again(row: Row, facts: Facts, rules: Rulebook) -> bool:
    highborn = rules["father_class"][facts.father_class].get("lord") or facts.culture == "targaryen"
    if row.get("lords") and not highborn:
        return True
    if facts.culture in row.get("barred", []):
        return True
    return bool(row.get("once")) and row.key in facts.luck


@dataclass
class Benefit:
    """A row of the Luck table that is being won. Each of its effects returns a few words for the life story."""

    facts: Facts
    ask: Ask
    row: Row
    # The key of the roll that won it.
    key: str

    def money(self) -> str:
        stars = self._roll_worth()
        self.facts.add("cash_stars", self.row.label, stars, self.row.origin)
        return coins(stars)

    def heirloom(self) -> str:
        return self._gain_valuable(state={})

    def clothing(self) -> str:
        return self._gain_valuable(state={"app": CLOTHING_BONUS})

    def gift(self) -> str:
        rules = self.ask.rules
        culture = rules["cultures"][self.facts.culture]
        if statistic := culture.get("gift_score"):
            self.facts.add(statistic, self.row.label, GIFT_BONUS)
            return f"+{GIFT_BONUS} {rules['statistics'][statistic].label}"
        gifts = [rules["gifts"][key] for key in culture.get("gifts", [])]
        if not gifts:
            return ""
        gift = gifts[0] if len(gifts) == 1 else self._roll_gift(gifts)
        self.facts.gift = gift.key
        return gift.label.lower()

    def blade(self) -> str:
        options = [Option(key, label, f"+{BLADE_BONUS} to your {label} skill.") for key, label in BLADES.items()]
        blade = self._pick("Which blade?", options)
        name = blade.label.lower()
        self.facts.things.append(Thing(f"Valyrian {name}", state={f"skill.{blade.key}": BLADE_BONUS}, heirloom=True))
        return f"a {name}"

    def horse(self) -> str:
        options = [Option.of(row, about=ORIGINS.of(row)) for row in self.ask.rules["horses"]]
        horse = self._pick("Which horse?", options)
        self.facts.things.append(Thing(horse.label, row=horse.key, state={"horse": 1}))
        return f"a {horse.label.lower()}"

    def potion(self) -> str:
        potion = self.ask.table(f"{self.key}.detail", "Which potion?", "potions")
        self.facts.things.append(Thing(potion.label, origin=potion.origin))
        return potion.label.lower()

    def faith(self) -> str:
        rules = self.ask.rules
        old_faith = self.facts.religion
        question = PickOne(
            key=f"{self.key}.choice",
            label="Your faith now",
            help="You may keep your own. Your traits stay as they are.",
            options=[
                Option.of(row, f"Virtues: {virtues(row, rules)}.", about=ORIGINS.of(row)) for row in rules["religions"]
            ],
            default=old_faith,
        )
        self.facts.religion = self.ask.choice(question)
        if self.facts.religion == old_faith:
            return "but you kept your own"
        return question.describe(self.facts.religion)

    def maester(self) -> str:
        years = self._roll_detail("Years of study", D6, lambda years: counted(years, "year"))
        self._study(years)
        # An heir is as old as the tree says.
        if not (self.ask.birthright and "age" in self.ask.birthright.answers):
            self.facts.add("age", self.row.label, years)
        return f"{counted(years, 'year')} of study"

    def upgrade(self) -> str:
        self.facts.upgrades += 1
        return ""

    def _study(self, years: int) -> None:
        """Roll a die for each year of study, and add each to a non-combat skill of the player's choice."""
        throws = [Throw(f"{self.key}.year.{year}", f"Study, year {year}", D6) for year in range(1, years + 1)]
        gains = [faces[0] for faces in self.ask.rolls(*throws)]
        subjects = [skill for skill in held_skills(self.facts, self.ask.rules) if not skill.get("combat")]
        options = [Option(skill.key, skill.label, about=SCORES.of(skill)) for skill in subjects]
        questions = [
            PickOne(key=f"{self.key}.year.{year}", label=f"Year {year}: +{gain} to", options=options, widget=SELECT)
            for year, gain in enumerate(gains, 1)
        ]
        studied = self.ask.choices(*questions)
        for skill, gain in zip(studied, gains, strict=True):
            self.facts.add(f"skill.{skill}", "A year of study", gain, Origin.RULING)

    def _gain_valuable(self, state: dict[str, int]) -> str:
        stars = self._roll_worth()
        worth = f"worth {coins(stars)}" if stars else ""
        name = f"{self.row.label}, {worth}" if worth else self.row.label
        self.facts.things.append(Thing(name, row=self.row.key, origin=self.row.origin, state=state, heirloom=True))
        return worth

    def _roll_worth(self) -> int:
        """Roll the row's own dice for its worth in copper stars. A row without dice is worth nothing."""
        if not self.row.get("dice"):
            return 0
        stars_a_pip: int = self.row.get("stars", 1)
        count = max(1, min(self.row["dice"], MOST_DICE))
        sides = max(1, min(self.row["sides"], MOST_SIDES))
        pips = self._roll_detail("Its worth", Dice(count, sides), lambda pips: coins(stars_a_pip * pips))
        return stars_a_pip * pips

    def _roll_gift(self, gifts: list[Row]) -> Row:
        """Roll a d6 whose faces are shared evenly among the gifts."""

        def gift_at(face: int) -> Row:
            return gifts[(face - 1) * len(gifts) // D6.sides]

        throw = Throw(
            f"{self.key}.detail", "Which gift?", D6, lambda faces: gift_at(faces[0]).label, fortune=neither_is_lucky
        )
        (face,) = self.ask.roll(throw)
        return gift_at(face)

    def _roll_detail(self, label: str, dice: Dice, outcome: Callable[[int], str]) -> int:
        """Roll the dice that this benefit calls for, and return their total. `outcome` puts a total in words."""
        throw = Throw(f"{self.key}.detail", label, dice, lambda faces: outcome(sum(faces)))
        return sum(self.ask.roll(throw))

    def _pick(self, label: str, options: list[Option]) -> Option:
        chosen = self.ask.choice(PickOne(key=f"{self.key}.choice", label=label, options=options))
        return next(option for option in options if option.key == chosen)


# Keyed as the rows of the table `effects` are.
EFFECTS: dict[str, Callable[[Benefit], str]] = {
    "money": Benefit.money,
    "heirloom": Benefit.heirloom,
    "clothing": Benefit.clothing,
    "gift": Benefit.gift,
    "blade": Benefit.blade,
    "horse": Benefit.horse,
    "potion": Benefit.potion,
    "faith": Benefit.faith,
    "maester": Benefit.maester,
    "upgrade": Benefit.upgrade,
}


def _win(benefit: Benefit) -> None:
    """Give the character a benefit's effect and its Glory, and tell of it in the life story."""
    facts = benefit.facts
    row = benefit.row
    words = ""
    if effect := row.get("effect"):
        words = EFFECTS[effect](benefit)
    if glory := row.get("glory"):
        facts.add("glory", row.label, glory, row.origin)
        words = words or f"{glory} Glory"
    facts.luck.append(row.key)
    story = f"{row.label}: {words}." if words else f"{row.label}."
    facts.life.append(LifeEvent("Luck", story))
