"""The clan, the patron and what the patron's family gives."""

from collections.abc import Iterator, Sequence
from statistics import mode

from rulesets.engine.ask import Throw
from rulesets.engine.dice import Dice
from rulesets.engine.figures import Origin
from rulesets.engine.inputs import Inputs
from rulesets.engine.party import Companion, Matter, PartyThrow
from rulesets.engine.questions import MISSING, Option, PickOne, Text
from rulesets.engine.rulebook import Rulebook

HIGHEST_STANDING = 3
GOLD = Throw("gold", "The party’s gold", Dice(3, 6), lambda faces: f"{sum(faces) * 10} gold pieces", "3d6 × 10, once")


def party(companions: Sequence[Companion], inputs: Inputs, rules: Rulebook) -> list[Matter | PartyThrow]:
    clan = Text(key="clan", label="The clan’s name", help="Any member may set it.", default="")
    return [Matter(clan, inputs.choices.get("clan", MISSING), gm_only=False), *_patronage(companions, inputs, rules)]


def _patronage(companions: Sequence[Companion], inputs: Inputs, rules: Rulebook) -> Iterator[Matter | PartyThrow]:
    status = {one.id: one.sheet.values["status"] for one in companions if "status" in one.sheet.values}
    if not status:
        return
    chosen, best = inputs.choices.get("patron", MISSING), min(status.values())
    # A confirmed patron stays, even if someone of higher standing joins later.
    claimants = {one.id: one for one in companions if one.id in status and (status[one.id] == best or one.id == chosen)}
    patron = Matter(
        PickOne(
            key="patron",
            label="Patron",
            help="The family of highest standing, which is the lowest status, outfits the party.",
            options=[Option(key, one.name, f"Status {status[key]}") for key, one in claimants.items()],
            default=next(iter(claimants)),
        ),
        chosen,
    )
    yield patron
    standing, bloodline = status[patron.answer], claimants[patron.answer].sheet.values["bloodline"]
    # Of three different faces the lowest leads, as it does in standing.
    strongest = rules["bloodlines"].at(mode(sorted(bloodline))).key
    rows = [row for row in rules["kit"].all_at(standing) if row.get("bloodline") in (None, strongest)]
    kit = Text(
        key="kit",
        label="The party’s equipment",
        help="It follows the patron’s status and strongest bloodline.",
        origin=rows[0].origin if rows else Origin.STAND_IN,
        default=" ".join(row.label for row in rows),
        limit=2_000,
        multiline=True,
    )
    yield Matter(kit, inputs.choices.get("kit", MISSING))
    if standing == HIGHEST_STANDING:
        yield PartyThrow(GOLD, inputs.rolls.get(GOLD.key, {}).get(str(GOLD.dice)))
