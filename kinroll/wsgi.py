import gc
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kinroll.settings")
application = get_wsgi_application()

# A replay makes thousands of short-lived objects, which would set off a collection every few requests.
gc.freeze()
gc.set_threshold(20_000)
