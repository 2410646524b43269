"""The product's settings, with rates that a stress test does not reach."""

from kinroll.settings import *  # noqa: F403
from kinroll.settings import RATES

RATES = dict.fromkeys(RATES, 10**6)
