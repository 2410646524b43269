"""The house rules that a GM can set."""

from rulesets.engine.questions import Number, Option, PickMany, Question, yes_or_no
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.simple_checks import check_settings

from .facts import HIGHEST_SOCIAL_CLASS, LOWEST_SCORE

FEMALE_PENALTY = 3


def settings(rules: Rulebook) -> list[Question]:
    def closable(key: str, label: str, table: str) -> PickMany:
        options = [Option(row.key, row.label) for row in rules[table]]
        return PickMany(key=key, label=label, help="Tick those that players may not take.", options=options, default=[])

    return [
        Number(
            key="social_rank_limit",
            label="Highest starting Social Class",
            help="A higher score is lowered to this. Leave it blank for no limit.",
            low=LOWEST_SCORE,
            high=HIGHEST_SOCIAL_CLASS,
            default=None,
        ),
        Number(
            key="female_penalty",
            label="Social Class that a woman loses",
            help="The source takes 3. Set 0 for a world without that prejudice.",
            low=0,
            high=15,
            default=FEMALE_PENALTY,
        ),
        yes_or_no("own_sign", "May players choose their birth sign?", no="No, they roll it", default=True),
        yes_or_no(
            "aspecting_reverses_vices",
            "Does aspecting work backwards on vices?",
            help="As in the book: a plus lowers Greed, Selfishness or Lust, and a minus raises it.",
            default=False,
        ),
        yes_or_no("secret_piety", "Is Piety secret?", help="As in the book: only the GM sees it.", default=False),
        closable("closed_cultures", "Closed warrior cultures", "cultures"),
        closable("closed_orders", "Closed religious orders", "orders"),
        closable("closed_mage_types", "Closed mage types", "mage_types"),
        *check_settings(),
    ]
