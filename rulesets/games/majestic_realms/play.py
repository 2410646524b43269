"""What a character can do in play, with the actions for spells, arms and aspects."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulesets.engine.actions.belongings import has_belongings
from rulesets.engine.actions.common import RETURN, passing_on, return_to_play
from rulesets.engine.at_hand import AtHand
from rulesets.engine.bounds import Bound, FamilyBound
from rulesets.engine.fights import Fight
from rulesets.engine.figures import Origin
from rulesets.engine.play import Action, Play, Scene
from rulesets.engine.questions import Option, Text
from rulesets.engine.rolls import AT_THE_TABLE
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.taps import Tap
from rulesets.engine.trackers import EMPTY, Box, Boxes

from . import advancement, combat, inheritance, rolls, wounds
from .arms import choose_arms, places_for, put, take_up
from .aspects import opens_question
from .debts import debts
from .facts import IN_HAND, KINDS_OF_MAGIC, MONEY, SPELL_LEVELS, WORN, Aspect, Facts, Slot
from .points import spells_question


def cast(scene: Scene[Facts]) -> None:
    ready = _ready_spells(scene.facts)
    options = [Option(slot.key, label) for slot, label in ready.items()]
    chosen = scene.pick("spell", "Spell", options, "No spell is memorised. Rest and study first.")
    slot = next(slot for slot in ready if slot.key == chosen)
    scene.me.rests_on("cast", part=slot)
    scene.me.rests_on("spells", part=slot.key)
    scene.facts.put("cast", slot)
    scene.tell(f"Cast {ready[slot]}.")


def _ready_spells(facts: Facts) -> dict[Slot, str]:
    """The label of each spell that is memorised and not yet cast, by its slot."""
    ready = {}
    for kind in facts.magic:
        for level in range(1, len(facts.slots_of(kind)) + 1):
            for place, name in enumerate(facts.memorised(kind, level)):
                slot = Slot(kind, level, place)
                if name and slot not in facts.cast:
                    ready[slot] = f"{name} (level {level})"
    return ready


def _slot_boxes(sheet: Sheet) -> Iterator[Boxes]:
    """A box for each memorised spell, which a tap casts."""
    for kind in KINDS_OF_MAGIC:
        for level in range(1, SPELL_LEVELS + 1):
            line = sheet.line.get(f"{kind}_spells.{level}")
            if not line:
                continue
            boxes = []
            for place, slot in enumerate(line.value):
                is_ready = slot["spell"] and not slot["cast"]
                tap = Tap("cast", {"spell": Slot(kind, level, place).key}) if is_ready else None
                boxes.append(Box(slot["cast"], tap, slot["spell"] or EMPTY))
            yield Boxes(line.key, line.label, boxes, group="Spells", verb="Cast")


def boxes(sheet: Sheet, rules: Rulebook) -> list[Boxes]:
    return [*wounds.wound_boxes(sheet, rules), *_slot_boxes(sheet)]


def rest(scene: Scene[Facts]) -> None:
    facts = scene.facts
    scene.ask.say("Eight hours’ rest and one of study restore every slot, and let you memorise new spells.")
    for kind in facts.magic:
        for level, count in enumerate(facts.slots_of(kind), 1):
            known = [name for name in facts.memorised(kind, level) if name]
            facts.memorise(kind, level, scene.ask.offer(spells_question(kind, level, count, known)))
    facts.set(cast=[])
    scene.tell("Rested and studied: every slot is restored.")


def _has_slots(scene: Scene[Facts]) -> bool:
    return any(scene.facts.slots_of(kind) for kind in scene.facts.magic)


def _can_cast(scene: Scene[Facts]) -> bool:
    return _has_slots(scene) and wounds.can_act(scene)


def change_arms(scene: Scene[Facts]) -> None:
    take_up(scene.facts, choose_arms(scene.facts, scene.ask))
    weapon = scene.rules["weapons"][scene.facts.weapon]
    scene.tell(f"Changed arms. In hand: {weapon.label.lower()}.")


def give_aspect(scene: Scene[Facts]) -> None:
    name, opens, gifts, complications = scene.ask.choices(
        Text(key="aspect", label="Aspect"),
        opens_question(scene.rules),
        Text(key="gifts", label="Gifts", limit=200, default=""),
        Text(key="complications", label="Complications", limit=200, default=""),
    )
    scene.facts.put("aspects", Aspect(name, Origin.PLAY, opens, gifts, complications))
    scene.tell(f"Gained the aspect “{name}”.")


def lose_aspect(scene: Scene[Facts]) -> None:
    """Spell slots go with the last aspect that opens them."""
    facts = scene.facts
    aspects = facts.aspects
    magic = facts.magic
    name = scene.pick("aspect", "Aspect", [Option(aspect.name, aspect.name) for aspect in aspects])
    for aspect in aspects:
        if aspect.name == name:
            facts.drop("aspects", aspect, by=["key" if aspect.key else "name"])
    for kind in magic:
        if kind not in facts.magic:
            facts.set_in("slots", kind, to=[])
            for level in facts.family(f"slot.{kind}"):
                facts.reset(f"slot.{kind}.{level}")
    scene.tell(f"Lost the aspect “{name}”.")


def _has_aspects(scene: Scene[Facts]) -> bool:
    return bool(scene.facts.aspects)


def revive(scene: Scene[Facts]) -> None:
    """Return a character to play, and clear the wound that killed it."""
    scene.facts.reset("wound.dead")
    return_to_play(scene)


WOUND = Action("wound", "Take a wound", AT_THE_TABLE, wounds.be_wounded)
HEAL = Action("heal", "Heal", AT_THE_TABLE, wounds.heal, when=wounds.is_wounded)
ATTACK = Action("attack", "Attack", AT_THE_TABLE, combat.attack, when=wounds.can_act, takes_a_turn=True)
DEFEND = Action(
    "defend", "Defend yourself", AT_THE_TABLE, combat.defend, when=combat.is_attacked, urgent=True, takes_modifier=True
)

FIGHT = Fight[Facts](
    trackers=(),
    foe_lines=wounds.wound_lines,
    foe_actions=[replace(ATTACK, run=combat.attack_by_a_stat_line), WOUND, HEAL],
    rolled_columns=["ocv", "dcv", "dodge"],
    foe_health=wounds.health,
    character_health=wounds.health,
    initiative=combat.initiative,
    actions_a_turn=2,
    attack=lambda target: Tap("attack", {"target": target}),
)

PLAY = Play[Facts](
    actions=[
        DEFEND,
        Action("initiative", "Initiative", AT_THE_TABLE, rolls.roll_initiative, when=wounds.can_act),
        ATTACK,
        WOUND,
        HEAL,
        Action("cast", "Cast a spell", AT_THE_TABLE, cast, when=_can_cast, takes_a_turn=True),
        Action("rest", "Rest and memorise", AT_THE_TABLE, rest, when=_has_slots),
        Action(
            "spend", "Spend points", "Advancement", advancement.spend, when=advancement.has_points, advancement=True
        ),
        Action("arms", "Change arms", "Belongings", change_arms),
        Action("aspect", "Give an aspect", "The GM’s", give_aspect, gm_only=True),
        Action("lose-aspect", "Take an aspect away", "The GM’s", lose_aspect, when=_has_aspects, gm_only=True),
        replace(RETURN, run=revive),
        passing_on(inheritance.bequeath_arms, partial(has_belongings, MONEY)),
    ],
    tallies=["points_awarded", MONEY.key],
    awards={"points_awarded": "points"},
    money=MONEY,
    bounds=[
        Bound(MONEY.key, least=0),
        Bound("scale", least=-10, most=10),
        Bound("points_left", least=0),
        FamilyBound("wound", least=0),
    ],
    debts=debts,
    boxes=boxes,
    thing_tables=["weapons", "shields", "armor"],
    rolls=rolls.ROLLS,
    fight=FIGHT,
    at_hand=AtHand(
        combat.weapons,
        rolls=["perception", "dodge"],
        actions=["rest", "heal", "arms"],
        armour="threshold",
        foes_armour="threshold",
        place_of=lambda thing: {IN_HAND: "In hand", WORN: "Worn"}.get(thing.place, ""),
        places=places_for,
        put=put,
    ),
)
