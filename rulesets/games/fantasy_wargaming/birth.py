"""What a character is born with: sign, scores, name and Bogeys."""

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.budgets import Allocate, Target
from rulesets.engine.dice import D100, Dice, Faces
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.questions import Number, Option, PickMany, PickOne, Text, name_question
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import counted

from .facts import HIGHEST, LOWEST, VICES, Facts
from .settings import FEMALE_PENALTY
from .skills import HOMELAND_FACTOR


def sign(facts: Facts, ask: Ask) -> None:
    closed = "" if ask.rules.settings["own_sign"] else "signs are rolled in this campaign"
    options = [
        Option("roll", "Let the die decide", "Each sign has one chance in twelve."),
        *(Option.of(row, influence(row, ask.rules), closed) for row in ask.rules["signs"]),
    ]
    chosen = ask.choice(PickOne(key="sign", label="Roll a sign, or take your own", options=options))
    if chosen == "roll":
        chosen = ask.table("sign", "Birth sign", "signs", binds=("sign",)).key
        ask.say(influence(ask.rules["signs"][chosen], ask.rules))
    facts.sign = chosen


def influence(sign: Row, rules: Rulebook) -> str:
    return ", ".join(f"{signed(sign[score.key])}\xa0{score.label}" for score in rules["scores"] if sign.get(score.key))


def characteristics(facts: Facts, ask: Ask) -> None:
    star = ask.rules["signs"][facts.sign]

    def score(key: str, faces: Faces) -> Figure:
        return Figure.rolled(faces).plus(star.label, star.get(key, 0), star.origin).within(LOWEST, HIGHEST)

    def throw(row: Row) -> Throw:
        hint = f"{signed(star[row.key])} {star.label}" if star.get(row.key) else ""
        return Throw(row.key, row.label, Dice(3, 6), lambda faces: str(score(row.key, faces).value), hint)

    rows = ask.rules["scores"].live
    facts.scores = {
        row.key: score(row.key, faces) for row, faces in zip(rows, ask.rolls(*map(throw, rows)), strict=True)
    }


def aspecting(facts: Facts, ask: Ask) -> None:
    throw = Throw("aspecting", "Aspecting", Dice(2, 6), lambda faces: _pool_in_words(sum(faces) - 7), "Less 7")
    if not (pool := sum(ask.roll(throw)) - 7):
        return
    reverses = ask.rules.settings["aspecting_reverses_vices"]
    targets = [
        _aspect(row, facts[row.key], upwards=(pool > 0) != (reverses and row.key in VICES))
        for row in ask.rules["scores"]
    ]
    question = Allocate(
        key="aspecting",
        label=f"Place your {_pool_in_words(pool)}",
        help="A score moves by 2 at most, or by 1 if it is 14 or more, and stays within 3 to 18."
        + (" Here, Greed, Selfishness and Lust move the other way." if reverses else ""),
        targets=targets,
        points=min(abs(pool), sum(target.high - target.low for target in targets)),
        spend_all=True,
        default={},
    )
    for key, change in ask.choice(question).items():
        origin = Origin.HOUSE if reverses and key in VICES else Origin.SOURCE
        facts.scores[key] = facts.scores[key].plus("Aspecting", change, origin)


def _pool_in_words(pool: int) -> str:
    if not pool:
        return "No change"
    return counted(pool, "plus", "pluses") if pool > 0 else counted(-pool, "minus", "minuses")


def _aspect(row: Row, score: int, upwards: bool) -> Target:
    reach = 1 if score >= 14 else 2
    low, high = (0, min(reach, HIGHEST - score)) if upwards else (-min(reach, score - LOWEST), 0)
    return Target(row.key, row.label, low, high, price=1 if upwards else -1, base=score, hint=row.get("use", ""))


def who(facts: Facts, ask: Ask) -> None:
    rules, agility = ask.rules, facts["agility"]
    social_class = {sex: _final_social_class(facts, rules, sex) for sex in ("male", "female")}
    better = f"{agility * HOMELAND_FACTOR}% instead of {agility}%"
    facts.name, facts.sex, facts.age, facts.nationality, facts.tongue, facts.homeland = ask.choices(
        name_question(rules),
        PickOne(
            key="sex",
            label="Sex",
            options=[Option(sex, sex.title(), f"Social Class {score.value}") for sex, score in social_class.items()],
        ),
        Number(key="age", label="Age", help="Most start at 16.", low=12, high=90, default=16, usual=range(16, 31)),
        Text(key="nationality", label="Nationality", help="One that suits the GM’s setting.", default=""),
        Text(key="tongue", label="Native tongue", default=""),
        PickMany(
            key="homeland",
            label="Where you grew up",
            help="Tick either, both or neither.",
            options=[
                Option("water", "By a sea, river or lake", f"Swimming {better}"),
                Option("mountains", "In the mountains", f"Climbing {better}"),
            ],
            default=[],
        ),
    )
    facts.scores["social_class"] = social_class[facts.sex]


def _final_social_class(facts: Facts, rules: Rulebook, sex: str) -> Figure:
    score = facts.scores["social_class"]
    if sex == "female":
        penalty = rules.settings["female_penalty"]
        origin = Origin.SOURCE if penalty == FEMALE_PENALTY else Origin.HOUSE
        score = score.plus("A woman in a patriarchal world", -penalty, origin).at_least(LOWEST, origin=Origin.RULING)
    if limit := rules.settings["social_rank_limit"]:
        excepted = sum(int(term.amount) for term in score.terms if term.origin is Origin.GM)
        score = score.at_most(limit + max(0, excepted), f"The campaign’s limit of {limit}", Origin.HOUSE)
    return score


def bogeys(facts: Facts, ask: Ask) -> None:
    count = ask.table("bogey_count", "How many Bogeys?", "bogey_count")["checks"]
    throws = [Throw(f"bogey.{n}", f"Bogey {n}", D100, lambda faces: f"No. {faces[0]}") for n in range(1, count + 1)]
    facts.bogey_numbers = [number for (number,) in ask.rolls(*throws)]
