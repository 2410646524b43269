"""The choice of aspects, from the list or in the player's own words."""

from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.petitions import Petition
from rulesets.engine.questions import Option, PickMany, PickOne, Text, name_question
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Rulebook

from .facts import Aspect, Facts
from .meanings import OPTIONS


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
            options=[Option.of(row, "\n".join(Aspect.of(row).effects), about=OPTIONS.of(row)) for row in table],
            own="Or one in your own words",
            default=[],
        ),
    )
    on_the_list = {row.key: row for row in table}
    own_names = [name for name in taken if name not in on_the_list]
    proposals = _proposals(ask, own_names)
    facts.aspects = []
    for key in taken:
        if key in on_the_list:
            facts.aspects.append(Aspect.of(on_the_list[key]))
        else:
            facts.aspects.append(_own_aspect(ask, key, proposals.get(key)))
    facts.scores["points_spent"] = Figure.of("Aspects", 0, Origin.STAND_IN)


def _proposals(ask: Ask, own_names: list[str]) -> dict[str, dict[str, Any]]:
    """The gifts and complications that the player proposes for aspects of their own, by each aspect's name."""
    if not own_names:
        return {}
    question = Records(
        key="proposals",
        label="Propose gifts and complications",
        help="They count once the GM accepts them.",
        fields=[
            PickOne(key="aspect", label="Aspect", options=[Option(name, name) for name in own_names]),
            Text(key="gifts", label="Gifts", limit=200, default=""),
            Text(key="complications", label="Complications", limit=200, default=""),
        ],
        most=len(own_names),
        noun="proposal",
        default=[],
    )
    proposals = ask.offer(question)
    return {proposal["aspect"]: proposal for proposal in proposals}


def _own_aspect(ask: Ask, name: str, proposal: dict[str, Any] | None) -> Aspect:
    """An aspect in the player's own words. It is only a name until the GM accepts what is proposed for it."""
    if not proposal:
        return Aspect(name, Origin.SOURCE)
    gifts = proposal["gifts"]
    complications = proposal["complications"]
    label = f"“{name}”, with the gifts “{gifts or 'none'}” and the complications “{complications or 'none'}”"
    ruling = ask.petition(Petition.about(label, [opens_question(ask.rules)]), "proposals")
    if not ruling:
        return Aspect(name, Origin.SOURCE)
    return Aspect(name, Origin.GM, str(ruling.get("opens", "")), gifts, complications)
