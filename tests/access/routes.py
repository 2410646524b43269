"""Every route, and who is let in to it. Whoever is let in may still be refused what they post."""

from django.urls import URLResolver, get_resolver

from .roles import ANYONE, GM, GMS, INSIDERS, MEMBERS, OUTSIDER, PLAYER, USERS

READERS = {
    # The site
    "healthz": ANYONE,
    "home": ANYONE,
    "schema": ANYONE,
    "game-schema": ANYONE,
    "guide": ANYONE,
    "game-page": ANYONE,
    "read-news": USERS,
    # Accounts
    "account_signup": ANYONE,
    "account_login": ANYONE,
    "account_logout": ANYONE,
    "account_inactive": ANYONE,
    "discord-stranger": ANYONE,
    "forgotten-password": ANYONE,
    "account": USERS,
    "confirm-email": USERS,
    "account_change_password": USERS,
    "close-account": USERS,
    "account_set_password": USERS,
    "link-discord": USERS,
    "discord_login": ANYONE,
    "discord_callback": ANYONE,
    "keep-place": USERS,
    "site-admin": {OUTSIDER},
    # Open to whoever has the link
    "password_reset_confirm": ANYONE,
    "claim-admin": ANYONE,
    "join": ANYONE,
    "guest": ANYONE,
    "move-guest": ANYONE,
    "shared": ANYONE,
    "calendar": ANYONE,
    "shared-portrait": ANYONE,
    "shared-why": ANYONE,
    # A campaign's setup
    "new-campaign": USERS,
    "campaign-details": GMS,
    "schedule": MEMBERS,
    "reply": MEMBERS,
    "change-night": GMS,
    "invite": GMS,
    "connections": MEMBERS,
    "discord": GMS,
    # Its rules
    "house-rules": MEMBERS,
    "table": MEMBERS,
    "export-table": MEMBERS,
    "edit-table": GMS,
    "import-table": GMS,
    "reset-table": GMS,
    "new-roll-table": GMS,
    "roll-table": GMS,
    "adopt-updates": GMS,
    "copy-rules": GMS,
    "additions": GMS,
    "edit-game": GMS,
    "edit-sheet": GMS,
    "play-trial": GMS,
    "download-game": GMS,
    "odds": GMS,
    "preview-rules": GMS,
    "move": GMS,
    "move-all": GMS,
    # The party
    "party": MEMBERS,
    "party-poll": MEMBERS,
    "stream": MEMBERS,
    "suggest-ties": MEMBERS,
    "ties": INSIDERS,
    # Building
    "begin": MEMBERS,
    "build": INSIDERS,
    "copy": INSIDERS,
    "step": INSIDERS,
    "finish": INSIDERS,
    "submit": INSIDERS,
    "withdraw": {PLAYER},
    "start-over": {PLAYER},
    # The sheet
    "character": MEMBERS,
    "why": MEMBERS,
    "dice-log": INSIDERS,
    "comment": INSIDERS,
    # Printing, sharing and importing
    "share": MEMBERS,
    "pdf": MEMBERS,
    "party-pdf": MEMBERS,
    "blank-pdf": MEMBERS,
    "family-chart": MEMBERS,
    "summary-pdf": GMS,
    "portrait": MEMBERS,
    "import": MEMBERS,
    "character-file": INSIDERS,
    # Review
    "review": GMS,
    "verdict": GMS,
    "reroll": GMS,
    "reopen": GMS,
    "rule": GMS,
    "claim": GMS,
    "reveal": GMS,
    "reveal-all": GMS,
    # The desk
    "members": MEMBERS,
    "desk": GMS,
    "activity": GMS,
    "npcs": GMS,
    "guests": GMS,
    "ready-made-pdf": GMS,
    "take-ready-made": MEMBERS,
    "tools": GMS,
    "place": GMS,
    "ask-for-seat": MEMBERS,
    # A job is its own member's, and these are the GM's
    "job": {GM},
    # Play
    "log": MEMBERS,
    "entry": GMS,
    "undo": MEMBERS,
    "act": INSIDERS,
    "act-for-party": GMS,
    "night": GMS,
    "character-log": INSIDERS,
    # The live screens
    "sheet-poll": INSIDERS,
    "tap": MEMBERS,
    "take-back": MEMBERS,
    "kept-dice": MEMBERS,
    "pin": INSIDERS,
    "thing": INSIDERS,
    "hoard-thing": INSIDERS,
    "list": INSIDERS,
    "list-entry": INSIDERS,
    "change": INSIDERS,
    "screen": GMS,
    "table-row": GMS,
    "act-for-other": GMS,
    "preview-foes": GMS,
    "call": GMS,
    # The journal. The page that is tried is the party's
    "journal": MEMBERS,
    "search": MEMBERS,
    "suggest-pages": MEMBERS,
    "page-named": MEMBERS,
    "night-page": MEMBERS,
    "new-page": MEMBERS,
    "page": MEMBERS,
    "edit-page": MEMBERS,
    "page-history": MEMBERS,
    "change-page": MEMBERS,
    "page-pictures": MEMBERS,
    "picture": MEMBERS,
    "show-page": GMS,
    "show-picture": GMS,
    "shown": MEMBERS,
    "journal-files": MEMBERS,
    "journal-download": MEMBERS,
    "journal-upload": GMS,
    "line": MEMBERS,
    "character-page": MEMBERS,
    # The family
    "family": MEMBERS,
    "whole-tree": MEMBERS,
    "person": MEMBERS,
    "edit-person": MEMBERS,
    "add-relative": MEMBERS,
    "bond": MEMBERS,
    "tree-pdf": MEMBERS,
    "gedcom": MEMBERS,
    "year": MEMBERS,
    "undo-year": GMS,
    "year-task": INSIDERS,
    "heirs": INSIDERS,
    "character-family": MEMBERS,
    "chronicle": MEMBERS,
    "chronicle-pdf": MEMBERS,
    # Encounters
    "new-encounter": GMS,
    "encounter": GMS,
    "run-encounter": GMS,
    "combatant": GMS,
    "turn": MEMBERS,
}
POSTERS = READERS | {"house-rules": GMS, "share": INSIDERS, "journal-files": GMS, "year": GMS}


def _parameters_by_route(patterns, inherited=()):
    for pattern in patterns:
        parameters = (*inherited, *pattern.pattern.regex.groupindex)
        if getattr(pattern, "namespace", "") == "api":
            # It goes by tokens, and has test_api.py.
            continue
        if isinstance(pattern, URLResolver):
            yield from _parameters_by_route(pattern.url_patterns, parameters)
        else:
            yield pattern.name, parameters


# The names of the parameters of each route that the site really has.
PARAMETERS = dict(_parameters_by_route(get_resolver().url_patterns))
