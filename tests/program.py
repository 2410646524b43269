"""Running the `kinroll` program in a process of its own, with its real settings."""

import os
import subprocess
import sys

from django.conf import settings


def run_kinroll(*args, **variables):
    """A variable that is None is left unset."""
    ours = {"DJANGO_SETTINGS_MODULE": "kinroll.settings", "KINROLL_DISCORD_URL": settings.DISCORD_URL}
    environment = {name: str(value) for name, value in (os.environ | ours | variables).items() if value is not None}
    command = [sys.executable, "-m", "kinroll", *map(str, args)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
