"""Who leads the party."""

from collections.abc import Sequence

from rulesets.engine.inputs import Inputs
from rulesets.engine.party import PartyMember, PartyQuestion
from rulesets.engine.questions import MISSING, Option, PickOne
from rulesets.engine.rulebook import Rulebook

# The Social Class from which a landowner has first claim to lead.
FIRST_CLAIM_CLASS = 14


def party(members: Sequence[PartyMember], inputs: Inputs, rules: Rulebook) -> list[PartyQuestion]:
    candidates = [member for member in members if "estate" in member.sheet.values]
    if not candidates:
        return []
    candidates.sort(key=_claim_to_lead, reverse=True)
    leader = PickOne(
        key="leader",
        label="Party leader",
        help="Landowners of Social Class 14 or more have first claim; after them, the highest Leadership.",
        options=[Option(candidate.id, candidate.name, _claim_in_words(candidate)) for candidate in candidates],
        default=candidates[0].id,
    )
    return [PartyQuestion(leader, inputs.choices.get("leader", MISSING))]


def _claim_to_lead(member: PartyMember) -> tuple[bool, float, float]:
    """A sort key. Those with first claim rank highest, by Social Class. The others rank by Leadership."""
    values = member.sheet.values
    has_first_claim = values["estate"] == "landowning" and values["social_class"] >= FIRST_CLAIM_CLASS
    if has_first_claim:
        return has_first_claim, values["social_class"], values["leadership"]
    return has_first_claim, values["leadership"], values["social_class"]


def _claim_in_words(member: PartyMember) -> str:
    line = member.sheet.line
    return f"{line['estate'].text}, Social Class {line['social_class'].text}, Leadership {line['leadership'].text}"
