"""The rules that new answers can break, once the log is applied on top of them."""

from collections.abc import Iterator

from rulesets.engine.debts import Debt
from rulesets.engine.rulebook import Rulebook

from .facts import Facts


def debts(facts: Facts, rules: Rulebook) -> Iterator[Debt]:
    if facts.title and rules["titles"][facts.title].get("estate") != facts.estate:
        yield Debt("title", f"{rules['titles'][facts.title].label} is a title of another estate.")
    if facts.promoted_to and facts.promoted_to not in _higher_types(facts, rules):
        higher = rules["mage_types"][facts.promoted_to].label.lower()
        yield Debt("mage_type", f"The log makes it a {higher}, which its calling does not lead to.")


def _higher_types(facts: Facts, rules: Rulebook) -> list[str]:
    """The keys of the character's type of mage, and of all that this can become."""
    types = rules["mage_types"].by_key
    keys: list[str] = []
    key = facts.kind if facts.calling == "mage" else ""
    while key in types and key not in keys:
        keys.append(key)
        key = types[key].get("becomes", "")
    return keys
