"""The questions on the House rules page: the policies that every campaign has, then its game's settings."""

from typing import Any

from campaigns.models import Campaign
from rulesets.engine.inputs import Inputs
from rulesets.engine.questions import Number, Question, yes_or_no

MOST_ATTEMPTS = 100

# Each key is a field of `Campaign`.
POLICIES = [
    yes_or_no(
        "typed_dice",
        "Dice",
        yes="Rolled here, or typed in from real dice",
        no="Rolled here only",
        help="Dice that a player types in are labelled so, and pointed out when you review.",
        default=False,
    ),
    Number(
        key="max_attempts",
        label="Attempts for each player",
        help="Each new character counts as one. You see those abandoned. Leave it blank for no limit.",
        low=1,
        high=MOST_ATTEMPTS,
        default=None,
    ),
    yes_or_no(
        "sheets_need_approval",
        "Does a finished character need your approval?",
        no="No, it plays at once",
        help="One that is copied in, or that asks you for a ruling, always does.",
        default=True,
    ),
    yes_or_no("typed_play_dice", "May dice be typed in during play?", default=False),
    yes_or_no("approve_advancement", "Does advancement need your approval?", default=False),
    yes_or_no(
        "allow_imports",
        "May players import a character file?",
        help="It is replayed under your rules and comes to you for review, with its dice marked as imported.",
        default=False,
    ),
]


def house_rules(campaign: Campaign) -> list[Question]:
    return [*POLICIES, *campaign.game.settings(campaign.rules)]


def policies_of(campaign: Campaign) -> dict[str, Any]:
    return {question.key: getattr(campaign, question.key) for question in POLICIES}


def stored_house_rules(campaign: Campaign) -> Inputs:
    return Inputs(choices={**campaign.rules.settings, **policies_of(campaign)})
