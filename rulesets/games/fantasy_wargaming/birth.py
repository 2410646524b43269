"""What a character is born with: sign, characteristics, aspecting, name and origins."""

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.budgets import Allocate, Target
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.fortune import high_is_lucky, neither_is_lucky
from rulesets.engine.questions import Number, Option, PickMany, PickOne, Text, name_question
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import counted

from .facts import HIGHEST_SCORE, LOWEST_SCORE, VICES, Facts
from .meanings import SCORES
from .settings import FEMALE_PENALTY
from .skills import HOMELAND_FACTOR

# The aspecting roll that gives neither pluses nor minuses.
NEUTRAL_ASPECTING = 7
# From this score up, aspecting moves a score by 1 at most instead of 2.
HIGH_SCORE = 14


def sign(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    closed = "" if rules.settings["own_sign"] else "signs are rolled in this campaign"
    options = [
        Option("roll", "Let the die decide", "Each sign has one chance in twelve."),
        *(Option.of(row, influence(row, rules), closed) for row in rules["signs"]),
    ]
    chosen = ask.choice(PickOne(key="sign", label="Roll a sign, or take your own", options=options, likely="roll"))
    if chosen == "roll":
        chosen = ask.table("sign", "Birth sign", "signs", binds=("sign",)).key
        ask.say(influence(rules["signs"][chosen], rules))
    facts.sign = chosen


def influence(sign: Row, rules: Rulebook) -> str:
    """Say which scores a sign raises or lowers, and by how much."""
    affected = [score for score in rules["scores"] if sign.get(score.key)]
    return ", ".join(f"{signed(sign[score.key])}\xa0{score.label}" for score in affected)


def characteristics(facts: Facts, ask: Ask) -> None:
    birth_sign = ask.rules["signs"][facts.sign]
    rows = ask.rules["scores"].live
    throws = [_score_throw(row, birth_sign, ask.rules) for row in rows]
    rolls = ask.rolls(*throws)
    facts.scores = {row.key: _rolled_score(row.key, faces, birth_sign) for row, faces in zip(rows, rolls, strict=True)}


def _rolled_score(key: str, faces: Faces, sign: Row) -> Figure:
    score = Figure.rolled(faces).plus(sign.label, sign.get(key, 0), sign.origin)
    return score.within(LOWEST_SCORE, HIGHEST_SCORE)


def _score_throw(score: Row, sign: Row, rules: Rulebook) -> Throw:
    def outcome(faces: Faces) -> str:
        return str(_rolled_score(score.key, faces, sign).value)

    hints = []
    if sign.get(score.key):
        hints.append(f"{signed(sign[score.key])} {sign.label}")
    limit = rules.settings["social_rank_limit"]
    if score.key == "social_class" and limit:
        hints.append(f"Counts as {limit} at most in this campaign")
    fortune = neither_is_lucky if score.key in VICES else high_is_lucky
    return Throw(score.key, score.label, Dice(3, 6), outcome, ". ".join(hints), about=SCORES.of(score), fortune=fortune)


def aspecting(facts: Facts, ask: Ask) -> None:
    about = SCORES.named("Aspecting")
    throw = Throw("aspecting", "Aspecting", Dice(2, 6), lambda faces: _pool_in_words(_pool(faces)), about=about)
    pool = _pool(ask.roll(throw))
    if pool == 0:
        return
    changes = ask.choice(_aspecting_question(facts, ask.rules, pool))
    for key, change in changes.items():
        origin = Origin.HOUSE if _is_reversed(key, ask.rules) else Origin.SOURCE
        facts.scores[key] = facts.scores[key].plus("Aspecting", change, origin)


def _pool(faces: Faces) -> int:
    """The number of pluses that an aspecting roll gives. Minuses are negative."""
    return sum(faces) - NEUTRAL_ASPECTING


def _pool_in_words(pool: int) -> str:
    if pool > 0:
        return counted(pool, "plus", "pluses")
    if pool < 0:
        return counted(-pool, "minus", "minuses")
    return "No change"


def _is_reversed(key: str, rules: Rulebook) -> bool:
    """Whether a plus lowers this score, and a minus raises it."""
    return key in VICES and rules.settings["aspecting_reverses_vices"]


def _aspecting_question(facts: Facts, rules: Rulebook, pool: int) -> Allocate:
    targets = []
    for row in rules["scores"]:
        upwards = pool < 0 if _is_reversed(row.key, rules) else pool > 0
        targets.append(_aspecting_target(row, facts[row.key], upwards=upwards))
    room = sum(target.high - target.low for target in targets)
    help = "A score moves by 2 at most, or by 1 if it is 14 or more, and stays within 3 to 18."
    if rules.settings["aspecting_reverses_vices"]:
        help += " Here, Greed, Selfishness and Lust move the other way."
    return Allocate(
        key="aspecting",
        label=f"Place your {_pool_in_words(pool)}",
        help=help,
        targets=targets,
        points=min(abs(pool), room),
        spend_all=True,
        default={},
    )


def _aspecting_target(row: Row, score: int, *, upwards: bool) -> Target:
    reach = 1 if score >= HIGH_SCORE else 2
    hint = row.get("use", "")
    about = SCORES.of(row)
    if upwards:
        rise = min(reach, HIGHEST_SCORE - score)
        return Target(row.key, row.label, low=0, high=rise, price=1, base=score, hint=hint, about=about)
    fall = min(reach, score - LOWEST_SCORE)
    # The price is negative so that each step down uses up a point.
    return Target(row.key, row.label, low=-fall, high=0, price=-1, base=score, hint=hint, about=about)


def who(facts: Facts, ask: Ask) -> None:
    social_class_by_sex = {sex: final_social_class(facts, ask.rules, sex) for sex in ("male", "female")}
    sexes = [Option(sex, sex.title(), f"Social Class {score.value}") for sex, score in social_class_by_sex.items()]
    facts.name, facts.sex, facts.age, facts.nationality, facts.tongue, facts.homeland = ask.choices(
        name_question(ask.rules),
        PickOne(key="sex", label="Sex", options=sexes),
        Number(key="age", label="Age", help="Most start at 16.", low=12, high=90, default=16, usual=range(16, 31)),
        Text(key="nationality", label="Nationality", help="One that suits the GM’s setting.", default=""),
        Text(key="tongue", label="Native tongue", help="The language that you grew up with.", default=""),
        _homeland_question(facts["agility"]),
    )
    facts.scores["social_class"] = social_class_by_sex[facts.sex]


def _homeland_question(agility: int) -> PickMany:
    better_chance = f"{agility * HOMELAND_FACTOR}% instead of {agility}%"
    return PickMany(
        key="homeland",
        label="Where you grew up",
        help="Tick either, both or neither.",
        options=[
            Option("water", "By a sea, river or lake", f"Swimming {better_chance}"),
            Option("mountains", "In the mountains", f"Climbing {better_chance}"),
        ],
        default=[],
    )


def final_social_class(facts: Facts, rules: Rulebook, sex: str) -> Figure:
    """Social Class after a woman's penalty, and then the campaign's limit."""
    score = facts.scores["social_class"]
    if sex == "female":
        penalty = rules.settings["female_penalty"]
        origin = Origin.SOURCE if penalty == FEMALE_PENALTY else Origin.HOUSE
        score = score.plus("A woman in a patriarchal world", -penalty, origin)
        score = score.at_least(LOWEST_SCORE, origin=Origin.RULING)
    limit = rules.settings["social_rank_limit"]
    if limit:
        # What the GM has added by hand may go beyond the limit.
        added_by_gm = sum(int(term.amount) for term in score.terms if term.origin is Origin.GM)
        score = score.at_most(limit + max(0, added_by_gm), f"The campaign’s limit of {limit}", Origin.HOUSE)
    return score
