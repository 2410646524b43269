"""What a character can do in play, with the actions for spells, arms and aspects."""

from dataclasses import replace

from rulesets.engine.bounds import Bound, FamilyBound
from rulesets.engine.common_actions import RETURN, passing_on, return_to_play
from rulesets.engine.figures import Origin
from rulesets.engine.play import Action, Play, Scene
from rulesets.engine.questions import Option, Text

from . import advancement, combat, inheritance
from .arms import choose_arms
from .aspects import opens_question
from .debts import debts
from .facts import Aspect, Facts, Slot
from .older_entries import older_entry
from .points import spells_question


def cast(scene: Scene[Facts]) -> None:
    ready = _ready_spells(scene.facts)
    options = [Option(slot.key, label) for slot, label in ready.items()]
    chosen = scene.pick("spell", "Spell", options, "No spell is memorised. Rest and study first.")
    slot = next(slot for slot in ready if slot.key == chosen)
    scene.facts.cast.append(slot)
    scene.tell(f"Cast {ready[slot]}.")


def _ready_spells(facts: Facts) -> dict[Slot, str]:
    """The label of each spell that is memorised and not yet cast, by its slot."""
    ready = {}
    for kind in facts.magic:
        for level, count in enumerate(facts.slots_of(kind), 1):
            for place, name in enumerate(facts.memorised(kind, level)[:count]):
                slot = Slot(kind, level, place)
                if slot not in facts.cast:
                    ready[slot] = f"{name} (level {level})"
    return ready


def rest(scene: Scene[Facts]) -> None:
    facts = scene.facts
    scene.ask.say("Eight hours’ rest and one of study restore every slot, and let you memorise new spells.")
    for kind in facts.magic:
        spells_by_level = []
        for level, count in enumerate(facts.slots_of(kind), 1):
            known = facts.memorised(kind, level)[:count]
            names = scene.ask.offer(spells_question(kind, level, count, known))
            spells_by_level.append(names)
        facts.spells[kind] = spells_by_level
    scene.me.overwrite(cast=[])
    scene.tell("Rested and studied: every slot is restored.")


def _has_slots(scene: Scene[Facts]) -> bool:
    return any(scene.facts.slots_of(kind) for kind in scene.facts.magic)


def _can_cast(scene: Scene[Facts]) -> bool:
    return _has_slots(scene) and combat.can_act(scene)


def change_arms(scene: Scene[Facts]) -> None:
    arms = choose_arms(scene.facts, scene.ask)
    # What it keeps or takes in hand may have been left to it.
    scene.me.rests_on(*arms._fields)
    scene.me.overwrite(**arms._asdict())
    weapon = scene.rules["weapons"][arms.weapon]
    scene.tell(f"Changed arms. In hand: {weapon.label.lower()}.")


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
    aspects = scene.facts.aspects
    name = scene.pick("aspect", "Aspect", [Option(aspect.name, aspect.name) for aspect in aspects])
    scene.facts.aspects = [aspect for aspect in aspects if aspect.name != name]
    scene.tell(f"Lost the aspect “{name}”.")


def _has_aspects(scene: Scene[Facts]) -> bool:
    return bool(scene.facts.aspects)


def revive(scene: Scene[Facts]) -> None:
    """Return a character to play, and clear the wound that killed it."""
    scene.facts.reset("wound.dead")
    return_to_play(scene)


AT_THE_TABLE = "At the table"
PLAY = Play[Facts](
    actions=[
        Action("defend", "Defend yourself", AT_THE_TABLE, combat.defend, when=combat.is_attacked, urgent=True),
        Action("roll", "Roll a skill", AT_THE_TABLE, combat.roll_skill),
        Action("initiative", "Initiative", AT_THE_TABLE, combat.roll_initiative, when=combat.can_act),
        Action("attack", "Attack", AT_THE_TABLE, combat.attack, when=combat.can_act),
        Action("wound", "Take a wound", AT_THE_TABLE, combat.be_wounded),
        Action("heal", "Heal", AT_THE_TABLE, combat.heal, when=combat.is_wounded),
        Action("cast", "Cast a spell", AT_THE_TABLE, cast, when=_can_cast),
        Action("rest", "Rest and memorise", AT_THE_TABLE, rest, when=_has_slots),
        Action(
            "spend", "Spend points", "Advancement", advancement.spend, when=advancement.has_points, advancement=True
        ),
        Action("arms", "Change arms", "Belongings", change_arms),
        Action("aspect", "Give an aspect", "The GM’s", give_aspect, gm_only=True),
        Action("lose-aspect", "Take an aspect away", "The GM’s", lose_aspect, when=_has_aspects, gm_only=True),
        replace(RETURN, run=revive),
        passing_on(inheritance.bequeath_arms, inheritance.has_anything),
    ],
    tallies=["points_awarded"],
    awards={"points_awarded": "points"},
    bounds=[
        Bound("scale", least=-10, most=10),
        Bound("points_left", least=0),
        FamilyBound("wound", least=0),
    ],
    debts=debts,
    older_entry=older_entry,
)
