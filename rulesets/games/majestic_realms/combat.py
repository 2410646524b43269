"""4dF rolls, attacks and wounds."""

from rulesets.engine.ask import Throw
from rulesets.engine.dice import FUDGE, Faces
from rulesets.engine.figures import signed
from rulesets.engine.play import Scene, because, reason
from rulesets.engine.questions import Number, Option, PickOne
from rulesets.engine.rulebook import Row

from .facts import Attack, Facts
from .figures import attribute, penalty, skill_roll, weapon_figures


def fudge(faces: Faces) -> int:
    return sum(faces) - 2 * len(faces)


def _throw(key: str, label: str, bonus: int) -> Throw:
    return Throw(key, f"{label} {signed(bonus)}", FUDGE, lambda faces: signed(fudge(faces) + bonus))


def _roll(scene: Scene[Facts], label: str, bonus: int) -> None:
    hurt = penalty(scene.facts, scene.rules)
    total = fudge(scene.ask.roll(_throw("roll", label, bonus + hurt))) + bonus + hurt
    scene.tell(f"{label}: {signed(total)}" + (f", with {signed(hurt)} for wounds." if hurt else "."))


def roll_skill(scene: Scene[Facts]) -> None:
    facts, rules = scene.facts, scene.rules
    skills = dict.fromkeys([*facts.family("skill"), *(row.key for row in rules["skills"])])
    rolls = {f"skill.{key}": (rules["skills"][key].label, skill_roll(facts, rules, key).value) for key in skills}
    for row in (*rules["attributes"], *rules["secondaries"]):
        rolls[row.key] = (row.label, attribute(facts, rules, row.key).value + facts["scale"] * (row.key == "strength"))
    _roll(
        scene,
        *rolls[
            scene.pick("on", "Roll", (Option(key, f"{label} {signed(bonus)}") for key, (label, bonus) in rolls.items()))
        ],
    )


def roll_initiative(scene: Scene[Facts]) -> None:
    _roll(scene, "Initiative", scene.me.values["init"])


def can_act(scene: Scene[Facts]) -> bool:
    return scene.facts["wound.incapacitated"] <= 0


def attack(scene: Scene[Facts]) -> None:
    facts, rules = scene.facts, scene.rules
    carried = [
        Option(key, rules["weapons"][key].label)
        for key in dict.fromkeys([facts.weapon, *facts.other_weapons, "unarmed"])
    ]
    weapon = rules["weapons"][
        scene.ask.offer(PickOne(key="weapon", label="With", options=carried, default=facts.weapon))
    ]
    figures, hurt = weapon_figures(facts, rules, weapon), penalty(facts, rules)
    blow = Attack(str(scene.me), weapon.label, figures["ocv"].value + hurt, figures["damage"].value + hurt)
    targets = {one.id: one for one in scene.others}
    chosen = scene.pick(
        "target",
        "On",
        [Option("typed", "A foe whose numbers I type"), *(Option(key, one.name) for key, one in targets.items())],
    )
    if target := targets.get(chosen):
        target.facts.attacks.append(blow)
        return scene.tell(f"Attacks {target} ({weapon.label.lower()}), who must pick a defence.")
    numbers = {"dcv": "DCV", "dodge": "Dodge", "threshold": "Threshold"}
    foe = dict(
        zip(
            numbers,
            scene.ask.choices(
                *(Number(key=key, label=f"Its {label}", low=-20, high=20) for key, label in numbers.items())
            ),
            strict=True,
        )
    )
    options = [Option(key, numbers[key]) for key in ("dcv", "dodge")]
    defence = scene.ask.offer(PickOne(key="defence", label="It defends with", options=options, default="dcv"))
    words, lead = _exchange(scene, blow, numbers[defence], foe[defence], foe["threshold"])
    return scene.tell(f"{weapon.label}: {words}" + (f" {rules['wounds'].at(lead).label}." if lead > 0 else ""))


def _exchange(scene: Scene[Facts], blow: Attack, name: str, defence: int, threshold: int) -> tuple[str, int]:
    """The words for an attack, and the damage's lead over the Threshold. All four rolls go at once."""
    bonuses = {
        "hit": ("OCV", blow.ocv),
        "defence": (name, defence),
        "damage": ("Damage", blow.damage),
        "threshold": ("Threshold", threshold),
    }
    rolled = scene.ask.rolls(*(_throw(key, *bonus) for key, bonus in bonuses.items()))
    hit, guard, damage, resisted = (
        fudge(faces) + bonus for faces, (_, bonus) in zip(rolled, bonuses.values(), strict=True)
    )
    if (margin := hit - guard) < 1:
        return f"a miss, {signed(hit)} against {name} {signed(guard)}.", 0
    lead = damage + margin - resisted
    return f"a hit by {margin} against {name}, " + (
        f"and damage leads by {lead}." if lead > 0 else "but no harm done."
    ), lead


def defend(scene: Scene[Facts]) -> None:
    values, blow, hurt = scene.me.values, scene.facts.attacks.pop(0), penalty(scene.facts, scene.rules)
    names = {"dcv": "DCV", "dodge": "Dodge", "parry": "Parry", "block": "Block"}
    options = (Option(key, f"{name} {signed(values[key])}") for key, name in names.items() if values[key] is not None)
    key = scene.pick("defence", f"{blow.by} attacks ({blow.weapon.lower()}). Defend with", options)
    words, lead = _exchange(scene, blow, names[key], values[key] + hurt, values["threshold"] + hurt)
    wound = f" {take_wound(scene, scene.rules['wounds'].at(lead), f'From {blow.by}').label}." if lead > 0 else ""
    scene.tell(f"Attacked by {blow.by}: {words}{wound}")


def take_wound(scene: Scene[Facts], wound: Row, why: str) -> Row:
    """A wound whose boxes are full becomes the next worse one."""
    track = scene.rules["wounds"].live
    wound = next(
        (row for row in track[track.index(wound) :] if scene.facts[f"wound.{row.key}"] < row["boxes"]), track[-1]
    )
    scene.gain(f"wound.{wound.key}", 1, why)
    if wound is track[-1]:
        scene.facts.fate = "dead"
    return wound


def be_wounded(scene: Scene[Facts]) -> None:
    track = scene.rules["wounds"]
    wound, why = (
        track[scene.pick("wound", "Wound", (Option(row.key, row.label) for row in track))],
        scene.ask.offer(reason()),
    )
    scene.tell(because(f"Wounded: {take_wound(scene, wound, why or 'Wounded').label.lower()}", why))


def wounds_taken(scene: Scene[Facts]) -> list[Option]:
    return [Option(row.key, row.label) for row in scene.rules["wounds"] if scene.facts[f"wound.{row.key}"] > 0]


def heal(scene: Scene[Facts]) -> None:
    taken = wounds_taken(scene)
    key, why = scene.pick("wound", "Heal", [*taken, Option("all", "Every wound")]), scene.ask.offer(reason())
    for one in [option.key for option in taken] if key == "all" else [key]:
        scene.gain(f"wound.{one}", -scene.facts[f"wound.{one}"] if key == "all" else -1, why or "Healed")
    scene.tell(
        because(
            "Healed fully" if key == "all" else f"Healed one wound ({scene.rules['wounds'][key].label.lower()})", why
        )
    )
