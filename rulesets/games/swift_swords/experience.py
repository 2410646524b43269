"""Spending ExP, in down time."""

from rulesets.engine.play import Scene
from rulesets.engine.questions import Number, Option, PickOne, Text, yes_or_no
from rulesets.engine.rulebook import Row

from .facts import HIGHEST_LEVEL, MASTERY, NORMAL_DICE, Facts
from .figures import mastery
from .points import listed_or_own

A_POINT = 5


def _characteristic(scene: Scene[Facts]) -> tuple[str, int]:
    rows, dice = scene.rules["characteristics"], scene.facts.family("dice")
    options = (
        Option(
            key, f"{rows[key].label} {one.value}d", closed="at its highest" * (one.value >= NORMAL_DICE + HIGHEST_LEVEL)
        )
        for key, one in dice.items()
    )
    key = scene.pick("characteristic", "Characteristic", options)
    scene.gain(f"dice.{key}", 1, "Bought with ExP")
    return f"a level of {rows[key].label}", 5


def _skill(scene: Scene[Facts]) -> tuple[str, int]:
    def option(row: Row) -> Option:
        level = mastery(scene.facts, row.key)
        closed = "already a Master" * (level == HIGHEST_LEVEL)
        return Option(
            row.key,
            row.label if closed else f"{row.label}: {MASTERY[level + 1]}, {3 if level else 4} ExP",
            closed=closed,
        )

    key = scene.pick("skill", "Skill", map(option, scene.rules["skills"]))
    level = mastery(scene.facts, key)
    scene.gain(f"skill.{key}", 1, "Bought with ExP")
    return f"{MASTERY[level + 1]} {scene.rules['skills'][key].label}", 3 if level else 4


def _mod(scene: Scene[Facts]) -> tuple[str, int]:
    held = (Option.of(scene.rules["skills"][key]) for key in scene.facts.family("skill") if mastery(scene.facts, key))
    key, speciality = (
        scene.pick("of", "Of", held, "A Mod skill needs a skill."),
        scene.ask.choice(Text(key="speciality", label="Speciality")),
    )
    scene.facts.mods.append((key, speciality))
    return f"the Mod skill {speciality}", 2


def _passion(scene: Scene[Facts]) -> tuple[str, int]:
    passion, flaw = scene.ask.choices(
        Text(key="passion", label="Passion"), Text(key="flaw", label="A new Flaw, which makes it free", default="")
    )
    scene.facts.passions.append(passion)
    scene.facts.flaws += [flaw] if flaw else []
    return f"the Passion “{passion}”" + (f", with the Flaw “{flaw}”," if flaw else ""), 0 if flaw else 1


def _advantage(scene: Scene[Facts]) -> tuple[str, int]:
    table, held = scene.rules["advantages"], scene.facts.advantages
    options = [Option.of(row, closed="you have it" * (row.key in held)) for row in table]
    key = scene.ask.choice(
        PickOne(
            key="advantage",
            label="Advantage",
            options=options,
            own="Or one of your own",
            check=lambda key: "You have it." * (key in held),
        )
    )
    held.append(key)
    return listed_or_own(scene.rules, "advantages", key), A_POINT * (
        table[key].get("price", 1) if key in table.by_key else 1
    )


def _impediment(scene: Scene[Facts]) -> tuple[str, int]:
    names = {key: listed_or_own(scene.rules, "impediments", key) for key in scene.facts.impediments}
    key = scene.pick(
        "impediment", "Impediment", (Option(*one) for one in names.items()), "Heroic cannot be bought off."
    )
    scene.facts.impediments.remove(key)
    return f"freedom from {names[key]}", A_POINT


WARES = {
    "characteristic": ("A characteristic level: 5", _characteristic),
    "skill": ("A new skill: 4; or its next level: 3", _skill),
    "mod": ("A Mod skill: 2", _mod),
    "passion": ("A Passion: 1, or free with a Flaw", _passion),
    "advantage": ("An advantage: 5 a point", _advantage),
    "impediment": ("Buy off an impediment: 5", _impediment),
}


def spend(scene: Scene[Facts]) -> None:
    if not (scene.party.down_time or scene.as_gm):
        scene.refuse("ExP is spent only in down time, which the GM declares.")
    have = scene.facts["exp"]
    what, price = WARES[
        scene.pick("buy", f"You have {have} ExP", (Option(key, label) for key, (label, _) in WARES.items()))
    ][1](scene)
    if scene.as_gm:
        price = scene.ask.offer(Number(key=f"price{price}", label="Its price in ExP", low=0, high=999, default=price))
    if price > have:
        scene.refuse(f"That costs {price} ExP, and you have {have}.")
    scene.gain("exp", -price, what[0].upper() + what[1:])
    scene.tell(f"Bought {what} for {price} ExP.")


def declare_down_time(scene: Scene[Facts]) -> None:
    question = yes_or_no("down_time", "Is it down time?", default=not scene.party.down_time)
    scene.party.down_time = scene.ask.offer(question)
    scene.tell("Down time begins: ExP can be spent." if scene.party.down_time else "Down time is over.")
