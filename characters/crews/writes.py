"""Founding, joining, leaving and editing a crew."""

from collections.abc import Collection
from itertools import count
from typing import Any

from accounts.models import User
from campaigns.locking import writing_as_member
from campaigns.models import Member
from characters.core.following import refresh_after_change, tell
from characters.core.ledger import Ledger
from characters.core.sheets import changes_for_player, in_words
from characters.models import Character, Choice, Crew, EventKind
from common.refusals import Refused
from rulesets.engine.crews import Crews
from rulesets.engine.inputs import Inputs
from rulesets.engine.questions import OWN_LIMIT
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience
from rulesets.engine.words import fold
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted

# Leaves room for a number after a crew's name.
_LONGEST_STEM = OWN_LIMIT - 4


def sign_on(character: Character, replayed: Replay, by: User, changed: Collection[str] | None = None) -> None:
    """Put a character in the crew that its answers name, founding it if it is new.

    Given the keys that have just `changed`, it leaves a member as it is unless one of those is the crew's.
    The caller holds the campaign's lock.
    """
    rule = character.game.crews
    if not rule or not character.in_party:
        return
    answers = _crew_answers(rule, replayed)
    if answers is None:
        return
    if character.crew_id and changed is not None and answers.keys().isdisjoint(changed):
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


def keep_own_crew(character: Character) -> str:
    """Rename a hidden NPC's crew if the party has another of that name, whose answers would replace its own.

    Returns the new name, or "". The caller holds the campaign's lock.
    """
    rule = character.game.crews
    answers = _crew_answers(rule, Ledger(character).replay()) if rule else None
    if not (rule and answers):
        return ""
    first_name = answers.pop(rule.key)
    others = {crew.key for crew in character.campaign.crews.all() if crew.answers != answers}
    if fold(first_name) not in others:
        return ""
    numbered = (f"{first_name[:_LONGEST_STEM]} {number}" for number in count(2))
    name = next(name for name in numbered if fold(name) not in others)
    character.choices.filter(key=rule.key).update(value=name)
    refresh_after_change(character, even_approved=True)
    return name


def _crew_answers(rule: Crews, replayed: Replay) -> dict[str, Any] | None:
    """The crew's name and its shared answers by key, or None until the character has given them all."""
    shared_keys = [question.key for question in rule.shared(replayed.rules, {})]
    answers = {}
    for key in [rule.key, *shared_keys]:
        asked = replayed.asked.get(key)
        if not (asked and asked.settled):
            return None
        answers[key] = asked.answer
    return answers


def sign_off(character: Character) -> None:
    """Take a character out of its crew, which ends if it is then empty. The caller holds the campaign's lock."""
    if not character.crew_id:
        return
    crew = Crew.objects.filter(pk=character.crew_id)
    character.crew = None
    character.save(update_fields=["crew"])
    crew.filter(founder=character).update(founder=None)
    crew.filter(members=None).delete()


def may_edit(member: Member, crew: Crew) -> bool:
    founded_it = crew.founder is not None and crew.founder.owner_id == member.user_id
    return member.is_gm or founded_it


def edit_crew(member: Member, key: str, data: FormData) -> Posted:
    with writing_as_member(member.campaign, member.user) as member:
        campaign = member.campaign
        rule = campaign.game.crews
        # Compared here, since a posted key may hold a NUL, which PostgreSQL refuses in a query.
        crew = next((crew for crew in campaign.crews.all() if crew.key == key), None)
        if not (rule and crew and may_edit(member, crew)):
            raise Refused("Only its founder or the GM can change that.")
        form = Posted(Inputs(choices=crew.answers), data)
        form.answers(rule.shared(campaign.rules, crew.answers))
        if form.errors or not form.changes:
            return form
        # The founder's own choices are where the crew's answers come from.
        for choice_key, value in form.changes.items():
            Choice.objects.filter(character=crew.founder_id, key=choice_key).update(value=value)
        _share(crew, crew.answers | form.changes, member.user)
    return form


def _share(crew: Crew, answers: dict[str, Any], by: User) -> None:
    """Give the crew new answers, and update the sheets of all aboard."""
    crew.answers = answers
    crew.save(update_fields=["answers"])
    for mate in crew.members.all():
        before = mate.sheet_for(Audience.OWNER)
        advice = refresh_after_change(mate)
        changes = changes_for_player(mate, before)
        if changes:
            tell(mate, EventKind.CREW, by, f"{in_words(changes)}.", advice)
