"""Django's settings, from the host's, which docs/reference.md lists."""

import sys
from pathlib import Path
from typing import Any

from csp.constants import NONE, SELF
from django.utils.functional import lazy

from . import environment
from .addresses import database_settings, mail_settings, public_address
from .secret import stored_secret

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/, static/ and docs/ inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_folder()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
_GIVEN = environment.read(DATA_DIR)
_PUBLIC = public_address(_GIVEN.get("KINROLL_URL", ""))
PUBLIC_URL = _PUBLIC.url
# "open", "invited", or blank for a site that only its own network can join uninvited.
SIGN_UP = _GIVEN.get("KINROLL_SIGN_UP") or ("invited" if PUBLIC_URL else "")

DEBUG = False
# Lazy, so that commands which sign nothing write nothing.
SECRET_KEY = _GIVEN.get("KINROLL_SECRET_KEY") or lazy(stored_secret, str)(DATA_DIR)
# Without a public address, players may come by any name that this computer has on its network.
ALLOWED_HOSTS = [_PUBLIC.host, "localhost", "127.0.0.1", "[::1]"] if _PUBLIC.host else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
BEHIND_PROXY = _PUBLIC.is_https
if BEHIND_PROXY:
    SESSION_COOKIE_SECURE = True
    CSRF_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = _PUBLIC.host_and_port
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for HSTS's includeSubDomains and preload, which would force https on the host's other sites for a year.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    ALLAUTH_TRUSTED_PROXY_COUNT = 1

INSTALLED_APPS = [
    "kinroll",
    "accounts",
    "rulesets",
    "campaigns",
    "characters",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.discord",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "common.streaming.CompressUnlessLive",
    "csp.middleware.CSPMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "common.api_faults.in_json",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "common.middleware.LoginMiddleware",
    "accounts.guests.GuestMiddleware",
    "common.middleware.RefusalMiddleware",
]
if BEHIND_PROXY:
    MIDDLEWARE.insert(0, "common.proxy.trust_the_proxy")

ROOT_URLCONF = "kinroll.urls"
WSGI_APPLICATION = "kinroll.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "common.tags",
                "rulesets.sheet_tags",
                "campaigns.schedule.tags",
                "characters.core.tags",
                "characters.journal.tags",
                "characters.live.tags",
                "characters.moves.tags",
                "characters.sheet.tags",
            ],
        },
    }
]
FORM_RENDERER = "common.rendering.FormRenderer"

DATABASE_IS_NAMED = "DATABASE_URL" in _GIVEN
_database: dict[str, Any] = (
    database_settings(_GIVEN["DATABASE_URL"])
    if _GIVEN.get("DATABASE_URL")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "kinroll.sqlite3"}
)
if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["OPTIONS"] = {
        # A write takes the database's lock as it begins, which stands in for PostgreSQL's row lock.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA synchronous=FULL",
    }
else:
    _database.setdefault("OPTIONS", {}).setdefault("connect_timeout", 3)
# Each of the server's threads keeps its connection, and tries it at the start of a request.
DATABASES = {"default": _database | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# In the database, so that every worker counts against the same rate limits.
CACHES = {
    "default": {
        "BACKEND": "kinroll.health.Cache",
        "LOCATION": "cache",
        # Past MAX_ENTRIES, Django deletes what has expired, and then one in CULL_FREQUENCY of the rest. That must be
        # none, or a flood of new entries would wipe the counts of failed logins.
        "OPTIONS": {"MAX_ENTRIES": 20_000, "CULL_FREQUENCY": sys.maxsize},
    },
    # What `{% cache %}` uses. It is in memory, so that reading a page writes nothing to the database.
    "template_fragments": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100},
    },
}

TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}
# A request does long work itself for this many seconds, and leaves the rest to the worker.
SECONDS_OF_WORK_IN_A_REQUEST = 1.0

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "accounts.backends.AnyCaseBackend",
    # It checks no password, but sessions name it, and Django ends a session whose backend is not listed.
    "allauth.account.auth_backends.AuthenticationBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_FORMS = {"signup": "accounts.forms.SignupForm"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_RATE_LIMITS = {
    "login": None,
    # A try that the first rate refuses does not count against the second, so one player cannot lock out a shared
    # address.
    "login_failed": "10/5m/key,200/5m/ip",
    "signup": "60/m/ip,300/h/ip",
    "guest": "30/m/ip,200/h/ip",
    "reset_password": "20/h/ip",
    # Links that confirm a mail address, which is the key.
    "manage_email": "5/h/key,10/h/user,60/h/ip",
}
# How often a minute one user may do each costly thing.
RATES = {
    "test_mail": 3,
    "pdf": 20,
    "odds": 6,
    "import": 20,
    "npcs": 10,
    "rules": 30,
    "game": 100,
    "test_post": 5,
    "api": 300,
    "portrait": 10,
    "picture": 30,
    "journal": 20,
    "suggest": 30,
    "password": 5,
    # Anything that a guest sends.
    "guest": 120,
    # A visitor has no account, so this one is counted by address.
    "sample": 60,
}
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
# Games are weeks apart.
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60
CSRF_FAILURE_VIEW = "common.middleware.csrf_failure"

MAIL_IS_SET_UP = bool(_GIVEN.get("KINROLL_SMTP_URL"))
if MAIL_IS_SET_UP:
    globals().update(mail_settings(_GIVEN["KINROLL_SMTP_URL"]))
DEFAULT_FROM_EMAIL = _GIVEN.get("KINROLL_MAIL_FROM") or f"kinroll@{_PUBLIC.host or 'localhost'}"
EMAIL_TIMEOUT = 10

# Tests point it at a mock.
DISCORD_URL = (_GIVEN.get("KINROLL_DISCORD_URL") or "https://discord.com").rstrip("/")
_DISCORD_APP = {
    "client_id": _GIVEN.get("KINROLL_DISCORD_CLIENT_ID", ""),
    "secret": _GIVEN.get("KINROLL_DISCORD_CLIENT_SECRET", ""),
}
DISCORD_LOGIN = all(_DISCORD_APP.values())
SOCIALACCOUNT_ADAPTER = "accounts.discord.Adapter"
SOCIALACCOUNT_PROVIDERS = {
    "discord": {"provider_class": "accounts.discord.Provider", "SCOPE": ["identify"], "APPS": [_DISCORD_APP]}
}

# An overlay is a page on another site. The API takes no cookies, so such a page gets only what its token does.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_PRIVATE_NETWORK = True
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key"]
CORS_EXPOSE_HEADERS = ["retry-after"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # Pico draws its form controls with data: images.
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        # Browsers hold the redirect that answers a form to this too.
        "form-action": [SELF, DISCORD_URL] if DISCORD_LOGIN else [SELF],
        "frame-ancestors": [NONE],
    }
}
# Room for the largest table, pasted or edited in the page.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 30_000
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20
# A larger body waits on disk, so that many slow uploads take little memory.
FILE_UPLOAD_MAX_MEMORY_SIZE = 2**18

STATIC_URL = "static/"
STATIC_ROOT = DATA_DIR / "static"
DOCS_DIR = _ASSETS / "docs"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "kinroll.storage.StaticFiles"},
}

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        # It would log each address that it calls, and a webhook's is a secret.
        "httpx": {"level": "WARNING"},
    },
}
