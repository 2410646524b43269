"""How static files are stored."""

from whitenoise.storage import CompressedManifestStaticFilesStorage

_IMPORT = (r"""(?P<matched>(?P<keyword>from|import) "(?P<url>\.[^"]+\.js)")""", '%(keyword)s "%(url)s"')


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashes the names that our scripts import too, so that browsers keep them and never mix two releases.

    Django's own switch for this applies to every script, and fails on one that django-htmx ships.
    """

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("js/*.js", (_IMPORT,)))
    # A pass for each level of imports.
    max_post_process_passes = 10
