"""Attacks and defences. A foe or a companion takes its best defence by itself. A character's player is asked."""

from dataclasses import dataclass

from rulesets.engine.at_hand import Weapon, WeaponRoll
from rulesets.engine.figures import signed
from rulesets.engine.play import Actor, Scene
from rulesets.engine.questions import Number, Option, PickOne
from rulesets.engine.rolls import modifier_question
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.taps import Tap
from rulesets.engine.words import counted

from .facts import UNARMED, Attack, Facts
from .ratings import weapon_figures, wound_penalty
from .rolls import FudgeRoll
from .wounds import take_wound, wounds_shown

DEFENCES = {"dcv": "DCV", "dodge": "Dodge", "parry": "Parry", "block": "Block"}
FOES_DEFENCES = ("dcv", "dodge")


@dataclass(frozen=True)
class Outcome:
    """How an attack went, with the totals of its first two rolls."""

    to_hit: int
    defence: FudgeRoll
    defended: int
    # By how much the damage beat the Threshold, and the wound that this deals, if any.
    lead: int
    wound: Row | None

    @property
    def margin(self) -> int:
        return self.to_hit - self.defended

    @property
    def words(self) -> str:
        if self.margin <= 0:
            return f"a miss, {signed(self.to_hit)} against {self.defence.label} {signed(self.defended)}."
        hit = f"a hit by {self.margin} against {self.defence.label}"
        return f"{hit}, and damage leads by {self.lead}." if self.wound else f"{hit}, but no harm done."

    @property
    def without_numbers(self) -> str:
        """What the party is told when a foe takes part, since the totals would give its numbers away."""
        if self.margin <= 0:
            return "a miss."
        return "a hit." if self.wound else "a hit, but no harm done."


def initiative(sheet: Sheet, rules: Rulebook) -> str:
    penalty = min((row.get("penalty", 0) for row in wounds_shown(sheet, rules)), default=0)
    return f"4dF{sheet.values['init'] + penalty:+}"


def weapons(actor: Actor[Facts]) -> list[Weapon]:
    held = []
    for key in actor.facts.weapons:
        row = actor.facts.weapon_row(actor.rules, key)
        figures = {name: signed(figure.value) for name, figure in weapon_figures(actor.facts, actor.rules, row).items()}
        attacking = WeaponRoll("Attack", figures["ocv"], Tap("attack", {"weapon": key}))
        held.append(Weapon(row.label, [attacking], f"Damage {figures['damage']} · DCV {figures['dcv']}"))
    return held


def attack(scene: Scene[Facts]) -> None:
    """Attack a foe of the encounter, a character, who picks a defence later, or a foe whose numbers are typed in."""
    blow = _choose_attack(scene)
    targets = {target.id: target for target in [*scene.foes, *scene.others]}
    options = [Option(foe.id, str(foe), closed=_why_not_a_target(foe)) for foe in scene.foes]
    options.append(Option("typed", "A foe whose numbers I type"))
    options += [Option(other.id, other.name) for other in scene.others]
    target = targets.get(scene.pick("target", "Attack whom?", options))
    blow.ocv += scene.ask.offer(modifier_question("Modifier to hit")) + scene.from_conditions("attack")
    if not target:
        _attack_typed_foe(scene, blow)
    elif target.foe:
        _attack_foe(scene, blow, target)
    else:
        target.facts.put("attacks", blow)
        scene.tell(f"Attacks {target} ({blow.weapon.lower()}), who must pick a defence.")


def _why_not_a_target(foe: Actor[Facts]) -> str:
    return "out of the fight" if foe.facts["wound.dead"] > 0 or foe.facts.fate else ""


def _choose_attack(scene: Scene[Facts]) -> Attack:
    facts = scene.facts
    penalty = wound_penalty(facts, scene.rules)
    if scene.me.owner:
        return Attack(str(scene.me), "Attack", scene.me.values["ocv"] + penalty, scene.me.values["damage"] + penalty)
    weapons = {key: facts.weapon_row(scene.rules, key) for key in [*facts.weapons, UNARMED]}
    options = [Option(key, row.label) for key, row in weapons.items()]
    chosen = scene.ask.offer(PickOne(key="weapon", label="With", options=options, default=facts.weapon))
    figures = weapon_figures(facts, scene.rules, weapons[chosen])
    return Attack(
        by=str(scene.me),
        weapon=weapons[chosen].label,
        ocv=figures["ocv"].value + penalty,
        damage=figures["damage"].value + penalty,
        character="" if scene.me.alias and not scene.turn() else scene.me.id,
    )


def _best_defence(target: Actor[Facts]) -> tuple[FudgeRoll, FudgeRoll]:
    """That of a foe or a companion, and its Threshold."""
    values = target.values
    penalty = wound_penalty(target.facts, target.rules)
    best = max(FOES_DEFENCES, key=lambda key: values[key])
    foe = target.id if target.foe else ""
    defence = FudgeRoll(DEFENCES[best], values[best] + penalty, foe)
    return defence, FudgeRoll("Threshold", values["threshold"] + penalty, foe)


def _attack_foe(scene: Scene[Facts], blow: Attack, foe: Actor[Facts]) -> None:
    outcome = _resolve(scene, blow.ocv, blow.damage, *_best_defence(foe))
    _show(scene, outcome.to_hit, went_well=outcome.margin > 0)
    wound = _wound_in_words(foe, outcome, str(scene.me))
    scene.tell(f"{blow.weapon} at {foe}, {signed(outcome.to_hit)} to hit: {outcome.without_numbers}{wound}")
    scene.tell(f"Attacked by {scene.me}: {outcome.words}{wound}", about=foe)


def _show(scene: Scene[Facts], total: int, went_well: bool) -> None:
    scene.total = signed(total)
    scene.outcome = "success" if went_well else "failure"


def _wound_in_words(victim: Actor[Facts], outcome: Outcome, attacker: str) -> str:
    """Deal the outcome's wound, if it has one, and return a sentence to add to the log's words."""
    if not outcome.wound:
        return ""
    wound = take_wound(victim, outcome.wound, f"From {attacker}")
    return f" {wound.label}."


def _attack_typed_foe(scene: Scene[Facts], blow: Attack) -> None:
    dcv, dodge, threshold = scene.ask.choices(
        Number(key="dcv", label="Its DCV", low=-20, high=20),
        Number(key="dodge", label="Its Dodge", low=-20, high=20),
        Number(key="threshold", label="Its Threshold", low=-20, high=20),
    )
    defences = {"dcv": FudgeRoll("DCV", dcv), "dodge": FudgeRoll("Dodge", dodge)}
    options = [Option(key, defence.label) for key, defence in defences.items()]
    chosen = scene.ask.offer(PickOne(key="defence", label="It defends with", options=options, default="dcv"))
    outcome = _resolve(scene, blow.ocv, blow.damage, defences[chosen], FudgeRoll("Threshold", threshold))
    _show(scene, outcome.to_hit, went_well=outcome.margin > 0)
    words = f"{blow.weapon}: {outcome.words}"
    if outcome.wound:
        words += f" {outcome.wound.label}."
    scene.tell(words)


def attack_by_a_stat_line(scene: Scene[Facts]) -> None:
    (attack if scene.me.owner else _attack_as_foe)(scene)


def _attack_as_foe(scene: Scene[Facts]) -> None:
    foe = scene.me
    target = scene.pick_actor("Attack whom?", [*scene.others, *scene.companions])
    modifier = scene.ask.offer(modifier_question("Modifier to hit")) + scene.from_conditions("attack")
    penalty = wound_penalty(foe.facts, scene.rules)
    blow = Attack(foe.name, weapon="", ocv=penalty + modifier, damage=penalty, foe=foe.id)
    if target.owner:
        _defend_against_foe(scene, target, blow, foe, *_best_defence(target))
    else:
        target.facts.put("attacks", blow)
        scene.tell(f"{foe} attacks {target}, who must pick a defence.", about=scene.party)


def is_attacked(scene: Scene[Facts]) -> bool:
    return bool(scene.facts.attacks)


def defend(scene: Scene[Facts]) -> None:
    """Answer the attack that has waited longest. One by someone who is dead, or has left, is dropped first."""
    attacks = scene.facts.attacks
    foes = {foe.id: foe for foe in scene.foes if not _why_not_a_target(foe)}
    able = {"", *foes, *(other.id for other in scene.others)}
    if lapsed := next((blow for blow in attacks if (blow.foe or blow.character) not in able), None):
        scene.facts.drop("attacks", lapsed)
        scene.tell(f"{lapsed.by} is out of the fight, and its attack comes to nothing.")
        return
    blow = attacks[0]
    scene.facts.drop("attacks", blow)
    foe = foes.get(blow.foe)
    penalty = wound_penalty(scene.facts, scene.rules)
    defence = _ask_defence(scene, blow, penalty)
    threshold = FudgeRoll("Threshold", scene.me.values["threshold"] + penalty)
    if foe:
        _defend_against_foe(scene, scene.me, blow, foe, defence, threshold)
        return
    outcome = _resolve(scene, blow.ocv, blow.damage, defence, threshold)
    _show(scene, outcome.defended, went_well=outcome.margin <= 0)
    wound = _wound_in_words(scene.me, outcome, blow.by)
    scene.tell(f"Attacked by {blow.by}: {outcome.words}{wound}")


def _ask_defence(scene: Scene[Facts], blow: Attack, penalty: int) -> FudgeRoll:
    values = scene.me.values
    # Block has no value without a shield.
    bonuses = {key: values[key] + penalty for key in DEFENCES if values[key] is not None}
    options = [Option(key, f"{DEFENCES[key]} {signed(bonus)}") for key, bonus in bonuses.items()]
    weapon = f" ({blow.weapon.lower()})" if blow.weapon else ""
    waiting = len(scene.facts.attacks)
    more = f", with {counted(waiting, 'more attack')} to come" if waiting else ""
    chosen = scene.pick("defence", f"{blow.by} attacks{weapon}{more}. Defend with", options)
    modifier = scene.ask.offer(modifier_question("Modifier to the defence")) + scene.from_conditions(chosen)
    return FudgeRoll(DEFENCES[chosen], bonuses[chosen] + modifier)


def _defend_against_foe(
    scene: Scene[Facts], target: Actor[Facts], blow: Attack, foe: Actor[Facts], defence: FudgeRoll, threshold: FudgeRoll
) -> None:
    ocv = foe.values["ocv"] + blow.ocv
    damage = foe.values["damage"] + blow.damage
    outcome = _resolve(scene, ocv, damage, defence, threshold, attacking_foe=foe.id)
    _show(scene, outcome.defended, went_well=outcome.margin <= 0)
    wound = _wound_in_words(target, outcome, blow.by)
    scene.tell(f"{defence.label} {signed(outcome.defended)} against {foe}: {outcome.without_numbers}{wound}", target)
    scene.tell(f"Attacked {target}: {outcome.words}{wound}", about=foe)


def _resolve(
    scene: Scene[Facts], ocv: int, damage: int, defence: FudgeRoll, threshold: FudgeRoll, attacking_foe: str = ""
) -> Outcome:
    """Roll an attack against a defence, and its damage against the Threshold. All four rolls are thrown at once."""
    rolls = {
        "hit": FudgeRoll("OCV", ocv, attacking_foe),
        "defence": defence,
        "damage": FudgeRoll("Damage", damage, attacking_foe),
        "threshold": threshold,
    }
    throws = [roll.throw(key) for key, roll in rolls.items()]
    results = scene.ask.rolls(*throws)
    totals = {key: rolls[key].total(faces) for key, faces in zip(rolls, results, strict=True)}
    margin = totals["hit"] - totals["defence"]
    lead = totals["damage"] + margin - totals["threshold"]
    wound = scene.rules["wounds"].at(lead) if margin > 0 and lead > 0 else None
    return Outcome(totals["hit"], defence, totals["defence"], lead, wound)
