"""Every form, filled in, as every kind of person."""

import pytest
from django.urls import resolve

from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import actions_of
from rulesets.games import GAMES

from .database import Watch, rolled_back
from .forms import FORMS
from .losses import just_before_the_lock, losses_of
from .roles import ANONYMOUS, ANYONE
from .routes import POSTERS


@pytest.fixture
def game(case):
    return case.game


@pytest.fixture
def form(case, world):
    form = case.fill_in(world)
    posted_to = resolve(form.url.partition("?")[0])
    assert posted_to.url_name == case.route
    if case.gms_action:
        assert posted_to.kwargs["key"] == case.gms_action
    return form


def refusals_for(role, case):
    """The statuses that the role may be turned away with. A page that is not theirs must seem not to exist."""
    if role in POSTERS[case.route]:
        return case.refused_with
    return (401,) if role == ANONYMOUS else (404,)


def check_that_it_works(case, form, role, world, watch):
    with rolled_back():
        response = world.send(role, "post", form.url, form.data)

        assert response.status_code in (200, 302), role
        if case.worked:
            assert case.worked(response), f"It did nothing for {role}."
        else:
            assert watch.changed_tables(), f"It did nothing for {role}."


def check_that_it_is_refused(case, form, role, world, watch):
    with rolled_back():
        response = world.send(role, "post", form.url, form.data)

        assert watch.changed_tables() == [], role
        assert response.status_code in refusals_for(role, case), role
        if case.worked:
            assert not case.worked(response), f"It worked for {role}."


def check_that_it_is_refused_after(case, form, loss, world, watch):
    """The view lets the sender in, and they lose the right before its write has the lock."""
    with rolled_back():
        with just_before_the_lock(loss.happens, world, watch):
            response = world.send(loss.role, "post", form.url, form.data)

        assert watch.changed_tables() == [], str(loss)
        assert response.status_code in (409, *case.refused_with), str(loss)


def test_every_play_action_that_only_a_gm_may_take_has_a_case():
    gms_actions = set()
    for game in GAMES.values():
        gms_actions |= {("act", key) for key, action in actions_of(game).items() if action.gm_only}
        gms_actions |= {("act-for-party", key) for key in actions_of(game, Kind.PARTY)}

    assert gms_actions == {(case.route, case.gms_action) for case in FORMS if case.gms_action}


@pytest.mark.parametrize("case", FORMS, ids=str)
def test_a_form_works_only_for_those_who_have_the_right_when_it_takes_the_lock(case, form, world):
    watch = Watch()

    for role in sorted(case.allowed):
        check_that_it_works(case, form, role, world, watch)
    for role in sorted(ANYONE - case.allowed):
        check_that_it_is_refused(case, form, role, world, watch)
    # Its write is tried against every way to lose the right. One shows that the view leaves the decision to it.
    for loss in losses_of(case)[-1:]:
        check_that_it_is_refused_after(case, form, loss, world, watch)
