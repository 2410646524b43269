"""An experienced character of each game, copied in through its page, and then played."""

from random import Random

import pytest

from characters.core.ledger import Ledger
from characters.kin.writes import propose
from rulesets.engine.copying import COPIED
from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.replay import generate, replay
from rulesets.engine.sheet import Audience
from rulesets.games import GAMES
from tests.cases import clansman
from tests.characters.exchange.helpers import import_file
from tests.characters.family.helpers import add, begin_heir, finish, leave
from tests.characters.family.test_heirs import inherited, roll_bloodline
from tests.factories import CampaignFactory, act, approve, build, set_rules, values
from tests.pdfs import text_of

ON_PAPER = {
    "lost-songs": {
        "name": "Adalbert",
        "copy.qualities": {"muscle": 18, "finesse": 12, "grit": 16, "wits": 10, "nerve": 14, "wyrd": 8},
        "copy.vitals": {"health": 13, "endurance": 22, "level": 4},
        "copy.skills": "riding +3\nSpecific craft (Forging) +4\nSailing: 1",
        "copy.advantages": "Sword-and-shield fighting\nKnowledge of a craft (Forging)\nFriend of the Huns",
        "copy.bloodline": {"1": 2, "2": 1, "3": 2},
        "copy.unspent": {"artisan": 2},
        "copy.money": {"1": 40},
        "copy.gear": "Medium armour\nSword\nTorch x3",
        "copy.now": {"current.health": 9},
    },
    "crowns-of-blood": {
        "name": "Aldric",
        "copy.statistics": {"siz": 15, "str": 14, "dex": 11, "con": 17, "int": 12, "app": 9},
        "copy.traits": {"trait.valorous": 17, "trait.chaste": 6},
        "copy.passions": {"passion.honor": 18},
        "copy.more_passions": "Hate (Ironborn) 14",
        "copy.combat": {"skill.sword": 19, "skill.lance": 14},
        "copy.skills": {"skill.awareness": 13},
        "copy.glory": {"glory": 3_200, "age": 38},
        "copy.house_name": "Marsh",
        "copy.home_region": "north",
        "copy.culture": "northman",
        "copy.religion": "old_gods",
        "copy.father_class": "landed_knight",
        "copy.sex": "male",
        "copy.life": "At 21: knighted at the ford",
        "copy.kit": "outfit_4",
        "copy.armor": "reinforced",
        "copy.horses": {"courser": 2},
        "copy.money": {"1400": 2, "7": 10},
        "copy.gear": "Valyrian sword\nShield x2\nDagger\nClothing worth 1 dragon",
        "copy.figures": {"damage_dice": 6},
        "copy.why.damage_dice": "A giant’s blood",
        "copy.now": {"current_hit_points": 25},
    },
    "fantasy-wargaming": {
        "name": "Osric",
        "copy.scores": {
            **{"physique": 11, "agility": 9, "endurance": 12, "charisma": 15},
            **{"bravery": 10, "intelligence": 16, "faith": 17, "social_class": 13},
        },
        "copy.vices": {"greed": 7, "selfishness": 8, "lust": 5},
        "copy.levels": {"level.cleric": 4, "level.warrior": 1},
        "copy.calling": "cleric",
        "copy.order": "secular_clergy",
        "copy.religious_rank": {"rank": 3},
        "copy.skills": {"riding": 1, "singing": 2},
        "copy.estate": "clergy",
        "copy.literate": True,
        "copy.languages": "Latin\nNorse",
        "copy.bogeys": "No. 42\nStrong as an ox (+2 Physique)",
        "copy.sign": "aquarius",
        "copy.sex": "female",
        "copy.age": {"years": 31},
        "copy.money": {"240": 3, "12": 5},
        "copy.gear": "psalter\nMail shirt (armour 3)",
        "copy.now": {"piety": 25},
    },
    "swift-swords": {
        "name": "Maren",
        "copy.characteristics": {"dice.strength": 6, "dice.agility": 5},
        "copy.skills": {"sword_and_shield": 3, "archery": 1},
        "copy.mod_skills": [{"skill": "archery", "speciality": "From a deck"}],
        "copy.passions": "I hate raiders\nI love the sea\nI love my son",
        "copy.flaws": "Rash",
        "copy.advantages": ["dark_sight", "keen_senses"],
        "copy.impediments": ["old_wound"],
        "ship": "Petrel",
        "ship_skill": "archery",
        "ship_animal": "Goats",
        "copy.gear": "Sword (rank 1)\nBackpack (rank 3)\nHarp (rank 4, handles 2)\nRope",
        "copy.figures": {"dice.archery": 6},
        "copy.why.dice.archery": "Her father’s bow",
        "copy.now": {"good_luck": 5, "exp": 9},
    },
    "majestic-realms": {
        "name": "Edric",
        "copy.attributes": {"strength": 1, "dexterity": 2, "intelligence": 1},
        "copy.secondaries": {"reflex": 3},
        "copy.weapon": "sword",
        "copy.other_weapons": ["dagger"],
        "copy.shields": "medium",
        "copy.wounds": {"wound.hurt": 1},
        "copy.aspects": ["priest"],
        "copy.own_aspects": [{"name": "Baron’s man", "gifts": "A seat at his table", "complications": "", "opens": ""}],
        "copy.divine_slots": {"1": 3, "2": 1},
        "copy.divine_spells.1": ["Bless", "Light (cast)"],
        "copy.skills": {"sword": 3},
        "copy.build": {"points_left": 2, "points_spent": 44},
        "copy.gear": "Mail armour\nRope",
        "copy.figures": {"damage": 6},
        "copy.why.damage": "Dwarven steel",
    },
}


def playing(game):
    return pytest.mark.parametrize("game", [game])


def as_posted(answers):
    fields = {}
    for key, answer in answers.items():
        if isinstance(answer, dict):
            fields |= {f"q.{key}.{cell}": value for cell, value in answer.items()}
        elif isinstance(answer, list) and isinstance(answer[0], dict):
            fields |= {f"q.{key}.{field}": [entry[field] for entry in answer] for field in answer[0]}
        else:
            fields[f"q.{key}"] = answer
    return fields


def type_in(page, answers):
    """Some questions show only once others are answered, as the page follows the typing."""
    for _ in range(2):
        page = page.press("Add up", as_posted(answers))
    return page.press("Continue", as_posted(answers))


def copied_in(campaign, person, **changes):
    page = person.open(campaign.get_absolute_url()).press("Copy one in from paper")
    page = type_in(page, ON_PAPER[campaign.game.key] | changes)
    assert page.text("h1") == "Submit", page.text(".error")
    return campaign.characters.get(owner=person.user)


def replay_of(game, answers):
    game = GAMES[game]
    return replay(game, game.rulebook, WithDefaults(Inputs(choices={COPIED: True, **answers})))


def changed(game, changes):
    return replay_of(game, ON_PAPER[game] | changes)


def shown(character, *keys):
    sheet = values(character)
    return [sheet[key] for key in keys]


def done(person, subject, action, /, **answers):
    page = act(person, subject, action, **answers)
    assert page.status == 200, page.text("main")
    return page


@pytest.fixture
def veteran(campaign, player):
    return approve(copied_in(campaign, player))


@pytest.mark.parametrize("game", ON_PAPER)
def test_it_owes_nothing_and_shows_on_the_phone_and_on_paper(game, veteran, player):
    assert (Ledger(veteran).look().debts, bool(veteran.urgent)) == ([], False)
    assert "Copied in" in player.open("character", veteran).tab("full").text("main")
    assert ON_PAPER[game]["name"] in text_of(player.open("pdf", veteran).response.getvalue())


@playing("lost-songs")
def test_a_clansman_gains_his_fifth_level_and_spends_what_he_had_left(veteran, player, dice):
    assert shown(veteran, "status", "current.health", "skill.riding", "skill.sailing", "purse") == [5, 9, 3, 1, 40]
    assert shown(veteran, "unspent.noble", "unspent.artisan") == [0, 2]

    dice += [5, 2]
    done(player, veteran, "level")
    done(player, veteran, "spend", purchases={"artisan.cooking": 1})

    assert shown(veteran, "skill.cooking", "unspent.artisan") == [1, 1]
    assert shown(veteran, "level", "health", "endurance", "current.health") == [5, 15, 27, 11]
    assert veteran.sheet_for(Audience.OWNER).line["craft.skill.specific_craft.1"].label == "Specific craft (Forging)"


@playing("lost-songs")
@pytest.mark.parametrize(("on_paper", "total", "unspent"), [({}, 3, 1), ({"noble": 3}, 3, 0)])
def test_a_tie_gives_points_unless_the_paper_had_them(campaign, gm, player, fellow, on_paper, total, unspent):
    veteran = approve(copied_in(campaign, player, **{"copy.points": on_paper}))
    cousin = approve(build(campaign, fellow.user, clansman("Gisla", [1, 5, 6])))

    propose(veteran, cousin.pk, 1, gm.user, veteran.token, as_gm=True)

    assert shown(veteran, "kin.1", "points.noble", "unspent.noble") == ["Gisla", total, unspent]
    assert Ledger(veteran).replay().sheet.values["unspent.noble"] == unspent


@playing("lost-songs")
def test_a_bloodline_cannot_be_retyped_from_under_a_tie(campaign, player, fellow):
    draft = copied_in(campaign, player)
    cousin = approve(build(campaign, fellow.user, clansman("Gisla", [1, 5, 6])))
    player.open("ties", draft).press("Propose")
    fellow.open("ties", cousin).press("Accept")

    page = player.open("step", draft, COPIED).press("Continue", {"q.copy.bloodline.2": 3})

    assert "The tie with Gisla rests on a 1" in page.text("main")
    assert "A tie rests on" in player.open("step", draft, COPIED).press("Continue", {"q.copy.bloodline.1": 3}).text()
    assert values(draft)["bloodline"] == [1, 2, 2]


@playing("lost-songs")
def test_a_clansmans_file_brings_his_ties(campaign, veteran, gm, player, fellow):
    cousin = approve(build(campaign, fellow.user, clansman("Gisla", [1, 5, 6])))
    propose(veteran, cousin.pk, 1, gm.user, veteran.token, as_gm=True)
    elsewhere = CampaignFactory(game="lost-songs", owner=gm.user, players=[player.user])

    import_file(player, elsewhere, player.open("character-file", veteran).response.json())

    assert "Kin to Gisla (1, 5, 6) through a 1" in [claim["label"] for claim in elsewhere.characters.get().claims]


@playing("lost-songs")
def test_a_clansmans_heir_takes_one_of_his_dice(veteran, player, dice):
    add(player, veteran, "child", "Wido")
    leave(player, veteran)
    heir = begin_heir(player, veteran, "Wido")

    roll_bloodline(player, heir, dice, [1, 5, 6])

    assert values(finish(heir))["bloodline"] == [1, 5, 6]


@playing("crowns-of-blood")
def test_a_knight_has_his_figures_and_lives_a_further_year(veteran, player):
    # Nothing is added for being a Northman. 32 ÷ 4, 25 ÷ 10 and 31 ÷ 10, with halves going up.
    figures = shown(veteran, "con", "hit_points", "current_hit_points", "unconscious", "movement", "healing_rate")
    assert figures == [17, 32, 25, 8, 3, 3]
    assert shown(veteran, "trait.lustful", "glory", "cash_stars", "clothing_stars") == [14, 3_200, 2_870, 1_400]
    assert shown(veteran, "armor_points", "shields", "horses") == [12, 2, {"courser": 2}]

    done(player, veteran, "year", option="focus", spend_focus={"skill.sword": 1})

    assert shown(veteran, "age", "skill.sword") == [39, 20]


@playing("crowns-of-blood")
def test_a_knight_rolls_with_his_blade_and_the_damage_that_differed(veteran, player, dice):
    dice += [19]
    done(player, veteran, "check", on="skill.sword")
    dice += [1] * 6
    done(player, veteran, "check", on="damage_dice")

    log = player.open("character-log", veteran).text("main")
    assert "Sword 21, with +2 for gear: critical" in log
    assert "Damage 6d6: 6" in log


@playing("crowns-of-blood")
def test_a_knights_heir_has_his_house_and_a_tenth_of_his_glory(veteran, player):
    add(player, veteran, "child", "Wat", sex="male")
    leave(player, veteran)

    heir = finish(begin_heir(player, veteran, "Wat"))

    assert inherited(heir) == {"10% of Aldric’s": 320}
    assert shown(heir, "house", "home_region", "culture", "father_class") == [
        "Marsh",
        "north",
        "northman",
        "landed_knight",
    ]


@playing("fantasy-wargaming")
def test_a_cleric_rises_from_where_she_stands(veteran, player):
    # Neither her sign nor her sex changes a score. (45 + 11 + 16 + 10 + 52) ÷ 10, and half of level 4.
    assert shown(veteran, "physique", "social_class", "leadership", "height_inches") == [11, 13, 15.4, 66]
    assert shown(veteran, "literacy_chance", "extra_languages", "piety", "money_pence") == [60, 2, 25, 780]

    done(player, veteran, "level", calling="cleric")
    done(player, veteran, "order")

    assert shown(veteran, "level.cleric", "leadership", "religious_rank") == [5, 16.4, 4]


@playing("fantasy-wargaming")
def test_a_clerics_secrets_are_kept(veteran, fellow):
    known = veteran.sheet_for(Audience.PARTY).values
    assert not {"calling", "order", "level.cleric", "greed", "gear", "bogey.1", "known_bogey.1"} & set(known)
    assert shown(veteran, "bogey_numbers", "bogey.1") == [[42], None]
    page = fellow.open("character", veteran).tab("full").text("main")
    assert "Singing" in page
    assert not [word for word in ("Psalter", "Secular", "Strong as") if word in page]


@playing("fantasy-wargaming")
def test_secret_piety_is_left_to_the_gm(campaign, gm, player):
    set_rules(gm, campaign, secret_piety="True")

    assert values(copied_in(campaign, player))["piety"] == 0


@pytest.mark.parametrize(("typed", "leadership"), [(15, 15.4), (17, 17)])
def test_a_leadership_that_was_only_rounded_does_not_differ(typed, leadership):
    copy = changed("fantasy-wargaming", {"copy.figures": {"leadership": typed}, "copy.why.leadership": "A relic"})

    assert copy.sheet.values["leadership"] == leadership
    assert copy.game.sheet(copy.game.facts.from_text(copy.facts.to_text()), copy.rules, ()) == copy.sheet


@playing("swift-swords")
def test_a_survivor_buys_her_next_level_at_its_price(campaign, veteran, gm, player):
    assert shown(veteran, "dice.sword_and_shield", "dice.archery", "mod.1", "lift_kg", "good_luck") == [8, 6, 7, 240, 5]
    ranks = {rank["rank"]: (rank["used"], rank["room"]) for rank in values(veteran)["handles"]}
    assert (ranks[1], ranks[4][0], ranks[5][0]) == ((1, 2), 2, 1)
    assert ranks[4][1] == campaign.rules["ranks"]["rank_4"]["handles"] + 3

    done(gm, campaign, "down-time", down_time="True")
    done(player, veteran, "spend", buy="skill", skill="archery")

    assert shown(veteran, "exp", "dice.archery", "mod.1") == [6, 7, 8]


def test_a_grey_number_follows_the_figure_that_it_rests_on():
    cells = changed("swift-swords", {}).asked["copy.figures"].question.cells

    assert [cell.usual for cell in cells if cell.key in ("dice.archery", "mod.1")] == [5, 7]


@playing("swift-swords")
def test_a_second_survivor_joins_her_ship(campaign, veteran, fellow):
    mate = copied_in(campaign, fellow, name="Joss", ship_skill="knife", ship_animal="Geese")

    assert (mate.crew, shown(mate, "ship_skill", "ship_animal")) == (veteran.crew, ["archery", "Goats"])


@playing("majestic-realms")
def test_a_priest_spends_the_points_that_he_had_left(veteran, player):
    # Dexterity 2 and Sword 3, with 1 more for the shield. His mail is worn, though it was listed as gear.
    assert shown(veteran, "ocv", "dcv", "reflex", "init", "armor", "worst_wound") == [5, 6, 3, 2, "mail", "Hurt"]
    assert [(slot["spell"], slot["cast"]) for slot in values(veteran)["divine_spells.1"]] == [
        ("Bless", False),
        ("Light", True),
        ("", False),
    ]

    done(player, veteran, "spend", buy="slot.divine.2")

    assert shown(veteran, "divine_slots", "points_left", "points_spent") == [[3, 2], 0, 46]


@playing("majestic-realms")
def test_damage_that_differed_stays_with_its_weapon(veteran, player):
    with_the_dagger = values(veteran)["weapon.dagger.damage"]

    done(player, veteran, "arms", weapon="dagger", other_weapons=["sword"])

    assert shown(veteran, "damage", "weapon.sword.damage") == [with_the_dagger, 6]


@pytest.mark.parametrize(
    ("game", "key", "answer"),
    [
        ("lost-songs", "copy.skills", "Riding"),
        ("lost-songs", "copy.bloodline", {"1": 7, "2": 1, "3": 1}),
        ("crowns-of-blood", "copy.traits", {"trait.chaste": 21}),
        ("fantasy-wargaming", "copy.bogeys", "101"),
        ("swift-swords", "copy.mod_skills", [{"skill": "knife", "speciality": "Thrown"}]),
        ("swift-swords", "copy.flaws", "Very " * 20),
        ("majestic-realms", "copy.divine_slots", {"1": 1, "2": 2}),
    ],
)
def test_what_the_rules_cannot_hold_is_pointed_out_and_the_rest_of_the_page_stays(game, key, answer):
    copy = changed(game, {key: answer})

    assert [problem.key for problem in copy.problems] == [key]
    assert "backstory" in copy.asked


def read_off(built):
    """The answers of a player who copies this sheet, wherever a box or a list is named for one of its lines."""
    sheet, answers = built.sheet.values, {"name": built.facts.name}
    for _ in range(3):
        for key, asked in replay_of(built.game.key, answers).asked.items():
            question, line = asked.question, key.removeprefix("copy.")
            if question.kind == "grid" and line != "figures":
                prefix = {"points": "points.", "unspent": "unspent.", "skills": "skill."}.get(line, "")
                lines = {cell.key: sheet.get(prefix + cell.key, sheet.get(cell.key)) for cell in question.cells}
                answers[key] = {cell: value for cell, value in lines.items() if type(value) is int}
            elif line in sheet:
                as_lines = "\n".join(map(str, sheet[line])) if isinstance(sheet[line], list) else None
                for fitting in filter(question.fits, (as_lines, sheet[line])):
                    answers[key] = fitting
            answers |= {key: SPECIAL[key](built)} if key in SPECIAL else {}
    return answers


def gear_of(character):
    return sorted((thing.name, thing.row) for thing in character.facts.things for _ in range(thing.count))


SPECIAL = {
    "copy.bloodline": lambda built: dict(zip("123", built.facts.bloodline, strict=True)),
    "copy.combat_trained": lambda built: built.facts.combat_trained,
    "copy.horses": lambda built: built.sheet.values["horses"],
    "copy.shields": lambda built: built.facts.shield,
    "copy.other_weapons": lambda built: built.facts.weapons[1:],
}


@pytest.mark.parametrize("game", ON_PAPER)
def test_a_built_sheet_that_is_copied_in_has_the_same_figures_and_gear(game):
    for seed in range(10):
        built = generate(GAMES[game], GAMES[game].rulebook, Random(seed))
        copy = replay_of(game, read_off(built))
        keys = [*copy.game.copying.figures(copy.facts, copy.rules), *copy.game.card]

        assert copy.complete, copy.problems
        assert {key: copy.sheet.values[key] for key in keys} == {key: built.sheet.values[key] for key in keys}
        assert gear_of(copy) == gear_of(built)
