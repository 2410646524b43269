from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.petitions import Petition
from rulesets.engine.questions import Option, PickMany, PickOne, Text, name_question
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Row

from .facts import STAND_IN, Aspect, Facts


def _about(row: Row) -> str:
    parts = {
        "Opens": row.get("opens") and f"{row['opens']} spells",
        "Gifts": row.get("gifts"),
        "Complications": row.get("complications"),
    }
    return "\n".join(f"{label}: {text}." for label, text in parts.items() if text)


def aspects(facts: Facts, ask: Ask) -> None:
    table = ask.rules["aspects"]
    facts.name, taken = ask.choices(
        name_question(ask.rules),
        PickMany(
            key="aspects",
            label="Aspects",
            help="They cost nothing. Anything that you and the GM agree on can be one.",
            options=[Option.of(row, _about(row)) for row in table],
            own="Or one in your own words",
            default=[],
        ),
    )
    listed = {row.key: row for row in table}
    proposals = _proposals(ask, [key for key in taken if key not in listed])
    for key in taken:
        if row := listed.get(key):
            facts.aspects.append(
                Aspect(
                    row.label, row.origin, **{cell: row.get(cell, "") for cell in ("opens", "gifts", "complications")}
                )
            )
        else:
            facts.aspects.append(_own(ask, key, proposals.get(key)))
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
    kinds = [Option("", "No"), *(Option.of(row) for row in ask.rules["magic"])]
    terms = [PickOne(key="opens", label="Does it open spell slots?", options=kinds, default="")]
    ruling = ask.petition(Petition.about(label, terms), "proposals")
    if not ruling:
        return Aspect(name, Origin.SOURCE)
    return Aspect(name, Origin.GM, str(ruling.get("opens", "")), gifts, complications)
