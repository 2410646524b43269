"""The `kinroll` program, which is Django's command line under the product's name."""

import io
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from .environment import keep_the_demo_apart


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kinroll.settings")
    if "--demo" in sys.argv:
        keep_the_demo_apart()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that is not in UTF-8 may lack a letter of a character's name.
        sys.stdout.reconfigure(errors="replace")
    try:
        execute_from_command_line(["kinroll", *sys.argv[1:]])
    except ImproperlyConfigured as fault:
        if settings.configured:
            raise
        # A mistyped variable needs its message, and no traceback.
        sys.exit(str(fault))
