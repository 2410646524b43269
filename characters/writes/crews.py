"""Founding, joining and editing a crew. Those that take a replay are called with the campaign's lock held."""

from collections.abc import Collection
from typing import Any

from django.http import QueryDict

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Member
from characters.models import Act, Character, Choice, Crew
from kinroll.web.refusals import Refused
from rulesets.engine.inputs import Inputs
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience
from rulesets.engine.words import fold
from rulesets.forms.posted import Posted

from .base import record
from .snapshots import reconsider


def sign_on(character: Character, replayed: Replay, by: User, changed: Collection[str] | None = None) -> None:
    """Put a character in the crew that its answers name, founding it if it is new."""
    if not (rule := character.game.crews) or not character.in_party:
        return
    asked = [replayed.asked.get(key) for key in (rule.key, *(one.key for one in rule.shared(replayed.rules, {})))]
    answers = {one.question.key: one.answer for one in asked if one and one.settled}
    if len(answers) < len(asked) or (character.crew_id and changed is not None and answers.keys().isdisjoint(changed)):
        return
    name = answers.pop(rule.key)
    founding = {"name": name, "founder": character, "answers": answers}
    crew, _ = character.campaign.crews.get_or_create(key=fold(name), defaults=founding)
    if crew.pk != character.crew_id:
        sign_off(character)
        character.crew = crew
        character.save(update_fields=["crew"])
    if crew.founder_id == character.pk and crew.answers != answers:
        _share(crew, answers, by)


def sign_off(character: Character) -> None:
    if crew := character.crew:
        character.crew = None
        character.save(update_fields=["crew"])
        Crew.objects.filter(founder=character, pk=crew.pk).update(founder=None)
        Crew.objects.filter(pk=crew.pk, members=None).delete()


def may_edit(member: Member, crew: Crew) -> bool:
    return member.is_gm or bool(crew.founder and crew.founder.owner_id == member.user_id)


def edit_crew(member: Member, key: str, data: QueryDict) -> Posted:
    with writing(member.campaign) as campaign:
        crew = next((crew for crew in campaign.crews.all() if crew.key == key), None)
        if not (crew and campaign.game.crews and may_edit(member, crew)):
            raise Refused("Only its founder or the GM can change that.")
        form = Posted(Inputs(choices=crew.answers), data)
        form.answers(campaign.game.crews.shared(campaign.rules, crew.answers))
        if form.changes and not form.errors:
            for changed, value in form.changes.items():
                Choice.objects.filter(character=crew.founder_id, key=changed).update(value=value)
            _share(crew, crew.answers | form.changes, member.user)
    return form


def _share(crew: Crew, answers: dict[str, Any], by: User) -> None:
    crew.answers = answers
    crew.save(update_fields=["answers"])
    for mate in crew.members.all():
        before = mate.sheet_for(Audience.OWNER)
        todo = reconsider(mate)
        if changes := mate.sheet_for(Audience.OWNER).changes_since(before):
            record(mate, Act.CREW, by, news=by.pk != mate.owner_id, detail=f"{'; '.join(map(str, changes))}. {todo}")
