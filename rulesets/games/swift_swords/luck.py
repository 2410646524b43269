"""Dice pools, and the Good and Bad Luck that is spent on them."""

from copy import deepcopy
from typing import Any

from rulesets.engine.actions.actors import Kind
from rulesets.engine.ask import Throw
from rulesets.engine.dice import D6, Dice, Faces
from rulesets.engine.figures import Origin, signed
from rulesets.engine.play import Actor, Scene, because
from rulesets.engine.questions import Option, PickMany, PickOne, Unfit
from rulesets.engine.rolls import Roll, Rolls
from rulesets.engine.taps import Tap
from rulesets.engine.things import new_id

from .facts import BAD, GOOD, Facts, Nudge, Pool, SetDie
from .figures import skill_dice

MOST_DICE = 30
LUCK_NAMES = {GOOD: "Good Luck", BAD: "Bad Luck"}
# How the log tells of each use of luck on a roll.
DEEDS = {"raise": "raised a die of", "lower": "lowered a die of", "one": "rerolled a die of", "all": "rerolled"}


def roll_pool(scene: Scene[Facts], chosen: Roll, modifier: int) -> None:
    facts = scene.facts
    size = chosen.value + modifier
    if skill := _skill_of(facts, chosen):
        size += _ask_extra_dice(scene, skill)
    size = max(1, min(size, MOST_DICE))

    # Dice that luck has set take the place of rolled ones.
    set_faces = [die.face for die in facts.preset]
    to_roll = size - len(set_faces)
    rolled = _roll(scene, "pool", chosen.label, to_roll) if to_roll > 0 else ()
    pool = Pool(chosen.label, [*set_faces, *rolled], fixed=len(set_faces), id=new_id())
    _keep(scene, scene.me, pool)
    for die in facts.preset:
        facts.drop("preset", die)
    scene.tell(f"{_words(scene, pool)}.")


def _keep(scene: Scene[Facts], roller: Actor[Facts], pool: Pool) -> None:
    roller.facts.set(last_roll=pool)
    scene.total = str(pool.successes(scene.rules.settings["success_face"]))
    if roller.kind is Kind.CHARACTER:
        scene.then["Use luck"] = Tap("luck", {"target": roller.id, "on": pool.id})


def pools(actor: Actor[Facts]) -> list[Roll]:
    """All that the character can roll: characteristics, its own skills, the untrained ones, then Mod skills."""
    facts = actor.facts
    rules = actor.rules
    rolls = []
    for key, score in facts.family("dice").items():
        rolls.append(_pool(f"dice.{key}", rules["characteristics"][key].label, score.value))
    held = facts.family("skill")
    untrained = [row.key for row in rules["skills"] if row.key not in held]
    for key in [*held, *untrained]:
        dice = skill_dice(facts, rules, key)
        rolls.append(_pool(f"skill.{key}", rules["skills"][key].label, dice.value, line=f"dice.{key}"))
    for number in range(1, len(facts.mods) + 1):
        line = actor.sheet.line[f"mod.{number}"]
        rolls.append(_pool(line.key, line.label, line.value))
    return rolls


def _pool(key: str, label: str, dice: int, line: str = "") -> Roll:
    return Roll(key, label, dice, f"({dice}d)", line)


def _skill_of(facts: Facts, roll: Roll) -> str:
    """The key of the skill that is rolled, which is blank for a characteristic."""
    kind, _, name = roll.key.partition(".")
    if kind == "mod":
        return facts.mods[int(name) - 1].skill
    return name if kind == "skill" else ""


def _ask_extra_dice(scene: Scene[Facts], skill: str) -> int:
    """A die for each ship mod that the player claims, and one for a Superiority Level in the skill."""
    facts = scene.facts
    options = []
    if skill == facts.ship_skill:
        options.append(Option("community", "Among your own community"))
    options.append(Option("animal", f"To do with {facts.ship_animal}"))
    ship_mods = scene.ask.offer(PickMany(key="mods", label="Ship mods, +1d each", options=options, default=[]))
    extra_dice = len(ship_mods)
    if skill == facts.superiority:
        extra_dice += 1
    return extra_dice


def _roll(scene: Scene[Facts], key: str, label: str, count: int) -> Faces:
    # A pool counts successes, so the dice's total is not shown.
    return scene.ask.roll(Throw(key, label, Dice(count, D6.sides), outcome=lambda faces: ""))


def _words(scene: Scene[Facts], pool: Pool) -> str:
    return pool.words(scene.rules.settings["success_face"])


def _ask_whose_dice(scene: Scene[Facts]) -> Actor[Facts]:
    """The character whose dice the luck is for. A player can choose their own or an NPC's."""
    npcs = [other for other in scene.others if other.npc]
    if scene.as_gm or not npcs:
        return scene.me
    return scene.pick_actor("Whose dice", [scene.me, *npcs])


def _ask_side(scene: Scene[Facts]) -> str:
    """Which side pays. A player has only Good Luck; the GM can spend Bad Luck, or act for the player."""
    if not scene.as_gm:
        return GOOD
    sides = [
        Option(BAD, f"Your Bad Luck: {scene.party.facts['bad_luck']}"),
        Option(GOOD, f"Their Good Luck: {scene.facts['good_luck']}"),
    ]
    side: str = scene.ask.offer(PickOne(key="side", label="Paid with", options=sides, default=BAD))
    return side


def pay(scene: Scene[Facts], side: str, why: str, price: int = 1) -> None:
    """Spend the character's Good Luck or the GM's Bad Luck, or refuse the action if there is too little."""
    payer = scene.facts if side == GOOD else scene.party.facts
    score = f"{side}_luck"
    if payer[score] < price:
        scene.refuse(f"That takes {price} {LUCK_NAMES[side]}, and there is {payer[score]}.")
    payer.add(score, why, -price, Origin.PLAY)


def set_a_die(scene: Scene[Facts]) -> None:
    roller = _ask_whose_dice(scene)
    side = _ask_side(scene)
    face = scene.pick("face", "Set one die of the next roll to", [Option(5, "5"), Option(2, "2")])
    if any(die.side == side for die in roller.facts.preset):
        scene.refuse("Each side can set only one die of a roll.")
    roller.facts.put("preset", SetDie(side, face))
    pay(scene, side, "Set a die")
    scene.tell(f"{LUCK_NAMES[side]} set a die of {roller}’s next roll to {face}.")


class _TheRoll(PickOne):
    """Only the latest is offered. A page or a button that was made for an earlier one is refused."""

    def read(self, answer: Any) -> Any:
        if answer != self.default:
            raise Unfit("There has been a newer roll since, and luck can be used only on that.")
        return answer


def use_luck(scene: Scene[Facts]) -> None:
    roller = _ask_whose_dice(scene)
    side = _ask_side(scene)
    pool = deepcopy(roller.facts.last_roll)
    if not pool:
        scene.refuse(f"{roller} has not rolled yet.")
    scene.ask.offer(
        _TheRoll(key="on", label="The roll", options=[Option(pool.id, _words(scene, pool))], default=pool.id)
    )
    roller.rests_on("last_roll")
    pay(scene, side, "Used on a roll")
    use = _ask_use(scene, pool)
    rolled_places = list(range(pool.fixed, len(pool.faces)))
    places = rolled_places if use == "all" else [_ask_which_die(scene, pool, use, side)]

    if use == "raise":
        _nudge(pool, side, places[0], by=1)
    elif use == "lower":
        _nudge(pool, side, places[0], by=-1)
    else:
        _reroll(scene, pool, places)
    _keep(scene, roller, pool)
    scene.tell(f"{LUCK_NAMES[side]} {DEEDS[use]} {roller}’s roll. {_words(scene, pool)}.")


def _ask_use(scene: Scene[Facts], pool: Pool) -> str:
    no_reroll = "a roll is rerolled only once" if pool.rerolled else ""
    uses = [
        Option("raise", "Raise a die by 1"),
        Option("lower", "Lower a die by 1"),
        Option("one", "Reroll one die", closed=no_reroll),
        Option("all", "Reroll them all", closed=no_reroll),
    ]
    use: str = scene.pick("use", _words(scene, pool), uses)
    return use


def _ask_which_die(scene: Scene[Facts], pool: Pool, use: str, side: str) -> int:
    options = [
        Option(place, f"Die {place + 1}: a {face}", closed=_why_die_is_closed(pool, place, use, side))
        for place, face in enumerate(pool.faces)
    ]
    chosen: int = scene.pick("die", "Which die", options)
    return chosen


def _why_die_is_closed(pool: Pool, place: int, use: str, side: str) -> str:
    """Say why luck cannot be used in this way on a die, or return "" if it can."""
    if use == "one":
        return "it was set, not rolled" if place < pool.fixed else ""
    if Nudge(side, place) in pool.nudged:
        return "this side has changed it once"
    furthest = D6.sides if use == "raise" else 1
    return "it can go no further" if pool.faces[place] == furthest else ""


def _nudge(pool: Pool, side: str, place: int, *, by: int) -> None:
    pool.faces[place] += by
    pool.nudged.append(Nudge(side, place))


def _reroll(scene: Scene[Facts], pool: Pool, places: list[int]) -> None:
    if not places:
        scene.refuse("Every die was set, so none can be rerolled.")
    faces = _roll(scene, "reroll", "Reroll", len(places))
    for place, face in zip(places, faces, strict=True):
        pool.faces[place] = face
    pool.rerolled = True


def change_bad_luck(scene: Scene[Facts]) -> None:
    bad_luck = scene.party.facts["bad_luck"]
    amount, why = scene.change(f"Change Bad Luck, now {bad_luck}, by", low=-bad_luck, high=99)
    scene.party.facts.add("bad_luck", why, amount, Origin.PLAY)
    scene.tell(because(f"Bad Luck {signed(amount)}", why))


def night_opens(scene: Scene[Facts]) -> None:
    for actor in scene.present:
        actor.facts.add("good_luck", "A new game night", 1, Origin.PLAY)
        scene.tell("+1 Good Luck, as the night begins.", about=actor)


ROLLS = Rolls[Facts](
    pools,
    roll_pool,
    title="Roll a pool",
    question="pool",
    modifier_label="Dice more or fewer",
)
