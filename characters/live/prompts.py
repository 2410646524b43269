"""What an action still needs, put as buttons so that it is answered without leaving the screen."""

from dataclasses import dataclass, field, replace

from campaigns.models import Member
from characters.models import Character
from characters.play.buttons import Button, form_about
from characters.play.calls import OpenCall
from characters.play.holders import holder_for
from characters.play.running import Done, Needs, Refusal, Run
from rulesets.engine.questions import PickOne
from rulesets.engine.taps import Tap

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
    prompts = []
    for urgent in character.urgent:
        run = Run(member, holder_for(member, character.pk))
        if action := run.open_action(urgent["key"]):
            tap = Tap(action.key, holder=character.pk, takes_modifier=action.takes_modifier)
            result = run.attempt(action)
            prompt = (
                Prompt(action.title, [Button("Go on", tap)])
                if isinstance(result, Done)
                else prompt_after(member, result, tap)
            )
            prompts.append(replace(prompt, character=character))
    for called in calls:
        if called.waits_for(character):
            answer = Button(f"Roll {called.call}", Tap(holder=character.pk, call=called.call.pk))
            prompts.append(Prompt("The GM calls for a roll", [answer], character=character))
    return prompts


def prompt_after(member: Member, result: Needs | Refusal, tap: Tap) -> Prompt:
    """Why a tap did not finish its action, or what it must be told next."""
    if isinstance(result, Refusal):
        return Prompt(result.reason, is_refusal=True)
    for asked in result.questions:
        if asked.fault:
            return Prompt(f"{asked.question.label}: {asked.fault}", is_refusal=True)
    if not result.questions:
        return Prompt(result.title, [Button("Go on", tap)])
    question = result.questions[0].question
    # One form is quicker than a button for each of several questions.
    needs_a_form = question.always_shown and len(result.questions) > 1
    if isinstance(question, PickOne) and len(question.options) <= MOST_BUTTONS and not (needs_a_form or question.own):
        options = [option for option in question.options if not option.closed]
        return Prompt(question.label, [Button(each.label, tap.answering(question.key, each.key)) for each in options])
    call = member.campaign.calls.filter(pk=tap.call).first() if tap.call else None
    if call and tap.holder:
        form = form_about(holder_for(member, tap.holder), call.action, call.answers, **tap.answers)
        return Prompt(result.title, link=f"{form}&call={call.pk}")
    if tap.action and tap.holder:
        subject = dict(list(tap.answers.items())[:1])
        return Prompt(result.title, link=form_about(holder_for(member, tap.holder), tap.action, subject, **tap.answers))
    return Prompt(f"{question.label}: this needs an answer.", is_refusal=True)
