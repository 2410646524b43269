"""A GM's rights end at their own campaign, even when its forms are given the ids of things in another."""

from uuid import uuid4

import pytest
from django.urls import resolve, reverse

from characters.building import attempts
from tests.factories import CampaignFactory

from .database import Watch
from .forms import desk, family, journal, live, party, play, rules, setup
from .roles import OUTSIDER

# Each of these names something by an id or a code, apart from the campaign or character that it is posted to.
FORMS_THAT_NAME_SOMETHING = [
    setup.revoke_the_invite,
    setup.say_yes_to_a_night,
    setup.skip_a_night,
    rules.save_proposed_rules,
    rules.copy_another_campaigns_rules,
    rules.change_a_table_to_roll_on,
    rules.remove_a_table_to_roll_on,
    desk.make_a_co_gm,
    desk.remove_a_player,
    desk.let_a_member_back_in,
    desk.hand_a_character_on,
    desk.withdraw_an_exception,
    party.edit_the_crew_that_the_player_founded,
    party.propose_the_suggested_ties,
    party.accept_a_tie,
    party.end_a_tie,
    play.approve_the_players_advancement,
    play.decline_the_players_advancement,
    play.undo_the_players_entry,
    journal.edit_a_page,
    journal.restore_a_version,
    journal.delete_a_page,
    journal.pin_a_page,
    journal.remove_a_picture,
    journal.show_a_picture,
    journal.take_in_ones_own_upload,
    family.add_a_relative,
    family.describe_the_players_parent,
    family.remove_a_bond,
    family.reveal_a_bond,
    family.accept_a_bond,
    live.take_harm,
    live.answer_a_call,
    live.harm_a_foe,
    live.take_back_a_slip,
    live.close_a_call,
    live.add_a_foe,
    live.end_an_encounter,
    live.end_the_players_turn,
    live.take_a_combatant_out,
]


@pytest.fixture
def game(case):
    return case.game


def moved_to(url, character):
    """The same address, but in that character's campaign and about that character."""
    found = resolve(url)
    own_ids = {"campaign_id": character.campaign_id, "character_id": character.pk}
    arguments = {name: own_ids.get(name, value) for name, value in found.kwargs.items()}
    return reverse(found.url_name, kwargs=arguments)


@pytest.mark.parametrize("case", FORMS_THAT_NAME_SOMETHING, ids=str)
def test_a_form_does_nothing_when_another_campaigns_gm_posts_it_to_their_own(case, world):
    form = case.fill_in(world)
    own_campaign = CampaignFactory(game=case.game, owner=world.outsider.user)
    own_character = attempts.begin(own_campaign, world.outsider.user, uuid4())
    watch = Watch()

    response = world.send(OUTSIDER, "post", moved_to(form.url, own_character), form.data)

    assert watch.changed_tables() == []
    assert response.status_code in (302, 404, 409)
