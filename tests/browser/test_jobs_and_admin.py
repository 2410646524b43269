"""A long job's page, and the site admin's."""

import pytest

from tests.working import work

pytestmark = pytest.mark.browser


def test_a_jobs_page_fills_in_by_itself(seat, campaign, gm, settings):
    settings.SECONDS_OF_WORK_IN_A_REQUEST = 0
    desk = seat(gm.user)
    desk.open("npcs", campaign)
    desk.press("Roll them up")
    desk.sees("You need not wait here")
    desk.check("job")

    work()

    desk.sees("Made.")
    desk.check("job-done")


def test_the_admin_sees_what_is_out_of_order(seat, gm):
    gm.user.is_superuser = True
    gm.user.save()
    admin = seat(gm.user)

    admin.open("site-admin")

    admin.sees("It is not running")
    admin.check("site-admin")
