"""The verbs that simply fill in a score or a text, for every character and whatever else it has."""

from rulesets.engine.notation import why_unreadable

from . import verbs
from .schema import GameFile

PlainVerb = verbs.Number | verbs.Text | verbs.Roll


def plain_verbs(file: GameFile) -> dict[str, PlainVerb]:
    """By the name that each fills in. A name that two of them share has none."""
    found: dict[str, list[PlainVerb]] = {}
    for verb in (verb for step in file.steps if not step.when for verb in step.do if not verb.when):
        if isinstance(verb, verbs.Text):
            found.setdefault(verb.text, []).append(verb)
        elif isinstance(verb, verbs.Number) and verb.number in file.scores:
            found.setdefault(verb.number, []).append(verb)
        elif isinstance(verb, verbs.Roll):
            for key, dice in verb.roll.items():
                if key in file.scores and not why_unreadable(dice):
                    found.setdefault(key, []).append(verb)
    return {key: its[0] for key, its in found.items() if len(its) == 1}


def filled_by_hand(file: GameFile) -> dict[str, PlainVerb]:
    """Those of what a player can change in play."""
    return {
        key: verb
        for key, verb in plain_verbs(file).items()
        if (verb.by_hand if isinstance(verb, verbs.Text) else file.scores[key].by_hand)
    }
