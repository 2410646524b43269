"""4dF rolls, attacks and wounds."""

from typing import NamedTuple

from rulesets.engine.ask import Throw
from rulesets.engine.dice import FUDGE, Faces
from rulesets.engine.figures import signed
from rulesets.engine.play import Scene, because, reason
from rulesets.engine.questions import Number, Option, PickOne
from rulesets.engine.rulebook import Row

from .facts import Attack, Facts
from .ratings import attribute_roll, skill_roll, weapon_figures, wound_penalty, wounds_taken

DEFENCES = {"dcv": "DCV", "dodge": "Dodge", "parry": "Parry", "block": "Block"}
# A Fudge die's faces are stored as 1, 2 and 3, for minus, blank and plus.
BLANK_FACE = 2


class Roll(NamedTuple):
    """A roll of 4dF, plus a bonus."""

    label: str
    bonus: int

    def __str__(self) -> str:
        return f"{self.label} {signed(self.bonus)}"

    def total(self, faces: Faces) -> int:
        return sum(face - BLANK_FACE for face in faces) + self.bonus

    def throw(self, key: str) -> Throw:
        return Throw(key, str(self), FUDGE, lambda faces: signed(self.total(faces)))


class Outcome(NamedTuple):
    """How an attack went, in words, and the wound that it deals, if any."""

    words: str
    wound: Row | None = None


def roll_skill(scene: Scene[Facts]) -> None:
    """Roll a skill or an attribute. The character's own skills are offered first."""
    facts = scene.facts
    rules = scene.rules
    rolls = {}
    for key in dict.fromkeys([*facts.family("skill"), *(row.key for row in rules["skills"])]):
        rolls[f"skill.{key}"] = Roll(rules["skills"][key].label, skill_roll(facts, rules, key).value)
    for row in (*rules["attributes"], *rules["secondaries"]):
        rolls[row.key] = Roll(row.label, attribute_roll(facts, rules, row.key).value)
    chosen = scene.pick("on", "Roll", [Option(key, str(roll)) for key, roll in rolls.items()])
    _roll_with_wounds(scene, rolls[chosen])


def roll_initiative(scene: Scene[Facts]) -> None:
    _roll_with_wounds(scene, Roll("Initiative", scene.me.values["init"]))


def _roll_with_wounds(scene: Scene[Facts], unhurt: Roll) -> None:
    penalty = wound_penalty(scene.facts, scene.rules)
    roll = Roll(unhurt.label, unhurt.bonus + penalty)
    faces = scene.ask.roll(roll.throw("roll"))
    result = f"{roll.label}: {signed(roll.total(faces))}"
    if penalty:
        result += f", with {signed(penalty)} for wounds"
    scene.tell(f"{result}.")


def can_act(scene: Scene[Facts]) -> bool:
    return scene.facts["wound.incapacitated"] <= 0


def attack(scene: Scene[Facts]) -> None:
    """Attack another character, who picks a defence later, or a foe whose numbers are typed in."""
    blow = _choose_attack(scene)
    targets = {other.id: other for other in scene.others}
    options = [
        Option("typed", "A foe whose numbers I type"),
        *(Option(other.id, other.name) for other in targets.values()),
    ]
    chosen = scene.pick("target", "On", options)
    if chosen in targets:
        target = targets[chosen]
        target.facts.attacks.append(blow)
        scene.tell(f"Attacks {target} ({blow.weapon.lower()}), who must pick a defence.")
    else:
        _attack_typed_foe(scene, blow)


def _choose_attack(scene: Scene[Facts]) -> Attack:
    facts = scene.facts
    weapons = scene.rules["weapons"]
    carried = dict.fromkeys([facts.weapon, *facts.other_weapons, "unarmed"])
    options = [Option(key, weapons[key].label) for key in carried]
    chosen = scene.ask.offer(PickOne(key="weapon", label="With", options=options, default=facts.weapon))
    figures = weapon_figures(facts, scene.rules, weapons[chosen])
    penalty = wound_penalty(facts, scene.rules)
    return Attack(
        by=str(scene.me),
        weapon=weapons[chosen].label,
        ocv=figures["ocv"].value + penalty,
        damage=figures["damage"].value + penalty,
    )


def _attack_typed_foe(scene: Scene[Facts], blow: Attack) -> None:
    dcv, dodge, threshold = scene.ask.choices(
        Number(key="dcv", label="Its DCV", low=-20, high=20),
        Number(key="dodge", label="Its Dodge", low=-20, high=20),
        Number(key="threshold", label="Its Threshold", low=-20, high=20),
    )
    defences = {"dcv": Roll("DCV", dcv), "dodge": Roll("Dodge", dodge)}
    options = [Option(key, defence.label) for key, defence in defences.items()]
    chosen = scene.ask.offer(PickOne(key="defence", label="It defends with", options=options, default="dcv"))
    outcome = _resolve(scene, blow, defences[chosen], threshold)
    words = f"{blow.weapon}: {outcome.words}"
    if outcome.wound:
        words += f" {outcome.wound.label}."
    scene.tell(words)


def is_attacked(scene: Scene[Facts]) -> bool:
    return bool(scene.facts.attacks)


def defend(scene: Scene[Facts]) -> None:
    """Answer the attack that has waited longest."""
    blow = scene.facts.attacks.pop(0)
    values = scene.me.values
    # Block has no value without a shield.
    options = [
        Option(key, f"{label} {signed(values[key])}") for key, label in DEFENCES.items() if values[key] is not None
    ]
    chosen = scene.pick("defence", f"{blow.by} attacks ({blow.weapon.lower()}). Defend with", options)
    penalty = wound_penalty(scene.facts, scene.rules)
    defence = Roll(DEFENCES[chosen], values[chosen] + penalty)
    outcome = _resolve(scene, blow, defence, threshold=values["threshold"] + penalty)
    words = f"Attacked by {blow.by}: {outcome.words}"
    if outcome.wound:
        wound = take_wound(scene, outcome.wound, f"From {blow.by}")
        words += f" {wound.label}."
    scene.tell(words)


def _resolve(scene: Scene[Facts], blow: Attack, defence: Roll, threshold: int) -> Outcome:
    """Roll an attack against a defence, and its damage against the Threshold. All four rolls are thrown at once."""
    rolls = {
        "hit": Roll("OCV", blow.ocv),
        "defence": defence,
        "damage": Roll("Damage", blow.damage),
        "threshold": Roll("Threshold", threshold),
    }
    throws = [roll.throw(key) for key, roll in rolls.items()]
    results = scene.ask.rolls(*throws)
    totals = {key: rolls[key].total(faces) for key, faces in zip(rolls, results, strict=True)}
    margin = totals["hit"] - totals["defence"]
    if margin <= 0:
        return Outcome(f"a miss, {signed(totals['hit'])} against {defence.label} {signed(totals['defence'])}.")
    hit = f"a hit by {margin} against {defence.label}"
    lead = totals["damage"] + margin - totals["threshold"]
    if lead <= 0:
        return Outcome(f"{hit}, but no harm done.")
    return Outcome(f"{hit}, and damage leads by {lead}.", wound=scene.rules["wounds"].at(lead))


def take_wound(scene: Scene[Facts], dealt: Row, why: str) -> Row:
    """Fill a box on the wound track, and return its row. A wound whose boxes are full becomes the next worse one."""
    track = scene.rules["wounds"].live
    fatal = track[-1]
    as_bad_or_worse = track[track.index(dealt) :]
    with_room = [row for row in as_bad_or_worse if scene.facts.wounds(row) < row["boxes"]]
    wound = with_room[0] if with_room else fatal
    full_rows = as_bad_or_worse[: as_bad_or_worse.index(wound)]
    scene.me.rests_on(*(f"wound.{row.key}" for row in full_rows))
    scene.gain(f"wound.{wound.key}", 1, why)
    if wound is fatal:
        scene.facts.fate = "dead"
    return wound


def be_wounded(scene: Scene[Facts]) -> None:
    track = scene.rules["wounds"]
    chosen = scene.pick("wound", "Wound", [Option(row.key, row.label) for row in track])
    why = scene.ask.offer(reason())
    wound = take_wound(scene, track[chosen], why or "Wounded")
    scene.tell(because(f"Wounded: {wound.label.lower()}", why))


def is_wounded(scene: Scene[Facts]) -> bool:
    return bool(wounds_taken(scene.facts, scene.rules))


def heal(scene: Scene[Facts]) -> None:
    taken = wounds_taken(scene.facts, scene.rules)
    options = [*(Option(row.key, row.label) for row in taken), Option("all", "Every wound")]
    chosen = scene.pick("wound", "Heal", options)
    why = scene.ask.offer(reason())
    if chosen == "all":
        for key in scene.facts.family("wound"):
            scene.facts.reset(f"wound.{key}")
        scene.tell(because("Healed fully", why))
    else:
        wound = scene.rules["wounds"][chosen]
        scene.gain(f"wound.{wound.key}", -1, why or "Healed")
        scene.tell(because(f"Healed one wound ({wound.label.lower()})", why))
