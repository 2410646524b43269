"""The first start of a new installation."""

import pytest

from tests.real_server import RealServer

pytestmark = pytest.mark.hosting


def test_two_servers_can_start_at_once_on_an_empty_database(tmp_path):
    first = RealServer(tmp_path, database_url="")
    second = RealServer(tmp_path, database_url="")

    with first, second:
        assert first.answers()
        assert second.answers()
