import pytest

from campaigns.rules import trials


@pytest.fixture
def one_trial(few_trials, monkeypatch):
    """For tests of reading and of pages, to which it makes no difference how many characters are tried."""
    monkeypatch.setattr(trials, "TRIALS", 1)
