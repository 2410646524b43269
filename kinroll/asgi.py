"""The application that an ASGI server runs."""

import os

from django.core.asgi import get_asgi_application

from .serving.gate import Gate

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kinroll.settings")
application = Gate(get_asgi_application())
