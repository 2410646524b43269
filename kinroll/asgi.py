"""The application that an ASGI server runs."""

from . import wsgi

# The gate's imports need Django to have been set up, which the line above does.
from .serving.gate import Gate

application = Gate(wsgi.application)
