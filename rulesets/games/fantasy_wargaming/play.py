from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from rulesets.engine.ask import Check
from rulesets.engine.common_actions import stow
from rulesets.engine.facts import Possession
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.play import Action, Money, Play, Scene, because
from rulesets.engine.questions import Number, Option, PickOne, Question, Text, Texts, yes_or_no
from rulesets.engine.rulebook import Row, Rulebook

from .calling import HIGHEST_RANK, mage_type, religious_title
from .facts import VICES, Facts
from .figures import with_bogeys
from .purse import SHILLING, SOVEREIGN, coins, market
from .skills import GRADES, literacy_chance

SCORES = ("physique", "agility", "endurance", "charisma", "bravery", "intelligence", "faith", *VICES)
CALLINGS = ("warrior", "cleric", "mage", "thief")


def _as_seen(scene: Scene[Facts]) -> Facts:
    """With the scores as the sheet shows them."""
    return replace(scene.facts, scores=with_bogeys(scene.facts, scene.me.standing.grants))


def gain_level(scene: Scene[Facts]) -> None:
    rows = scene.rules["callings"]
    key = scene.pick(
        "calling",
        "As a",
        (Option(row.key, f"{row.label}: level {scene.facts[f'level.{row.key}'] + 1}") for row in rows),
    )
    scene.gain(f"level.{key}", 1, "A new level")
    scene.tell(f"Reached level {scene.facts[f'level.{key}']} as a {rows[key].label.lower()}.")


def _power(key: str) -> Callable[[Scene[Facts]], None]:
    def run(scene: Scene[Facts]) -> None:
        amount, why = scene.change(f"Change {key.title()}, now {scene.facts[key]}, by")
        scene.gain(key, amount, why or "In play")
        scene.tell(because(f"{key.title()} {signed(amount)}", why))

    return run


def buy_rank(scene: Scene[Facts]) -> None:
    facts, rules, rank = scene.facts, scene.rules, _as_seen(scene)["social_class"] + 1
    price = rules["rank_prices"].at(rank)["price"] * SOVEREIGN
    if price > facts["money_pence"]:
        scene.refuse(f"Social Class {rank} costs {coins(price)}, and you have {coins(facts['money_pence'])}.")
    titles = [Option.of(row) for row in rules["titles"].all_at(rank, estate=facts.estate)]
    facts.title = scene.pick("title", f"Your title at Social Class {rank}, for {coins(price)}", titles)
    facts.status = rules["standing"].at(rank, estate=facts.estate)["status"]
    scene.gain("social_class", 1, "Bought")
    scene.gain("money_pence", -price, f"Social Class {rank}")
    scene.tell(f"Bought Social Class {rank} for {coins(price)}.")


def _studies_owed(scene: Scene[Facts]) -> bool:
    facts = scene.facts
    terms = facts.scores["intelligence"].terms + facts.scores["social_class"].terms
    rises = sum(term.origin is Origin.PLAY and term.amount > 0 for term in terms)
    return rises > facts.studies and (not facts.literate or _as_seen(scene)["intelligence"] > 14)


def study(scene: Scene[Facts]) -> None:
    facts, seen = scene.facts, _as_seen(scene)
    chance = literacy_chance(seen, facts.calling)
    half = Figure.of(f"Half of the literacy chance of {chance.value}%", Fraction(chance.value, 2))
    checks = (
        [] if facts.literate else [Check("literacy", "Literacy", chance, "Learnt to read", "Did not learn to read")]
    )
    language = ""
    if seen["intelligence"] > 14:
        language = scene.ask.choice(Text(key="language", label="The language that you try to learn"))
        checks.append(Check("language", "Language", half, f"Learnt {language}", f"Did not learn {language}"))
    passed = dict(zip((check.key for check in checks), scene.ask.checks(*checks), strict=True))
    facts.studies, facts.literacy_chance = facts.studies + 1, chance
    facts.literate = facts.literate or passed["literacy"]
    if passed.get("language"):
        facts.languages.append(language)
        facts.extra_languages += 1
    scene.tell(" ".join(f"{check.passed if passed[check.key] else check.failed}." for check in checks))


def rise_in_order(scene: Scene[Facts]) -> None:
    facts, rank = scene.facts, scene.me.values["religious_rank"] + 1
    ceiling = max((row.numbers[-1] for row in scene.rules["religious_ranks"].where(order=facts.kind)), default=10)
    if rank > ceiling:
        scene.refuse(f"Rank {ceiling} is the highest in this order.")
    scene.gain("religious_rank", 1, "Risen in the order")
    scene.tell(f"Rose to Rank {rank}: {religious_title(scene.rules, facts.kind, rank).label}.")


def _next_type(scene: Scene[Facts]) -> str | None:
    return scene.rules["mage_types"][scene.facts.kind].get("becomes") if scene.facts.calling == "mage" else None


def promote(scene: Scene[Facts]) -> None:
    option = mage_type(_as_seen(scene), scene.rules).find(_next_type(scene))
    if scene.facts["level.mage"] < 4:
        scene.refuse(f"It takes level 4 as a mage, and you are level {scene.facts['level.mage']}.")
    if not option or option.closed:
        scene.refuse(f"{option.label}: {option.closed}." if option else "That type is not in this campaign.")
    scene.facts.kind = option.key
    scene.tell(f"Became a {option.label.lower()}.")


def join_coven(scene: Scene[Facts]) -> None:
    if "witch" in scene.rules.settings["closed_mage_types"]:
        scene.refuse("There are no witches in this campaign.")
    scene.facts.coven = True
    scene.tell("Joined a coven, and is now a witch as well.")


def buy_gear(scene: Scene[Facts]) -> None:
    shop = market(scene.rules, scene.facts["money_pence"])
    if not (bought := scene.ask.choice(shop)):
        scene.refuse("Choose something to buy.")
    for item in bought:
        ware = shop.ware(item)
        stow(scene, scene.facts, Possession(shop.title(item), item["count"], ware.key, ware.origin))
        scene.gain("money_pence", -ware.price * item["count"], shop.name(item))
    scene.tell(f"Bought {shop.describe(bought)}.")


def settable(facts: Facts, rules: Rulebook) -> list[Question]:
    def rows(key: str, label: str, found: list[Row]) -> PickOne:
        return PickOne(key=key, label=label, options=[Option.of(row) for row in found])

    grades = [Option(key, label) for key, label in GRADES.items()]
    return [
        Number(key="age", label="Age", low=0, high=200),
        Text(key="occupation", label="Known as"),
        rows("title", "Title", rules["titles"].where(estate=facts.estate)),
        rows("status", "Status", list(rules["statuses"])),
        yes_or_no("literate", "Reads and writes"),
        yes_or_no("show_calling", "Calling shown to the party"),
        Texts(key="languages", label="Languages", most=50, noun="language"),
        *(PickOne(key=f"skills.{name}.grade", label=name.title(), options=grades) for name in facts.skills),
    ]


def _may_join_a_coven(scene: Scene[Facts]) -> bool:
    return scene.facts.calling == "mage" and scene.facts.kind != "witch" and not scene.facts.coven


PLAY = Play[Facts](
    actions=[
        Action("mana", "Mana", "At the table", _power("mana")),
        Action(
            "piety",
            "Piety",
            "At the table",
            _power("piety"),
            lambda scene: scene.as_gm or not scene.rules.settings["secret_piety"],
        ),
        Action("level", "Gain a level", "Advancement", gain_level, advancement=True),
        Action(
            "rank",
            "Buy the next social rank",
            "Advancement",
            buy_rank,
            lambda scene: _as_seen(scene)["social_class"] < HIGHEST_RANK,
            advancement=True,
        ),
        Action("study", "Roll for letters and a language", "Advancement", study, _studies_owed, urgent=True),
        Action(
            "order",
            "Rise in your order",
            "Advancement",
            rise_in_order,
            lambda scene: scene.facts.calling == "cleric",
            advancement=True,
        ),
        Action("promote", "Become a higher mage", "Advancement", promote, _next_type, advancement=True),
        Action("coven", "Join a coven", "Advancement", join_coven, _may_join_a_coven, advancement=True),
        Action("buy", "Buy from the price list", "Belongings", buy_gear),
    ],
    money=Money("money_pence", coins, {"Gold Sovereigns": SOVEREIGN, "Shillings": SHILLING, "Pence": 1}),
    tallies=["piety", "mana", "religious_rank", *(f"level.{calling}" for calling in CALLINGS)],
    awards={"piety": "Piety", "mana": "Mana"},
    bounds={
        **dict.fromkeys(["money_pence", "mana", "level."], (0, None)),
        **dict.fromkeys(SCORES, (1, 30)),
        "social_class": (0, HIGHEST_RANK),
        "religious_rank": (1, 10),
    },
    settable=settable,
)
