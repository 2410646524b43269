"""Dice pools, and every use of Good and Bad Luck."""

from rulesets.engine.ask import Throw
from rulesets.engine.dice import Dice
from rulesets.engine.figures import Origin, signed
from rulesets.engine.play import Actor, Scene, because
from rulesets.engine.questions import Option, PickMany, PickOne, yes_or_no

from .facts import Facts, Pool
from .figures import skill_dice

MOST_DICE = 30


def _side(scene: Scene[Facts]) -> str:
    if not scene.as_gm:
        return "good"
    sides = [
        Option("bad", f"Your Bad Luck: {scene.party['bad_luck']}"),
        Option("good", f"Their Good Luck: {scene.facts['good_luck']}"),
    ]
    return str(scene.ask.offer(PickOne(key="side", label="Paid with", options=sides, default="bad")))


def pay(scene: Scene[Facts], side: str, why: str, price: int = 1) -> str:
    purse, name = scene.facts if side == "good" else scene.party, f"{side.title()} Luck"
    if purse[f"{side}_luck"] < price:
        scene.refuse(f"That takes {price} {name}, and there is {purse[f'{side}_luck']}.")
    purse.add(f"{side}_luck", why, -price, Origin.PLAY)
    return name


def _whose(scene: Scene[Facts]) -> Actor[Facts]:
    """Luck works on one's own dice, and on the GM's."""
    npcs = [one for one in scene.others if one.npc]
    return scene.pick_actor("Whose dice", [scene.me, *npcs]) if npcs and not scene.as_gm else scene.me


def roll_pool(scene: Scene[Facts]) -> None:
    facts, rules, lines = scene.facts, scene.rules, scene.me.standing.sheet.line
    pools = {
        f"dice.{key}": (rules["characteristics"][key].label, score.value, "")
        for key, score in facts.family("dice").items()
    }
    for key in dict.fromkeys([*facts.family("skill"), *(row.key for row in rules["skills"])]):
        pools[f"skill.{key}"] = (rules["skills"][key].label, skill_dice(facts, rules, key).value, key)
    for number, (key, _) in enumerate(facts.mods, 1):
        pools[f"mod.{number}"] = (lines[f"mod.{number}"].label, lines[f"mod.{number}"].value, key)
    label, count, skill = pools[
        scene.pick("pool", "Roll", (Option(key, f"{one[0]} ({one[1]}d)") for key, one in pools.items()))
    ]
    if skill:
        mods = [Option("community", "Among your own community")] * (skill == facts.ship_skill) + [
            Option("animal", f"To do with {facts.ship_animal}")
        ]
        count += len(scene.ask.offer(PickMany(key="mods", label="Ship mods, +1d each", options=mods, default=[])))
        count += skill == facts.superiority
    fixed = [face for _, face in facts.preset]
    count = min(max(count, len(fixed), 1), MOST_DICE) - len(fixed)
    rolled = scene.ask.roll(Throw("pool", label, Dice(count, 6), lambda faces: "")) if count else ()
    facts.last_roll, facts.preset = Pool(label, [*fixed, *rolled], len(fixed)), []
    scene.tell(f"{facts.last_roll.words(rules.settings['success_face'])}.")


def set_a_die(scene: Scene[Facts]) -> None:
    target, side = _whose(scene), _side(scene)
    face = scene.pick("face", "Set one die of the next roll to", [Option(5, "5"), Option(2, "2")])
    if any(by == side for by, _ in target.facts.preset):
        scene.refuse("Each side can set only one die of a roll.")
    target.facts.preset.append((side, face))
    scene.tell(f"{pay(scene, side, 'Set a die')} set a die of {target}’s next roll to {face}.")


def use_luck(scene: Scene[Facts]) -> None:
    target, side = _whose(scene), _side(scene)
    if not (pool := target.facts.last_roll):
        scene.refuse(f"{target} has not rolled yet.")
    once = "a roll is rerolled only once" * pool.rerolled
    uses = [
        Option("raise", "Raise a die by 1"),
        Option("lower", "Lower a die by 1"),
        Option("one", "Reroll one die", closed=once),
        Option("all", "Reroll them all", closed=once),
    ]
    use = scene.pick("use", pool.words(scene.rules.settings["success_face"]), uses)
    places = list(range(pool.fixed, len(pool.faces))) if use == "all" else [_die(scene, pool, use, side)]
    luck = pay(scene, side, "Used on a roll")
    if use in ("raise", "lower"):
        pool.faces[places[0]] += 1 if use == "raise" else -1
        pool.nudged.append((side, places[0]))
    elif not places:
        scene.refuse("Every die was set, so none can be rerolled.")
    else:
        for place, face in zip(
            places, scene.ask.roll(Throw("reroll", "Reroll", Dice(len(places), 6), lambda faces: "")), strict=True
        ):
            pool.faces[place] = face
        pool.rerolled = True
    did = {"raise": "raised a die of", "lower": "lowered a die of", "one": "rerolled a die of", "all": "rerolled"}[use]
    scene.tell(f"{luck} {did} {target}’s roll. {pool.words(scene.rules.settings['success_face'])}.")


def _die(scene: Scene[Facts], pool: Pool, use: str, side: str) -> int:
    def closed(place: int, face: int) -> str:
        if use == "one":
            return "it was set, not rolled" * (place < pool.fixed)
        if (side, place) in pool.nudged:
            return "this side has changed it once"
        return "it can go no further" * (face == (6 if use == "raise" else 1))

    return int(
        scene.pick(
            "die",
            "Which die",
            (Option(n, f"Die {n + 1}: a {face}", closed=closed(n, face)) for n, face in enumerate(pool.faces)),
        )
    )


def passions(scene: Scene[Facts]) -> list[Option]:
    return [Option(passion, passion) for passion in dict.fromkeys(scene.facts.passions)]


def incite(scene: Scene[Facts]) -> None:
    passion = scene.pick("passion", "Passion", passions(scene))
    scene.ask.say(
        "A Superiority Level is not defined in the source. As a stand-in, it adds a die until you end the event."
    )
    scene.facts.superiority = skill = scene.pick(
        "skill", "The skill that it drives", map(Option.of, scene.rules["skills"])
    )
    pay(scene, "good", "Incited a Passion")
    scene.tell(f"Incited “{passion}”: a Superiority Level in {scene.rules['skills'][skill].label}.")


def end_event(scene: Scene[Facts]) -> None:
    scene.facts.superiority = ""
    scene.tell("The event is over, and its Superiority Level with it.")


def incite_against(scene: Scene[Facts]) -> None:
    scene.facts.incited = scene.pick("passion", "Passion", passions(scene))
    scene.tell(f"The GM incites “{scene.facts.incited}”.")


def answer_passion(scene: Scene[Facts]) -> None:
    passion, scene.facts.incited = scene.facts.incited, ""
    heeded = scene.ask.choice(yes_or_no("heed", f"“{passion}”", "Give in to it", "Ignore it: the GM gains 1 Bad Luck"))
    if not heeded:
        scene.party.add("bad_luck", "A Passion ignored", 1, Origin.PLAY)
    scene.tell(f"Gave in to “{passion}”." if heeded else f"Ignored “{passion}”: +1 Bad Luck.")


def reward_flaw(scene: Scene[Facts]) -> None:
    flaw = scene.pick("flaw", "Flaw", (Option(flaw, flaw) for flaw in dict.fromkeys(scene.facts.flaws)))
    scene.gain("good_luck", 1, f"Played “{flaw}” well")
    scene.tell(f"+1 Good Luck for playing “{flaw}” well.")


def buy_off(scene: Scene[Facts]) -> None:
    facts = scene.facts
    held = {f"Passion: {one}": (facts.passions, one) for one in facts.passions} | {
        f"Flaw: {one}": (facts.flaws, one) for one in facts.flaws
    }
    among, one = held[scene.pick("which", "For 3 Good Luck", (Option(key, key) for key in held))]
    pay(scene, "good", f"Bought off “{one}”", 3)
    among.remove(one)
    scene.tell(f"Bought off “{one}” for 3 Good Luck.")


def change_bad_luck(scene: Scene[Facts]) -> None:
    amount, why = scene.change(f"Change Bad Luck, now {scene.party['bad_luck']}, by", -scene.party["bad_luck"], 99)
    scene.party.add("bad_luck", why, amount, Origin.PLAY)
    scene.tell(because(f"Bad Luck {signed(amount)}", why))


def night_opens(scene: Scene[Facts]) -> None:
    for one in scene.present:
        one.facts.add("good_luck", "A new game night", 1, Origin.PLAY)
        scene.tell("+1 Good Luck, as the night begins.", one)
