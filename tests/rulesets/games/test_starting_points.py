"""Starting points: each gives a legal character that suits it, whatever the dice and the house rules."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from rulesets.engine.inputs import Inputs, Stored
from rulesets.engine.outlooks.sampling import made_to_order
from rulesets.engine.replay import generate, generate_suited, replay
from rulesets.engine.starting_points import STARTING_POINTS, Following
from rulesets.games import GAMES

from .suiting import SUITS

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))

SEEDS = 500
SHARED_SEEDS = 200
FANTASY_WARGAMING = GAMES["fantasy-wargaming"]
TIGHTER = {
    "fantasy-wargaming": {
        "social_rank_limit": 8,
        "female_penalty": 5,
        "own_sign": False,
        "aspecting_reverses_vices": True,
        "closed_cultures": ["viking", "anglo_saxon", "ad_1100"],
        "closed_orders": ["secular_clergy", "monks", "friars"],
        "closed_mage_types": ["cunning_folk", "wizard"],
    },
    "crowns-of-blood": {"starting_region": "north"},
    "lost-songs": {"max_ties": 0, "flat_tie_points": True},
    "majestic-realms": {"point_budget": 12},
    "swift-swords": {
        "characteristic_points": 1,
        "skill_points": 2,
        "advantage_points": 0,
        "max_passions": 1,
        "max_bonus_points": 0,
    },
}


def followed(game, rules, seed, key="", **choices):
    """A finished character, and the starting point that it ended by following."""
    source = Following(game.guide, rules, Inputs(choices=choices), Random(seed), key)
    character = replay(game, rules, source)
    return character, rules[STARTING_POINTS][source.guided.followed]


def without(game, table, *keys):
    """The game's rules, once a GM has removed some rows."""
    whole = game.rulebook.tables[table]
    fewer = replace(whole, rows=tuple(row for row in whole.rows if row.key not in keys), own=True)
    return game.rulebook.with_tables([fewer.succeeding(whole)])


@every_game
@pytest.mark.parametrize("tighter", [False, True], ids=["default", "tighter"])
def test_every_starting_point_gives_a_legal_character_that_suits_it(game, tighter, pytestconfig):
    rules = game.configured(TIGHTER[game.key] if tighter else {})
    points = rules[STARTING_POINTS].live
    for place, wanted in enumerate(points):
        # The points share fewer seeds out, unless there is time for each to have them all.
        seeds = range(SEEDS) if pytestconfig.getoption("--every-seed") else range(place, SHARED_SEEDS, len(points))
        for seed in seeds:
            character, point = followed(game, rules, seed, wanted.key)

            assert character.problems == (), (wanted.key, seed)
            SUITS[game.key](character, point)


@every_game
def test_what_was_followed_replays_from_its_stored_answers_alone(game):
    for seed in range(20):
        character = generate_suited(game, game.rulebook, Random(seed))

        assert replay(game, game.rulebook, Stored(character.inputs)).sheet == character.sheet


@every_game
def test_a_game_offers_three_or_four_as_stand_ins(game):
    table = game.rulebook[STARTING_POINTS]

    assert len(table.live) in (3, 4)
    assert table.standing == "stand-in"
    assert all(point["about"] for point in table)


@every_game
def test_every_step_that_spends_points_or_money_offers_them(game):
    for seed in range(20):
        for key, stage in generate(game, game.rulebook, Random(seed)).stages.items():
            spending = [
                asked for asked in stage.asked if asked.question.kind in ("allocate", "assign", "tiers", "shop")
            ]
            assert game.guide.is_offered_on(key) or not spending, key
            assert all(game.guide.adviser_for(asked.question.key) for asked in spending), key


@every_game
def test_left_to_itself_kinroll_follows_each_of_them_sometimes(game):
    keys = Counter(followed(game, game.rulebook, seed)[1].key for seed in range(120))

    assert keys.keys() == game.rulebook[STARTING_POINTS].by_key.keys()


@every_game
def test_a_point_whose_cells_are_blank_still_gives_a_legal_character(game):
    table = game.rulebook[STARTING_POINTS]
    rules = game.rulebook.with_tables([replace(table, rows=(replace(table.rows[0], cells={}),))])

    for seed in range(20):
        assert generate_suited(game, rules, Random(seed)).problems == ()


@every_game
def test_with_no_starting_point_left_a_character_is_still_finished(game):
    rules = without(game, STARTING_POINTS, *game.rulebook[STARTING_POINTS].by_key)

    assert generate_suited(game, rules, Random(0), "scout").problems == ()


@pytest.mark.parametrize(
    ("key", "table", "rows"),
    [
        ("fantasy-wargaming", "equipment", ["staff", "mace", "boots"]),
        ("crowns-of-blood", "skills", ["hunting", "courtesy"]),
        ("lost-songs", "noble", ["bow", "riding"]),
        ("majestic-realms", "weapons", ["sword", "staff"]),
        ("majestic-realms", "aspects", ["mage"]),
        ("swift-swords", "gear", ["bow", "knife", "blanket"]),
    ],
)
def test_a_row_that_the_gm_has_removed_is_passed_over(key, table, rows):
    game = GAMES[key]
    rules = without(game, table, *rows)

    for seed, point in enumerate(rules[STARTING_POINTS].live * 5):
        character = generate_suited(game, rules, Random(seed), point.key)

        assert replay(game, rules, Stored(character.inputs)).problems == ()


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("majestic-realms", {"point_budget": 0}),
        ("majestic-realms", {"point_budget": 1_000}),
        ("swift-swords", dict.fromkeys(TIGHTER["swift-swords"], 0)),
        ("swift-swords", dict.fromkeys(TIGHTER["swift-swords"], 20)),
    ],
)
def test_the_least_and_the_greatest_budgets_give_legal_characters(key, settings):
    game = GAMES[key]
    rules = game.configured(settings)

    for point in rules[STARTING_POINTS]:
        assert generate_suited(game, rules, Random(0), point.key).problems == ()


def test_callings_go_with_the_dice():
    characters = [generate_suited(FANTASY_WARGAMING, FANTASY_WARGAMING.rulebook, Random(seed)) for seed in range(200)]

    def average(calling, score):
        return mean(character.facts[score] for character in characters if character.facts.calling == calling)

    assert average("warrior", "physique") > average("mage", "physique") + 1.5
    assert average("mage", "intelligence") > average("warrior", "intelligence") + 1.5
    assert average("thief", "agility") > average("cleric", "agility") + 1.5


def test_aspecting_raises_a_strength_and_lowers_a_vice():
    rules = FANTASY_WARGAMING.rulebook
    for seed in range(60):
        character, _ = followed(FANTASY_WARGAMING, rules, seed, "soldier")
        asked = character.asked.get("aspecting")
        changes = asked.answer if asked else {}

        assert all(changes.get(key, 0) >= 0 for key in ("physique", "endurance", "bravery", "social_class"))
        assert all(changes.get(key, 0) <= 0 for key in ("greed", "selfishness", "lust"))


def test_a_bloodline_decides_which_point_suits():
    game = GAMES["lost-songs"]
    inputs = Inputs(rolls={"bloodline": {"3d6": (3, 3, 3)}})
    source = Following(game.guide, game.rulebook, inputs, Random(0))

    replay(game, game.rulebook, source)

    assert source.guided.followed == "envoy"


@pytest.mark.parametrize(
    ("key", "choices", "suited"),
    [
        ("fantasy-wargaming", {"calling": "cleric"}, "priest"),
        (
            "crowns-of-blood",
            {"statistics": {"siz": 8, "str": 8, "dex": 10, "con": 10, "int": 18, "app": 18}, "combat_trained": False},
            "courtier",
        ),
        ("majestic-realms", {"aspects": ["mage"]}, "mage"),
        ("majestic-realms", {"aspects": [], "attributes": {"dexterity": 2}}, "scout"),
        ("swift-swords", {"impediments": [], "bonus_points": {}, "characteristics": {"will": 3}}, "priest"),
    ],
)
def test_the_rest_follows_what_the_player_has_already_chosen(key, choices, suited):
    game = GAMES[key]

    points = {followed(game, game.rulebook, seed, **choices)[1].key for seed in range(10)}

    assert points == {suited}


def test_an_npc_can_be_wished_to_be_what_no_starting_point_leads_to():
    wishes = {"mage_type": "cabalist"}

    made = made_to_order(FANTASY_WARGAMING, FANTASY_WARGAMING.rulebook, wishes, [], Random(0))

    assert (made.facts.calling, made.facts.kind) == ("mage", "cabalist")
    assert "bag_of_herbs" in [thing.row for thing in made.facts.things]
