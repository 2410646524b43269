"""Whole campaigns, played at random."""

import pytest

pytest.register_assert_rewrite("tests.whole_campaigns.checks", "tests.whole_campaigns.machine")
