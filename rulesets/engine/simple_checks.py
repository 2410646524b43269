"""Kinroll's stand-in check, for a game whose source has no rule for one. The GM sets it under house rules."""

from collections.abc import Callable, Iterable

from .actions.actors import Actor
from .actions.scene import Scene
from .facts import F
from .figures import Origin, numeral, signed
from .notation import LONGEST, parse, why_unreadable
from .questions import Number, Option, PickOne, Question, Text
from .rolls import Roll, Rolls, throw_expression
from .sheet import Sheet

UNDER = "under"
OVER = "over"
OFF = "off"
CHECK_SETTINGS = ("check", "check_dice", "check_target")


def check_settings() -> list[Question]:
    ways = [
        Option(UNDER, "Low is good", "It succeeds at the score or under."),
        Option(OVER, "High is good", "Add the score, and reach the target."),
        Option(OFF, "No check", "Scores are not rolled from the sheet."),
    ]
    return [
        PickOne(
            key="check",
            label="A check on a score",
            help="The source gives none. This is Kinroll’s stand-in, so that a score can be rolled with a tap.",
            options=ways,
            default=UNDER,
            origin=Origin.STAND_IN,
        ),
        Text(key="check_dice", label="The check’s dice", limit=LONGEST, check=why_unreadable, default="d20"),
        Number(key="check_target", label="Its target, if high is good", low=1, high=999, default=21),
    ]


def simple_checks(scores: Callable[[Sheet], Iterable[Roll]]) -> Rolls[F]:
    def offered(actor: Actor[F]) -> list[Roll]:
        settings = actor.rules.settings
        if settings["check"] == OFF:
            return []
        dice = parse(settings["check_dice"])
        how = (
            f"{dice}, at or under" if settings["check"] == UNDER else f"{dice}, plus it, for {settings['check_target']}"
        )
        return [Roll(roll.key, roll.label, roll.value, roll.text, how=how) for roll in scores(actor.sheet)]

    return Rolls(offered, _check, key="check", title="Roll a check", usual_modifier=10, origin=Origin.STAND_IN)


def _check(scene: Scene[F], roll: Roll, modifier: int) -> None:
    settings = scene.rules.settings
    thrown = throw_expression(scene, parse(settings["check_dice"]))
    score = roll.value + modifier
    if settings["check"] == UNDER:
        total, passes = thrown, thrown <= score
        sums = f"{numeral(thrown)} against {numeral(score)}"
    else:
        total, passes = thrown + score, thrown + score >= settings["check_target"]
        sums = f"{numeral(thrown)} {signed(score)} = {numeral(total)} against {settings['check_target']}"
    scene.total = numeral(total)
    scene.outcome = "success" if passes else "failure"
    scene.tell(f"{roll.label}, by the stand-in check: {sums}. {scene.outcome.capitalize()}.")
