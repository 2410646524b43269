"""Lost Songs of the Nibelungs: its settings, its steps and the layout of its sheet."""

from rulesets.engine.game import Game, Odds, Step
from rulesets.engine.layout import Section
from rulesets.engine.questions import Number, Question, yes_or_no
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.simple_checks import CHECK_SETTINGS, check_settings

from . import birth, copying, figures, generations, heritage, meanings, paper, party, play, starting_points, ties
from .facts import Facts


def settings(rules: Rulebook) -> list[Question]:
    return [
        Number(key="max_ties", label="Ties for each character", help="The source allows 2.", low=0, high=10, default=2),
        yes_or_no(
            "flat_tie_points",
            "Does every tie give just one point?",
            help="Otherwise each side gains a point for every two dice that the tie joins.",
            default=False,
        ),
        yes_or_no(
            "count_all_shared_faces",
            "Does a tie count every face that the two share?",
            help="Otherwise it counts the one face that they choose.",
            default=False,
        ),
        yes_or_no(
            "inherit_bloodline",
            "Does an heir take a bloodline die from each parent?",
            help="A stand-in, since the source has no heirs. Otherwise all three are rolled.",
            default=True,
        ),
        *check_settings(),
    ]


GAME = Game(
    key="lost-songs",
    title="Lost Songs of the Nibelungs",
    blurb="Cousins and siblings of one clan, setting out into the dark years after Rome.",
    credit="The beta rules at the-disoriented-ranger.blogspot.com",
    facts=Facts,
    steps=[
        Step("qualities", "Qualities", "Nothing is rolled here: you decide where you are strongest.", birth.qualities),
        Step(
            "vitality",
            "Health and Endurance",
            "One roll of two dice. The lower is your Health and the higher your Endurance.",
            birth.vitality,
        ),
        Step(
            "bloodline",
            "Bloodline",
            "Each of three dice is a strand of your family, and gives points to spend. A low sum is high standing.",
            birth.bloodline,
        ),
        Step(
            "ties",
            "Family ties",
            "You can be kin to anyone who rolled one of your faces, and you both gain points. "
            "There is no need to wait: go on now, and come back when others have answered.",
            ties.ties,
        ),
        Step("heritage", "Heritage", "Buy the training, gear and skills that you set out with.", heritage.heritage),
        Step("name", "Name", "What the songs will call you. The clan is named on the party page.", birth.name),
    ],
    derive=figures.derive,
    settings=settings,
    look="saga",
    settings_shown_on={
        **dict.fromkeys(CHECK_SETTINGS, ("qualities",)),
        "inherit_bloodline": ["bloodline"],
        "max_ties": ["bloodline", "ties"],
        "flat_tie_points": ["bloodline", "ties"],
        "count_all_shared_faces": ["bloodline", "ties"],
    },
    guide=starting_points.GUIDE,
    meanings=meanings.MEANINGS,
    party=party.party,
    kinship=ties.KINSHIP,
    copying=copying.COPYING,
    generations=generations.GENERATIONS,
    relink=ties.relink,
    card=["bloodline", "status", "health", "endurance", "points_total"],
    odds=[
        Odds("Status", "status"),
        Odds("Health", "health"),
        Odds("Endurance", "endurance"),
        Odds("True lineage", "bonus_advantage", lambda bonus: "Yes" if bonus else "No"),
    ],
    fixed_tables=["qualities", "quality_values", "bloodlines", "kinships", "kinds"],
    play=play.PLAY,
    edition=2,
    layout=[
        Section("Qualities", "qualities", "shields"),
        Section("", "vitals", "tiles"),
        Section("Blood", "blood"),
        Section("Kin", "kin"),
        Section("Heritage", "points"),
        Section("", "unspent"),
        Section("Advantages", "advantages", "items"),
        Section("Skills", "skills"),
        Section("Gear", "gear", "items"),
    ],
    paper=paper.PAPER,
    sheet_template="sheets/lost-songs.html",
)
