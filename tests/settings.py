import atexit
import os
import shutil
import tempfile

os.environ["KINROLL_DATA_DIR"] = tempfile.mkdtemp(prefix="kinroll-tests-")
for name in (
    "KINROLL_URL",
    "KINROLL_SMTP_URL",
    "KINROLL_SIGN_UP",
    "KINROLL_DISCORD_CLIENT_ID",
    "KINROLL_DISCORD_CLIENT_SECRET",
):
    os.environ.pop(name, None)
atexit.register(shutil.rmtree, os.environ["KINROLL_DATA_DIR"], ignore_errors=True)

from kinroll.settings import *  # noqa: E402, F403
from kinroll.settings import DATA_DIR, DATABASES, RATES, STATIC_ROOT, STORAGES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
RATES = dict.fromkeys(RATES, 1_000)
# Nothing listens there. A test that talks to Discord starts a mock.
DISCORD_URL = "http://127.0.0.1:9"
# No test depends on how fast its machine is.
SECONDS_OF_WORK_IN_A_REQUEST = float("inf")
STATIC_ROOT.mkdir()
WHITENOISE_AUTOREFRESH = True

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads have connections of their own, as they do when serving.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA synchronous=OFF; PRAGMA temp_store=MEMORY"
