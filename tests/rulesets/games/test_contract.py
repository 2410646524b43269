"""What every registered game promises the engine about its steps, its sheet and its play."""

import copy
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.engine.ask import Asked, Thrown
from rulesets.engine.figures import Origin
from rulesets.engine.inputs import AtRandom, Grant, Inputs, Stored
from rulesets.engine.questions import MISSING, Text
from rulesets.engine.replay import replay
from rulesets.engine.sheet import Audience, Sheet
from rulesets.files import to_file
from tests.cases import CASES, replayed
from tests.games import WITH_STARTERS

from .samples import GameNight, random_characters, through_storage

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


@pytest.fixture(scope="module", params=WITH_STARTERS.values(), ids=list(WITH_STARTERS))
def game(request):
    return request.param


@pytest.fixture(scope="module")
def characters(game):
    """The tests share these, so none may change them."""
    return random_characters(game, count=40)


@pytest.fixture(scope="module")
def turns(game, characters):
    """Few sit at each table, so that one action often follows from another on the same character."""
    rng = Random(0)
    turns = []
    for table in (characters[:3], characters[3:6]):
        night = GameNight(game, table, rng)
        turns += [night.take_turn() for _ in range(60)]
    return turns


@pytest.fixture(scope="module")
def sheets(game, characters, turns):
    """Sheets as they are made and as play leaves them. The cases add what random characters lack, such as kin."""
    new = [character.sheet for character in characters]
    cases = [replayed(case["character"]).sheet for case in CASES if case["character"]["ruleset"] == game.key]
    played = [sheet for turn in turns for sheet in turn.sheets]
    return new + cases + played


def replay_of(game, inputs):
    return replay(game, game.rulebook, Stored(inputs))


def with_answers(character, answers):
    inputs = copy.deepcopy(character.inputs)
    inputs.choices.update(answers)
    return inputs


def items_of(character):
    """All that a character was asked, rolled and told, in order."""
    return [item for stage in character.stages.values() for item in stage.items]


def repeats(keys):
    return [key for key, count in Counter(keys).items() if count > 1]


def require_sound_sheet(character):
    """Derive the sheet, which raises if the game reads a fact that is not yet known."""
    assert repeats(line.key for line in character.sheet.lines) == []


def line_keys(sheets):
    return {key for sheet in sheets for key in sheet.line}


# Steps


def test_any_dice_lead_to_a_complete_character(characters):
    for character in characters:
        assert character.problems == ()


def test_a_characters_file_replays_to_the_same_sheet(characters):
    for character in characters:
        assert replayed(to_file(character)).sheet == character.sheet


def test_replay_is_deterministic_and_changes_no_input(game, characters):
    for character in characters[:16]:
        inputs = copy.deepcopy(character.inputs)
        assert replay_of(game, inputs).sheet == character.sheet
        assert inputs == character.inputs


def test_an_answer_still_fits_its_question_when_the_replay_is_over(characters):
    """A page checks each answer again as it is drawn, by when the answer has changed the facts."""
    for character in characters:
        assert [key for key, asked in character.asked.items() if not asked.question.fits(asked.answer)] == []


def test_no_two_questions_and_no_two_rolls_share_a_key(characters):
    for character in characters:
        items = items_of(character)
        assert repeats(item.question.key for item in items if isinstance(item, Asked)) == []
        assert repeats(item.throw.key for item in items if isinstance(item, Thrown)) == []


def test_a_roll_binds_only_choices_that_the_game_asks(characters):
    asked = {key for character in characters for key in character.asked}
    for character in characters:
        for key, thrown in character.thrown.items():
            assert set(thrown.throw.binds) <= asked, key


def test_a_text_answer_changes_no_rolls_outcome(game, characters):
    """A player can reword a text after rolling, and the GM is not told."""

    def outcomes(character):
        return {key: thrown.outcome for key, thrown in character.thrown.items()}

    for character in characters[:16]:
        texts = {key: "Other words" for key, asked in character.asked.items() if isinstance(asked.question, Text)}
        reworded = replay_of(game, with_answers(character, texts))
        assert outcomes(reworded) == outcomes(character)


def test_a_character_can_be_finished_after_any_one_answer_is_changed(game, characters):
    rng = Random(0)
    for character in characters[:24]:
        for key in rng.sample(list(character.asked), 3):
            answer = character.asked[key].question.random(rng, character.inputs.choices)
            if answer is not MISSING:
                inputs = with_answers(character, {key: answer})
                assert replay(game, game.rulebook, AtRandom(inputs, rng)).problems == (), key


@given(seed=st.integers(0, 2**32), nonsense=any_json)
def test_nonsense_is_refused_at_its_own_key_or_read(game, characters, seed, nonsense):
    rng = Random(seed)
    character = rng.choice(characters)
    for key in rng.sample(list(character.asked), 4):
        result = replay_of(game, with_answers(character, {key: nonsense}))
        if not character.asked[key].question.fits(nonsense):
            assert result.problems[0].key == key
        require_sound_sheet(result)


def prefixes(character):
    """The character's inputs as they stood before each roll and each answer."""
    inputs = Inputs()
    for item in items_of(character):
        yield inputs
        if isinstance(item, Asked):
            key = item.question.key
            inputs = Inputs(inputs.rolls, {**inputs.choices, key: character.inputs.choices[key]})
        elif isinstance(item, Thrown) and item.faces:
            key = item.throw.key
            inputs = Inputs({**inputs.rolls, key: character.inputs.rolls[key]}, inputs.choices)


def test_an_unfinished_character_has_a_sheet_at_every_point(game, characters):
    for character in characters[:3]:
        for inputs in prefixes(character):
            require_sound_sheet(replay_of(game, inputs))


# Sheets


def test_no_two_lines_share_a_key(sheets):
    for sheet in sheets:
        assert repeats(line.key for line in sheet.lines) == []


def test_deriving_a_sheet_leaves_the_facts_alone(game, characters):
    for character in characters[:16]:
        facts = replay_of(game, character.inputs).facts
        before = facts.to_text()
        game.sheet(facts, game.rulebook, [])
        assert facts.to_text() == before


def test_stored_facts_give_the_same_sheet(game, characters):
    for character in characters:
        assert game.sheet(through_storage(game, character.facts), game.rulebook, []) == character.sheet


def test_a_sheet_survives_storage(sheets):
    for sheet in sheets[::4]:
        assert Sheet.from_text(sheet.to_text()) == sheet


def test_a_gms_adjustment_shows_on_its_scores_line_with_its_reason(game, characters):
    for character in characters[:16]:
        scores = [key for key in character.facts.scores if not key.startswith("list.")]
        grants = [
            Grant("adjustment", key, {"id": key, "after": "", "label": key, "amount": 1, "reason": f"Raised {key}"})
            for key in scores
        ]
        sheet = game.sheet(through_storage(game, character.facts), game.rulebook, grants)
        for key in scores:
            reasons = [(reason.label, reason.amount, reason.origin) for reason in sheet.line[key].reasons]
            assert (f"Raised {key}", 1, Origin.GM) in reasons


def was_thrown(reason, character):
    """Whether one of the character's rolls had dice of this reason's kind, and all of its faces."""
    rolls = [thrown for thrown in character.thrown.values() if thrown.throw.dice.sides == reason.sides]
    return any(Counter(reason.faces) <= Counter(thrown.faces) for thrown in rolls)


def test_the_dice_shown_on_a_sheet_were_thrown_and_come_to_their_term(characters):
    for character in characters:
        rolled = [reason for line in character.sheet.lines for reason in line.reasons if reason.faces]
        for reason in rolled:
            assert was_thrown(reason, character), reason
            assert reason.amount == sum(reason.faces)


def test_each_line_on_the_card_and_in_the_odds_is_on_some_new_sheet(game, characters):
    named = {*game.card, *(chart.key for chart in game.odds)}
    assert named - line_keys(character.sheet for character in characters) == set()


def test_each_section_of_the_layout_has_lines_on_some_sheet(game, sheets):
    parts = {part for sheet in sheets for part in sheet.part}
    assert [section.part for section in game.layout if section.part not in parts] == []


def test_the_party_gets_values_without_their_terms_or_the_backstory(characters):
    seen = characters[0].sheet.seen_by(Audience.PARTY)
    assert "backstory" not in seen.line
    assert [line.key for line in seen.lines if line.reasons or line.note] == []


def secret_texts(game, character):
    return [secret.reveal(game.rulebook).data["text"] for secret in game.secrets(character.facts)]


def test_a_player_never_gets_a_secret_tables_text_before_it_is_revealed(game, characters):
    for character in characters:
        for text in secret_texts(game, character):
            assert text not in repr(character.sheet.seen_by(Audience.OWNER))
            assert text not in repr(items_of(character))


def test_the_party_never_gets_a_secret_tables_text_even_once_it_is_revealed(game, characters):
    for character in characters:
        reveals = [secret.reveal(game.rulebook) for secret in game.secrets(character.facts)]
        if reveals:
            sheet = game.sheet(through_storage(game, character.facts), game.rulebook, reveals)
            for text in secret_texts(game, character):
                assert text in repr(sheet.seen_by(Audience.OWNER))
                assert text not in repr(sheet.seen_by(Audience.PARTY))


# Play


def test_each_tally_award_and_purse_is_on_some_sheet(game, sheets):
    named = {*game.play.tallies, *game.play.awards}
    if game.play.money:
        named.add(game.play.money.key)
    assert named - line_keys(sheets) == set()


def test_each_bound_covers_some_line(game, sheets, turns):
    keys = line_keys(sheets)
    if game.play.party_lines:
        keys |= {line.key for line in game.play.party_lines(turns[-1].scene.party.facts, game.rulebook)}
    for bound in game.play.bounds:
        assert any(bound.covers(key) for key in keys), bound


def test_a_bound_that_takes_its_most_from_a_line_finds_a_number_there(game, characters):
    lines = characters[0].sheet.line
    for bound in game.play.bounds:
        if isinstance(bound.most, str):
            for key in filter(bound.covers, lines):
                assert type(bound.most_for(key, lines)) is int, bound


def test_an_action_asks_and_refuses_before_it_rolls(turns):
    """Otherwise a die would be thrown and then forgotten."""
    for turn in turns:
        kinds = [item.kind for item in turn.scene.ask.items]
        if "roll" in kinds:
            after_rolling = kinds[kinds.index("roll") :]
            assert "question" not in after_rolling, turn.action.key
            assert not turn.refused, turn.action.key


def _words_of(scene):
    return [actor.told for actor in (scene.me, scene.party, *scene.others) if actor.told]


def test_an_action_that_is_done_says_so_in_the_log(turns):
    silent = {turn.action.key for turn in turns if not turn.refused and not _words_of(turn.scene)}
    assert silent == set()


def test_facts_that_play_has_changed_survive_storage(game, turns):
    for turn in turns:
        for facts in turn.facts:
            assert through_storage(game, facts) == facts, turn.action.key
