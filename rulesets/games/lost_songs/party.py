"""The clan, the patron and what the patron's family gives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mode

from rulesets.engine.ask import Throw
from rulesets.engine.dice import Dice
from rulesets.engine.figures import Origin
from rulesets.engine.in_play import Loot
from rulesets.engine.inputs import Inputs
from rulesets.engine.party import PartyMember, PartyQuestion, PartyThrow
from rulesets.engine.questions import MISSING, Option, PickOne, Text
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.things import Thing

# The status of three ones. The lower the status, the higher the standing.
HIGHEST_STANDING = 3
GOLD = Throw("gold", "The party’s gold", Dice(3, 6), lambda faces: f"{sum(faces) * 10} gold pieces", "3d6 × 10, once")
_GOLD_PIECES = re.compile(r"\b(\d{1,3}(?:,\d{3})|\d{1,6}) gold(?: pieces?)?(?: in [\w ]+?)?(?=[,.;\n]| and |$)")


def party(members: Sequence[PartyMember], inputs: Inputs, rules: Rulebook) -> list[PartyQuestion | PartyThrow]:
    clan = Text(key="clan", label="The clan’s name", help="Any member may set it.", default="")
    return [
        PartyQuestion(clan, inputs.choices.get("clan", MISSING), gm_only=False),
        *_patronage(members, inputs, rules),
    ]


def _patronage(members: Sequence[PartyMember], inputs: Inputs, rules: Rulebook) -> Iterator[PartyQuestion | PartyThrow]:
    """The choice of a patron, the equipment that the patron gives and, at the highest standing, the gold."""
    chosen = inputs.choices.get("patron", MISSING)
    claimants = _claimants(members, chosen)
    if not claimants:
        return
    choice = PartyQuestion(_patron_question(claimants), chosen)
    yield choice
    patron = next(claimant for claimant in claimants if claimant.id == choice.answer)
    kit = PartyQuestion(_kit_question(patron, rules), inputs.choices.get("kit", MISSING))
    yield replace(kit, gift=_as_loot(kit.answer))
    if _status(patron) == HIGHEST_STANDING:
        faces = inputs.rolls.get(GOLD.key, {}).get(str(GOLD.dice))
        yield PartyThrow(GOLD, faces, Loot(GOLD.label, [], sum(faces) * 10) if faces else None)


def _as_loot(kit: str) -> Loot:
    """The GM may write anything, so each item of each sentence's list is a thing, unless it is a sum of gold."""
    gold = sum(int(amount.replace(",", "")) for amount in _GOLD_PIECES.findall(kit))
    items = []
    for sentence in re.split(r"[.;](?:\s|$)|\n", _GOLD_PIECES.sub("", kit)):
        *first, last = sentence.split(",")
        items += [*first, *(last.rsplit(" and ", 1) if first else [last])]
    names = [item.strip().removeprefix("and ") for item in items if item.strip()]
    return Loot("The party’s equipment", list(map(_as_a_thing, names)), gold)


def _as_a_thing(words: str) -> Thing:
    first, _, rest = words.partition(" ")
    count = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}.get(first.lower(), 1) if rest else 1
    name = rest.strip() if count > 1 else words
    return Thing(name[0].upper() + name[1:], count, origin=Origin.PLAY)


def _status(member: PartyMember) -> int:
    return int(member.sheet.values["status"])


def _claimants(members: Sequence[PartyMember], chosen: object) -> list[PartyMember]:
    """Those who could be the patron. A confirmed patron stays, even if someone of higher standing joins later."""
    with_status = [member for member in members if "status" in member.sheet.values]
    lowest_status = min((_status(member) for member in with_status), default=None)
    return [member for member in with_status if _status(member) == lowest_status or member.id == chosen]


def _patron_question(claimants: list[PartyMember]) -> PickOne:
    return PickOne(
        key="patron",
        label="Patron",
        help="The family of highest standing, which is the lowest status, outfits the party.",
        options=[Option(claimant.id, claimant.name, f"Status {_status(claimant)}") for claimant in claimants],
        default=claimants[0].id,
    )


def _kit_question(patron: PartyMember, rules: Rulebook) -> Text:
    # The faces are sorted so that, if all three differ, the lowest counts as the strongest.
    strongest_face = mode(sorted(patron.sheet.values["bloodline"]))
    strongest = rules["bloodlines"].at(strongest_face).key
    rows = [row for row in rules["kit"].all_at(_status(patron)) if row.get("bloodline") in (None, strongest)]
    return Text(
        key="kit",
        label="The party’s equipment",
        help="It follows the patron’s status and strongest bloodline.",
        origin=rows[0].origin if rows else Origin.STAND_IN,
        default=" ".join(row.label for row in rows),
        limit=2_000,
        multiline=True,
    )
