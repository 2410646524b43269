"""The product's settings, with the floor pages added and the rates high enough to time."""

from kinroll.settings import *  # noqa: F403
from kinroll.settings import RATES

ROOT_URLCONF = "benchmarks.urls"
RATES = dict.fromkeys(RATES, 10**6)
