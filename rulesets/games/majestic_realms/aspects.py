from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.petitions import Petition
from rulesets.engine.questions import Option, PickMany, PickOne, Text, name_question
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Rulebook

from .facts import STAND_IN, Aspect, Facts


def opens_question(rules: Rulebook) -> PickOne:
    kinds = [Option("", "No"), *(Option.of(row) for row in rules["magic"])]
    return PickOne(key="opens", label="Does it open spell slots?", options=kinds, default="")


def aspects(facts: Facts, ask: Ask) -> None:
    table = ask.rules["aspects"]
    facts.name, taken = ask.choices(
        name_question(ask.rules),
        PickMany(
            key="aspects",
            label="Aspects",
            help="They cost nothing. Anything that you and the GM agree on can be one.",
            options=[Option.of(row, "\n".join(Aspect.of(row).effects)) for row in table],
            own="Or one in your own words",
            default=[],
        ),
    )
    listed = {row.key: row for row in table}
    proposals = _proposals(ask, [key for key in taken if key not in listed])
    facts.aspects = [Aspect.of(listed[key]) if key in listed else _own(ask, key, proposals.get(key)) for key in taken]
    facts.scores["points_spent"] = Figure.of("Aspects", 0, STAND_IN)


def _proposals(ask: Ask, own: list[str]) -> dict[str, dict[str, Any]]:
    if not own:
        return {}
    question = Records(
        key="proposals",
        label="Propose gifts and complications",
        help="They count once the GM accepts them.",
        fields=[
            PickOne(key="aspect", label="Aspect", options=[Option(name, name) for name in own]),
            Text(key="gifts", label="Gifts", limit=200, default=""),
            Text(key="complications", label="Complications", limit=200, default=""),
        ],
        most=len(own),
        noun="proposal",
        default=[],
    )
    return {proposal["aspect"]: proposal for proposal in ask.offer(question)}


def _own(ask: Ask, name: str, proposal: dict[str, Any] | None) -> Aspect:
    if not proposal:
        return Aspect(name, Origin.SOURCE)
    gifts, complications = proposal["gifts"], proposal["complications"]
    label = f"“{name}”, with the gifts “{gifts or 'none'}” and the complications “{complications or 'none'}”"
    ruling = ask.petition(Petition.about(label, [opens_question(ask.rules)]), "proposals")
    if not ruling:
        return Aspect(name, Origin.SOURCE)
    return Aspect(name, Origin.GM, str(ruling.get("opens", "")), gifts, complications)
