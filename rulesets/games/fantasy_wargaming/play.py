"""What a character can do in play: levels, powers, rank, study and shopping."""

from collections.abc import Iterable
from dataclasses import replace

from rulesets.engine.ask import Check
from rulesets.engine.at_hand import AtHand
from rulesets.engine.bounds import Bound, FamilyBound
from rulesets.engine.fights import ARMOUR, Fight
from rulesets.engine.figures import Origin
from rulesets.engine.play import Action, Money, Play, Scene
from rulesets.engine.questions import Number, Option, PickOne, Question, Text, Texts, yes_or_no
from rulesets.engine.rolls import Roll
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.simple_checks import simple_checks
from rulesets.engine.trackers import Tracker

from .bogeys import scores_with_bogeys
from .calling import mage_type_question, religious_title
from .debts import debts
from .facts import HIGHEST_SOCIAL_CLASS, VICES, Facts
from .letters import LANGUAGE_THRESHOLD, language_chance, language_checks, literacy_chance
from .purse import SHILLING, SOVEREIGN, bought, coins, market
from .skills import GRADES
from .station import status_at, title_options

SCORES = ("physique", "agility", "endurance", "charisma", "bravery", "intelligence", "faith", *VICES)
CALLINGS = ("warrior", "cleric", "mage", "thief")
# The highest that play can take one of those scores.
HIGHEST_IN_PLAY = 30
HIGHEST_RELIGIOUS_RANK = 10
# The level that a mage needs to become a higher type.
PROMOTION_LEVEL = 4


def _facts_with_bogeys(scene: Scene[Facts]) -> Facts:
    """A copy of the facts, with the scores as the sheet shows them."""
    return replace(scene.facts, scores=scores_with_bogeys(scene.facts, scene.me.grants))


def gain_level(scene: Scene[Facts]) -> None:
    callings = scene.rules["callings"]
    next_levels = {row.key: scene.facts[f"level.{row.key}"] + 1 for row in callings}
    options = [Option(row.key, f"{row.label}: level {next_levels[row.key]}") for row in callings]
    calling = scene.pick("calling", "As a", options)
    scene.add(f"level.{calling}", 1, "A new level")
    level = scene.facts[f"level.{calling}"]
    scene.tell(f"Reached level {level} as a {callings[calling].label.lower()}.")


def buy_rank(scene: Scene[Facts]) -> None:
    facts = scene.facts
    rules = scene.rules
    rank = _facts_with_bogeys(scene)["social_class"] + 1
    price = rules["rank_prices"].at(rank)["price"] * SOVEREIGN
    if price > facts["money_pence"]:
        scene.refuse(f"Social Class {rank} costs {coins(price)}, and you have {coins(facts['money_pence'])}.")
    titles = title_options(rank, facts.estate, rules)
    title = scene.pick("title", f"Your title at Social Class {rank}, for {coins(price)}", titles)
    facts.set(title=title, status=status_at(rank, facts.estate, rules), bought_rank=(rank, facts.born_class))
    scene.me.rests_on("social_class")
    scene.add("social_class", 1, "Bought")
    scene.add("money_pence", -price, f"Social Class {rank}")
    scene.tell(f"Bought Social Class {rank} for {coins(price)}.")


def _has_a_rank_to_buy(scene: Scene[Facts]) -> bool:
    return _facts_with_bogeys(scene)["social_class"] < HIGHEST_SOCIAL_CLASS


def study(scene: Scene[Facts]) -> None:
    """Roll for literacy and for a language, as a rise in Intelligence or Social Class allows."""
    facts = scene.facts
    with_bogeys = _facts_with_bogeys(scene)
    studies_unused = _rises(facts) - facts["studies"]
    studies_owed = _studies_owed(scene)
    worked_out = literacy_chance(with_bogeys, facts.calling)
    chance = facts.as_written("literacy_chance", worked_out)
    checks = []
    if not facts.literate:
        checks.append(Check("literacy", "Literacy", chance, "Learnt to read", "Did not learn to read"))
    language = ""
    if language_checks(with_bogeys) > 0:
        language = scene.ask.choice(Text(key="language", label="The language that you try to learn"))
        checks.append(
            Check("language", "Language", language_chance(chance), f"Learnt {language}", f"Did not learn {language}")
        )
    results = scene.ask.checks(*checks)
    passed = {check.key for check, result in zip(checks, results, strict=True) if result}

    scene.me.rests_on("intelligence", "social_class")
    # Rises that earned no roll are counted off too.
    scene.add("studies", studies_unused - studies_owed + 1, "Studied")
    facts.set(literacy_chance=worked_out)
    if "literacy" in passed:
        facts.set(literate=True)
    if "language" in passed:
        facts.put("languages", language)
        scene.add("languages_learnt", 1, language)
    outcomes = [check.passed if check.key in passed else check.failed for check in checks]
    scene.tell(" ".join(f"{outcome}." for outcome in outcomes))


def _rises(facts: Facts) -> int:
    terms = facts.scores["intelligence"].terms + facts.scores["social_class"].terms
    return len([term for term in terms if term.origin is Origin.PLAY and term.amount > 0])


def _studies_owed(scene: Scene[Facts]) -> int:
    """Each rise owes the illiterate a roll. It owes a reader one only if Intelligence is then above the threshold."""
    facts = scene.facts
    unused = _rises(facts) - facts["studies"]
    if not facts.literate:
        return max(0, unused)
    with_bogeys = _facts_with_bogeys(scene)
    if not language_checks(with_bogeys):
        return 0
    intelligence = with_bogeys["intelligence"]
    too_low = 0
    for term in reversed(facts.scores["intelligence"].terms):
        if term.origin is Origin.PLAY:
            if term.amount > 0 and intelligence <= LANGUAGE_THRESHOLD:
                too_low += 1
            intelligence -= int(term.amount)
    return max(0, min(unused, _rises(facts) - too_low))


def rise_in_order(scene: Scene[Facts]) -> None:
    order = scene.facts.kind
    titles = scene.rules["religious_ranks"].where(order=order)
    highest_rank = max((title.numbers[-1] for title in titles), default=HIGHEST_RELIGIOUS_RANK)
    rank = scene.me.values["religious_rank"] + 1
    if rank > highest_rank:
        scene.refuse(f"Rank {highest_rank} is the highest in this order.")
    scene.me.rests_on("religious_rank")
    scene.add("religious_rank", 1, "Risen in the order")
    scene.tell(f"Rose to Rank {rank}: {religious_title(scene.rules, order, rank).label}.")


def _is_a_cleric(scene: Scene[Facts]) -> bool:
    return scene.facts.calling == "cleric"


def promote(scene: Scene[Facts]) -> None:
    level = scene.facts["level.mage"]
    if level < PROMOTION_LEVEL:
        scene.refuse(f"It takes level {PROMOTION_LEVEL} as a mage, and you are level {level}.")
    mage_types = mage_type_question(_facts_with_bogeys(scene), scene.rules)
    higher_type = mage_types.find(_higher_mage_type(scene))
    if not higher_type:
        scene.refuse("That type is not in this campaign.")
    if higher_type.closed:
        scene.refuse(f"{higher_type.label}: {higher_type.closed}.")
    scene.me.rests_on("level.mage", "promoted_to")
    scene.facts.set(promoted_to=higher_type.key)
    scene.tell(f"Became a {higher_type.label.lower()}.")


def _higher_mage_type(scene: Scene[Facts]) -> str | None:
    """The key of the type of mage that this character can become, if there is one."""
    if scene.facts.calling != "mage":
        return None
    key: str | None = scene.rules["mage_types"][scene.facts.mage_type].get("becomes")
    return key


def join_coven(scene: Scene[Facts]) -> None:
    if "witch" in scene.rules.settings["closed_mage_types"]:
        scene.refuse("There are no witches in this campaign.")
    scene.facts.set(coven=True)
    scene.tell("Joined a coven, and is now a witch as well.")


def _may_join_a_coven(scene: Scene[Facts]) -> bool:
    return scene.facts.calling == "mage" and scene.facts.mage_type != "witch" and not scene.facts.coven


def buy_gear(scene: Scene[Facts]) -> None:
    shop = market(scene.rules, scene.facts["money_pence"])
    purchases = scene.ask.choice(shop)
    if not purchases:
        scene.refuse("Choose something to buy.")
    for purchase in purchases:
        ware = shop.ware(purchase)
        scene.gain(bought(shop, purchase))
        scene.add("money_pence", -ware.price * purchase["count"], shop.name(purchase))
    scene.tell(f"Bought {shop.describe(purchases)}.")


def settable(facts: Facts, rules: Rulebook) -> list[Question]:
    def pick_row(key: str, label: str, rows: Iterable[Row]) -> PickOne:
        return PickOne(key=key, label=label, options=[Option.of(row) for row in rows])

    grades = [Option(key, label) for key, label in GRADES.items()]
    return [
        Number(key="age", label="Age", low=0, high=200),
        Text(key="occupation", label="Known as"),
        pick_row("title", "Title", rules["titles"].where(estate=facts.estate)),
        pick_row("status", "Status", rules["statuses"]),
        yes_or_no("literate", "Reads and writes"),
        yes_or_no("show_calling", "Calling shown to the party"),
        Texts(key="languages", label="Languages", most=50, noun="language"),
        *(PickOne(key=f"skills.{name}.grade", label=name.title(), options=grades) for name in facts.skills),
    ]


def _checked(sheet: Sheet) -> list[Roll]:
    lines = [*sheet.part.get("scores", []), *sheet.part.get("vices", [])]
    return [Roll(line.key, line.label, line.value, line.text) for line in lines]


PLAY = Play[Facts](
    actions=[
        Action("level", "Gain a level", "Advancement", gain_level, advancement=True),
        Action("rank", "Buy the next social rank", "Advancement", buy_rank, when=_has_a_rank_to_buy, advancement=True),
        Action("study", "Roll for letters and a language", "Advancement", study, when=_studies_owed, urgent=True),
        Action("order", "Rise in your order", "Advancement", rise_in_order, when=_is_a_cleric, advancement=True),
        Action("promote", "Become a higher mage", "Advancement", promote, when=_higher_mage_type, advancement=True),
        Action("coven", "Join a coven", "Advancement", join_coven, when=_may_join_a_coven, advancement=True),
        Action("buy", "Buy from the price list", "Belongings", buy_gear),
    ],
    money=Money("money_pence", coins, {"Gold Sovereigns": SOVEREIGN, "Shillings": SHILLING, "Pence": 1}, shop="buy"),
    tallies=["religious_rank", *(f"level.{calling}" for calling in CALLINGS)],
    awards={"piety": "Piety", "mana": "Mana"},
    bounds=[
        Bound("money_pence", least=0),
        FamilyBound("level", least=0),
        *(Bound(key, least=1, most=HIGHEST_IN_PLAY) for key in SCORES),
        Bound("social_class", least=0, most=HIGHEST_SOCIAL_CLASS),
        Bound("religious_rank", least=1, most=HIGHEST_RELIGIOUS_RANK),
    ],
    settable=settable,
    rolls=simple_checks(_checked),
    at_hand=AtHand(actions=["buy", "level"]),
    debts=debts,
    thing_columns=[ARMOUR],
    fight=Fight(harm="harm"),
    trackers=[
        Tracker("harm", verbs=("Heal", "Take"), origin=Origin.STAND_IN, counts_up=True),
        Tracker("piety", least=None),
        Tracker("mana", verbs=("Spend", "Gather")),
    ],
)
