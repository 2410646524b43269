"""What a GM does for a player, or apart from the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any
from uuid import UUID, uuid4

from django.urls import reverse

from accounts.models import User
from characters.core.following import Advice, refresh_after_change, tell
from characters.core.history import already_recorded, record
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.core.sheets import changes_for_player, fresh, refuse_new_debts
from characters.models import Character, Choice, EventKind, Grant, State
from characters.review.writes import judge
from common.refusals import Refused
from rulesets.engine.ask import Problem
from rulesets.engine.house.exceptions import EXCEPTIONS
from rulesets.engine.inputs import GrantKind
from rulesets.engine.outlooks.outlook import look
from rulesets.engine.questions import Question
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted

# The history quotes this much of a changed text.
_QUOTED = 200
# A character file can hold twice as many, which leaves room for reveals and rulings.
MOST_GRANTS = 100


def fixable_texts(replayed: Replay) -> list[Question]:
    """The questions that a character answers in words. Those that its crew shares are edited with the crew."""
    crews = replayed.game.crews
    shared = [question.key for question in crews.shared(replayed.rules, {})] if crews else []
    questions = [asked.question for asked in replayed.asked.values()]
    return [question for question in questions if question.kind in ("text", "texts") and question.key not in shared]


def fix_texts(character: Character, gm: User, data: FormData) -> Posted:
    with writing_as_reviewer(character, gm) as character:
        ledger = Ledger(character)
        form = Posted(ledger.inputs, data)
        form.answers(fixable_texts(ledger.replay()))
        for key, value in form.changes.items():
            if _is_overridden(ledger, key, value):
                form.errors[key] = "This has since been changed in play, and must be changed there, under More."
        if form.errors or not form.changes:
            return form
        before = character.sheet_for(Audience.OWNER)
        for key, value in form.changes.items():
            Choice.objects.update_or_create(character=character, key=key, defaults={"value": value})
        if character.handed_in:
            _require_finished(character, "That would leave the sheet unfinished.")
        refresh_after_change(character, even_approved=True)
        changes = changes_for_player(character, before)
        if changes:
            record(character, EventKind.EDIT, gm, news=True, detail=" ".join(_quoted(change) for change in changes))
    return form


def _is_overridden(ledger: Ledger, key: str, value: Any) -> bool:
    """Whether the log would hide the new answer."""
    if not ledger.log:
        return False
    record = replace(ledger.record, handed_in=False)
    inputs = replace(record.inputs, choices={**record.inputs.choices, key: value})
    before, after = look(record), look(replace(record, inputs=inputs))
    return bool(
        before.start and after.start and before.start.facts != after.start.facts and before.played == after.played
    )


def _quoted(change: Change) -> str:
    return f"{change.label}: from “{change.before[:_QUOTED]}” to “{change.after[:_QUOTED]}”."


def _require_finished(character: Character, refusal: str) -> None:
    problems = Ledger(character).replay().problems
    if problems:
        raise Refused(f"{refusal} {problems[0].message}")


def make_exception(character: Character, gm: User, kind: str, key: str, data: dict[str, Any], token: UUID) -> None:
    """`data` holds the `label` and `reason`, and a waiver's `option` or an adjustment's `amount`."""
    with writing_as_reviewer(character, gm) as character:
        if not already_recorded(character, token):
            _grant(character, gm, [Grant(kind=kind, key=key, data=data)], token)


def set_scores(character: Character, gm: User, wanted: dict[str, int], reason: str, token: UUID) -> None:
    """Adjust each by whatever brings its line to the value that is wanted."""

    def adjustments() -> Iterator[Grant]:
        # Twice over, since one line can rest on another that comes after it.
        for key, value in [*wanted.items()] * 2:
            line = Ledger(character).look().sheet.line[key]
            if line.value != value:
                data = {"amount": value - line.value, "label": line.label, "reason": reason}
                yield Grant(kind=GrantKind.ADJUSTMENT, key=key, data=data)

    with writing_as_reviewer(character, gm) as character:
        if already_recorded(character, token):
            return
        _grant(character, gm, adjustments(), token)
        lines = character.sheet_for(Audience.OWNER).line
        if held := next((lines[key] for key, value in wanted.items() if lines[key].value != value), None):
            raise Refused(f"The rules keep {held.label} from being {wanted[held.key]}, so nothing was changed.")


def _grant(character: Character, gm: User, grants: Iterable[Grant], token: UUID) -> None:
    """Each is stored before the next is asked for."""
    debts = fresh(character).debts
    warnings = Ledger(character).replay().warnings
    after = _last_step_done(character)
    made = []
    for grant in grants:
        if character.grants.count() >= MOST_GRANTS:
            raise Refused(f"A character can have {MOST_GRANTS} exceptions at most. Withdraw one first.")
        grant.character, grant.by, grant.data = character, gm, {**grant.data, "id": str(uuid4()), "after": after}
        grant.save()
        made.append(grant)
    if not made:
        return
    budgets = character.game.play.budgets
    if character.handed_in and any(each.key in budgets and each.data.get("amount", 0) > 0 for each in made):
        judge(character, State.RETURNED)
    advice = refresh_after_change(character)
    refuse_new_debts(debts, character)
    if not advice.words:
        advice = _where_to_spend(character, warnings)
    what = " ".join(_in_words(each.data) for each in made)
    tell(character, EventKind.EXCEPT, gm, what, advice, text=made[0].data["reason"], token=token)


def _in_words(data: dict[str, Any]) -> str:
    return f"{data['label']} {data['amount']:+}." if "amount" in data else f"Allowed: {data['label']}."


def _where_to_spend(character: Character, earlier: list[Problem]) -> Advice:
    """Point a draft's player to the step that has a new warning, such as of points unspent."""
    if not character.editable:
        return Advice()
    replayed = Ledger(character).replay()
    new_warnings = {warning.key: warning.message for warning in replayed.warnings if warning not in earlier}
    for key, stage in replayed.stages.items():
        for asked in stage.asked:
            if message := new_warnings.get(asked.question.key):
                return Advice(f"{message} Go back to {stage.step.title}.", reverse("step", args=[character.pk, key]))
    return Advice()


def _last_step_done(character: Character) -> str:
    """The key of the step after which a draft's adjustment applies. Blank for after them all."""
    if not character.editable:
        return ""
    done = [key for key, stage in Ledger(character).replay().stages.items() if stage.done]
    return done[-1] if done else ""


def withdraw_exception(character: Character, gm: User, grant_id: int) -> None:
    with writing_as_reviewer(character, gm) as character:
        grant = character.grants.filter(pk=grant_id, kind__in=EXCEPTIONS).first()
        if not grant:
            return
        debts = fresh(character).debts
        grant.delete()
        if character.state == State.APPROVED:
            _require_finished(character, "The approved sheet depends on that. Send it back first.")
        advice = refresh_after_change(character, even_approved=True)
        refuse_new_debts(debts, character)
        tell(character, EventKind.EXCEPT, gm, f"Withdrew the exception for {grant.data['label']}.", advice)
