"""Every form, filled in, as every kind of person."""

import pytest
from django.urls import resolve

from .database import Watch, rolled_back
from .forms import FORMS
from .losses import just_before_the_lock, losses_of
from .roles import ANONYMOUS, ANYONE
from .routes import POSTERS

FORMS_WITH_A_RIGHT_TO_LOSE = [case for case in FORMS if losses_of(case) and not case.worked]


@pytest.fixture
def game(case):
    return case.game


@pytest.fixture
def form(case, world):
    form = case.fill_in(world)
    assert resolve(form.url).url_name == case.route
    return form


def refusals_for(role, case):
    """The statuses that the role may be turned away with. A page that is not theirs must seem not to exist."""
    if role in POSTERS[case.route]:
        return case.refused_with
    return (401,) if role == ANONYMOUS else (404,)


@pytest.mark.parametrize("case", FORMS, ids=str)
def test_a_form_works_for_those_allowed_and_changes_nothing_for_anyone_else(case, form, world):
    watch = Watch()

    for role in sorted(ANYONE):
        with rolled_back():
            response = world.send(role, "post", form.url, form.data)
            changed_tables = watch.changed_tables()
        worked = case.worked(response) if case.worked else bool(changed_tables)

        if role in case.allowed:
            assert response.status_code in (200, 302), role
            assert worked, f"It did nothing for {role}."
        else:
            assert changed_tables == [], role
            assert not worked, f"It worked for {role}."
            assert response.status_code in refusals_for(role, case), role


@pytest.mark.parametrize("case", FORMS_WITH_A_RIGHT_TO_LOSE, ids=str)
def test_a_form_changes_nothing_if_its_sender_loses_the_right_after_the_views_check(case, form, world):
    watch = Watch()

    for loss in losses_of(case):
        with rolled_back():
            with just_before_the_lock(loss.happens, world, watch):
                response = world.send(loss.role, "post", form.url, form.data)
            changed_tables = watch.changed_tables()

        assert changed_tables == [], str(loss)
        assert response.status_code in (409, *case.refused_with), str(loss)
