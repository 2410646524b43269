"""Passions and Flaws in play: inciting, rewarding, gaining and buying them off."""

from rulesets.engine.figures import Origin
from rulesets.engine.play import Scene
from rulesets.engine.questions import Option, Text, yes_or_no

from .facts import GOOD, Facts
from .luck import pay

# In Good Luck.
BUY_OFF_PRICE = 3


def _pick_text(scene: Scene[Facts], key: str, label: str, texts: list[str]) -> str:
    """Ask for one of some texts, listing a repeated one only once."""
    chosen: str = scene.pick(key, label, [Option(text, text) for text in dict.fromkeys(texts)])
    return chosen


def _pick_held(scene: Scene[Facts], key: str, label: str, field: str) -> str:
    chosen = _pick_text(scene, key, label, getattr(scene.facts, field))
    scene.me.rests_on(field, part=chosen)
    return chosen


def incite(scene: Scene[Facts]) -> None:
    """Spend Good Luck on a Passion, for a Superiority Level in one skill."""
    skills = scene.rules["skills"]
    passion = _pick_held(scene, "passion", "Passion", "passions")
    scene.ask.say(
        "A Superiority Level is not defined in the source. As a stand-in, it adds a die until you end the event."
    )
    skill = scene.pick("skill", "The skill that it drives", map(Option.of, skills))
    scene.me.rests_on("superiority")
    scene.facts.set(superiority=skill)
    pay(scene, GOOD, "Incited a Passion")
    scene.tell(f"Incited “{passion}”: a Superiority Level in {skills[skill].label}.")


def end_event(scene: Scene[Facts]) -> None:
    scene.me.rests_on("superiority")
    scene.facts.set(superiority="")
    scene.tell("The event is over, and its Superiority Level with it.")


def incite_against(scene: Scene[Facts]) -> None:
    """The GM turns a Passion against its owner, who must then give in to it or ignore it."""
    scene.facts.set(incited=_pick_held(scene, "passion", "Passion", "passions"))
    scene.tell(f"The GM incites “{scene.facts.incited}”.")


def answer_passion(scene: Scene[Facts]) -> None:
    passion = scene.facts.incited
    scene.me.rests_on("incited")
    scene.facts.set(incited="")
    question = yes_or_no("heed", f"“{passion}”", yes="Give in to it", no="Ignore it: the GM gains 1 Bad Luck")
    gives_in = scene.ask.choice(question)
    if gives_in:
        scene.tell(f"Gave in to “{passion}”.")
    else:
        scene.party.facts.add("bad_luck", "A Passion ignored", 1, Origin.PLAY)
        scene.tell(f"Ignored “{passion}”: +1 Bad Luck.")


def reward_flaw(scene: Scene[Facts]) -> None:
    flaw = _pick_held(scene, "flaw", "Flaw", "flaws")
    scene.add("good_luck", 1, f"Played “{flaw}” well")
    scene.tell(f"+1 Good Luck for playing “{flaw}” well.")


def gain(scene: Scene[Facts]) -> None:
    kinds = [
        Option("flaws", "A Flaw"),
        Option("passions", "A Passion", closed="" if scene.as_gm else "bought with ExP, or given by the GM"),
    ]
    kind = scene.pick("kind", "Gain", kinds)
    words = scene.ask.choice(Text(key="words", label="In a few words"))
    if kind == "flaws":
        scene.facts.put("flaws", words)
        scene.tell(f"Gained the Flaw “{words}”.")
    else:
        scene.facts.put("passions", words)
        scene.tell(f"Gained the Passion “{words}”.")


def buy_off(scene: Scene[Facts]) -> None:
    facts = scene.facts
    passions = {f"Passion: {passion}": passion for passion in facts.passions}
    flaws = {f"Flaw: {flaw}": flaw for flaw in facts.flaws}
    held = passions | flaws
    chosen = _pick_text(scene, "which", f"For {BUY_OFF_PRICE} Good Luck", list(held))
    words = held[chosen]
    pay(scene, GOOD, f"Bought off “{words}”", BUY_OFF_PRICE)
    if chosen in passions:
        facts.drop("passions", words)
    else:
        facts.drop("flaws", words)
    scene.tell(f"Bought off “{words}” for {BUY_OFF_PRICE} Good Luck.")
