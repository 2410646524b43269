from dataclasses import replace

from rulesets.engine.common_actions import RETURN, return_to_play
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.play import Action, Play, Scene
from rulesets.engine.questions import Option, Text
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from . import combat
from .arms import take_up
from .aspects import opens_question
from .facts import HIGHEST_ATTRIBUTE, HIGHEST_SKILL, SPELL_LEVELS, Aspect, Facts
from .figures import skill_term
from .points import points_left, pyramid_fault, slots_question, spells_question


def _ready(scene: Scene[Facts]) -> dict[str, tuple[str, tuple[str, int, int]]]:
    return {
        f"{kind}.{level}.{place}": (f"{name} (level {level})", (kind, level, place))
        for kind, levels in scene.facts.spells.items()
        for level, names in enumerate(levels, 1)
        for place, name in enumerate(names)
        if (kind, level, place) not in scene.facts.cast
    }


def cast(scene: Scene[Facts]) -> None:
    ready = _ready(scene)
    options = (Option(key, name) for key, (name, _) in ready.items())
    name, slot = ready[scene.pick("spell", "Spell", options, "No spell is memorised. Rest and study first.")]
    scene.facts.cast.append(slot)
    scene.tell(f"Cast {name}.")


def rest(scene: Scene[Facts]) -> None:
    facts = scene.facts
    scene.ask.say("Eight hours’ rest and one of study restore every slot, and let you memorise new spells.")
    for kind, counts in facts.slots.items():
        known = [*facts.spells.get(kind, []), *[[]] * len(counts)]
        facts.spells[kind] = [
            scene.ask.offer(spells_question(kind, level, count, known[level - 1][:count]))
            for level, count in enumerate(counts, 1)
        ]
    facts.cast = []
    scene.tell("Rested and studied: every slot is restored.")


def _improvements(facts: Facts, rules: Rulebook) -> dict[str, tuple[str, int, str]]:
    """What one more level of each thing is called, what it costs, and why it is closed."""
    full, found = "at its highest", {}
    for row in (*rules["attributes"], *rules["secondaries"]):
        found[row.key] = (row.label, row["price"], full * (facts[row.key] >= HIGHEST_ATTRIBUTE))
    for row in rules["skills"]:
        found[f"skill.{row.key}"] = (
            f"{row.label} skill",
            1,
            full * (skill_term(facts, rules, row.key).amount >= HIGHEST_SKILL),
        )
    for kind in facts.magic:
        counts = facts.slots.get(kind, [])
        for level in range(1, min(len(counts) + 1, SPELL_LEVELS) + 1):
            broken = pyramid_fault(slots_question(kind, 0).with_one_more(counts, level))
            found[f"slot.{kind}.{level}"] = (
                f"{kind.title()} slot of level {level}",
                level,
                "the pyramid does not allow it" * bool(broken),
            )
    return found


def spend(scene: Scene[Facts]) -> None:
    facts, rules = scene.facts, scene.rules
    left, found = points_left(facts, rules), _improvements(facts, rules)
    options = (
        Option(key, f"{label}: {counted(price, 'point')}", closed=closed or "more than you have" * (price > left))
        for key, (label, price, closed) in found.items()
    )
    key = scene.pick("buy", f"You have {counted(left, 'point')}", options)
    label, price, _ = found[key]
    if key.startswith("slot."):
        _, kind, level = key.split(".")
        facts.slots[kind] = [
            count for count in slots_question(kind, 0).with_one_more(facts.slots.get(kind, []), int(level)) if count
        ]
    else:
        if key.startswith("skill.") and key not in facts.scores:
            facts.scores[key] = Figure.of("Starts at", rules["skills"][key[6:]]["start"], Origin.STAND_IN)
        scene.gain(key, 1, "Bought in play")
    scene.gain("points_spent", price, label)
    scene.tell(f"{label} +1, for {counted(price, 'point')}.")


def change_arms(scene: Scene[Facts]) -> None:
    facts = scene.facts
    facts.weapon, facts.shield, facts.armor, facts.other_weapons = take_up(facts, scene.ask)
    scene.tell(f"Changed arms. In hand: {scene.rules['weapons'][facts.weapon].label.lower()}.")


def give_aspect(scene: Scene[Facts]) -> None:
    name, opens, gifts, complications = scene.ask.choices(
        Text(key="aspect", label="Aspect"),
        opens_question(scene.rules),
        Text(key="gifts", label="Gifts", limit=200, default=""),
        Text(key="complications", label="Complications", limit=200, default=""),
    )
    scene.facts.aspects.append(Aspect(name, Origin.PLAY, opens, gifts, complications))
    scene.tell(f"Gained the aspect “{name}”.")


def lose_aspect(scene: Scene[Facts]) -> None:
    name = scene.pick("aspect", "Aspect", (Option(one.name, one.name) for one in scene.facts.aspects))
    scene.facts.aspects = [one for one in scene.facts.aspects if one.name != name]
    scene.tell(f"Lost the aspect “{name}”.")


def revive(scene: Scene[Facts]) -> None:
    scene.gain("wound.dead", -scene.facts["wound.dead"], "Returned to play")
    return_to_play(scene)


def _caster(scene: Scene[Facts]) -> bool:
    return any(scene.facts.slots.values())


TABLE = "At the table"
PLAY = Play[Facts](
    actions=[
        Action("defend", "Defend yourself", TABLE, combat.defend, lambda scene: scene.facts.attacks, urgent=True),
        Action("roll", "Roll a skill", TABLE, combat.roll_skill),
        Action("initiative", "Initiative", TABLE, combat.roll_initiative, combat.can_act),
        Action("attack", "Attack", TABLE, combat.attack, combat.can_act),
        Action("wound", "Take a wound", TABLE, combat.be_wounded),
        Action("heal", "Heal", TABLE, combat.heal, combat.wounds_taken),
        Action("cast", "Cast a spell", TABLE, cast, lambda scene: _caster(scene) and combat.can_act(scene)),
        Action("rest", "Rest and memorise", TABLE, rest, _caster),
        Action(
            "spend",
            "Spend points",
            "Advancement",
            spend,
            lambda scene: points_left(scene.facts, scene.rules) > 0,
            advancement=True,
        ),
        Action("arms", "Change arms", "Belongings", change_arms),
        Action("aspect", "Give an aspect", "The GM’s", give_aspect, gm_only=True),
        Action(
            "lose-aspect",
            "Take an aspect away",
            "The GM’s",
            lose_aspect,
            lambda scene: scene.facts.aspects,
            gm_only=True,
        ),
        replace(RETURN, run=revive),
    ],
    tallies=["points_awarded"],
    awards={"points_awarded": "points"},
    bounds={"scale": (-10, 10), **dict.fromkeys(["points_left", "wound."], (0, None))},
)
