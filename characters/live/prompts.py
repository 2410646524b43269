"""What an action still needs, put as buttons so that it is answered without leaving the screen."""

from dataclasses import dataclass, field
from typing import Any

from django.urls import reverse

from campaigns.models import Member
from characters.models import Character
from characters.play.calls import OpenCall
from characters.play.performance import ActionForm, Performance
from rulesets.engine.ask import Asked
from rulesets.engine.play import Action
from rulesets.engine.questions import PickOne
from rulesets.engine.taps import Tap
from rulesets.forms.data import FormData

from .presses import Button, Press

# A longer list is asked on the action's own page.
MOST_BUTTONS = 12


@dataclass(frozen=True)
class Prompt:
    text: str
    buttons: list[Button] = field(default_factory=list)
    # The path of the action's own page, if buttons cannot answer it.
    link: str = ""
    is_refusal: bool = False
    # Named where a screen has prompts for several.
    character: Character | None = None


def prompts_for(member: Member, character: Character, calls: list[OpenCall]) -> list[Prompt]:
    """What the table is waiting for this character to do."""
    actor = Press(character=character.pk)
    prompts = []
    for urgent in character.urgent:
        performance = Performance(member, member.campaign, character)
        if action := performance.open_action(urgent["key"]):
            press = actor.rolling(Tap(action.key)) if action.takes_modifier else actor.doing(Tap(action.key))
            prompts.append(_next_need(performance, action, press))
    for called in calls:
        if called.waits_for(character):
            answer = Button(label=f"Roll {called.call}", press=Press(character=character.pk, call=called.call.pk))
            prompts.append(Prompt("The GM calls for a roll", [answer], character=character))
    return prompts


def prompt_after(unfinished: Performance, press: Press, typed: FormData) -> Prompt:
    """Why a press did not finish its action, or what it must be told next."""
    # It is run afresh and without dice, so that no face of an unfinished action is ever seen.
    form = ActionForm(press.with_fields(typed))
    performance = Performance(unfinished.member, unfinished.campaign, unfinished.character, form, foe=unfinished.foe)
    action = performance.open_action(press.action)
    if not action:
        return Prompt("That cannot be done just now.", is_refusal=True)
    return _next_need(performance, action, press)


def _next_need(performance: Performance, action: Action[Any], press: Press) -> Prompt:
    performance.run(action)
    character = performance.character
    if refusal := _refusal(performance):
        return Prompt(refusal, is_refusal=True, character=character)
    unsettled = [item for item in performance.scene.ask.items if isinstance(item, Asked) and not item.settled]
    if not unsettled:
        return Prompt(action.title, [Button(label="Go on", press=press)], character=character)
    question = unsettled[0].question
    if isinstance(question, PickOne) and len(question.options) <= MOST_BUTTONS:
        options = [option for option in question.options if not option.closed]
        buttons = [Button(label=option.label, press=press.answering(question.key, option.key)) for option in options]
        return Prompt(question.label, buttons, character=character)
    if performance.foe:
        return Prompt(f"{question.label}: this needs an answer.", is_refusal=True)
    return Prompt(action.title, link=_own_page(performance, action), character=character)


def _refusal(performance: Performance) -> str:
    asked = [item for item in performance.scene.ask.items if isinstance(item, Asked)]
    for item in asked:
        if fault := performance.form.errors.get(item.question.key) or item.fault:
            return f"{item.question.label}: {fault}"
    return next((problem.message for problem in performance.problems if not problem.key), "")


def _own_page(performance: Performance, action: Action[Any]) -> str:
    if performance.character:
        return reverse("act", args=[performance.character.pk, action.key])
    return reverse("act-for-party", args=[performance.campaign.pk, action.key])
