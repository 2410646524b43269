"""Keeps the names that earlier releases offered importable from their old modules, with a DeprecationWarning."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# For each old module: the names that it offered, and the module that now holds each.
MOVED: dict[str, dict[str, str]] = {
    "campaigns.writes": {
        "found_campaign": "campaigns.setup.writes",
        "join": "campaigns.setup.writes",
        "open_invite": "campaigns.setup.writes",
        "revoke_invite": "campaigns.setup.writes",
        "save_details": "campaigns.setup.writes",
        "set_archived": "campaigns.setup.writes",
    },
    "characters.writes": {},
    "characters.writes.acting": {
        "add_note": "characters.desk.tools.writes",
        "fix_texts": "characters.desk.tools.writes",
        "hand_over": "characters.desk.writes",
        "keep_seat": "characters.desk.writes",
        "make_exception": "characters.desk.tools.writes",
        "set_place": "characters.desk.writes",
        "withdraw_exception": "characters.desk.tools.writes",
    },
    "characters.writes.building": {
        "answer_step": "characters.building.writes",
    },
    "characters.writes.crews": {
        "edit_crew": "characters.crews.writes",
    },
    "characters.writes.generating": {
        "fill_in": "characters.building.generating",
        "finish_at_random": "characters.building.generating",
        "make_npcs": "characters.desk.npcs.writes",
    },
    "characters.writes.importing": {
        "import_character": "characters.exchange.importing",
        "judge_claim": "characters.review.claims",
    },
    "characters.writes.lifecycle": {
        "begin": "characters.building.attempts",
        "comment": "characters.sheet.writes",
        "start_over": "characters.building.attempts",
        "submit": "characters.building.attempts",
        "withdraw": "characters.building.attempts",
    },
    "characters.writes.members": {
        "change_member": "characters.desk.members.writes",
        "close_account": "characters.desk.members.writes",
    },
    "characters.writes.nights": {
        "cancel_night": "characters.play.nights",
        "mark_present": "characters.play.nights",
        "open_night": "characters.play.nights",
    },
    "characters.writes.party": {
        "answer_for_party": "characters.party.writes",
    },
    "characters.writes.play": {
        "decide": "characters.play.writes",
        "perform": "characters.play.writes",
        "undo": "characters.play.writes",
    },
    "characters.writes.review": {
        "approve": "characters.review.writes",
        "grant_reroll": "characters.review.writes",
        "reopen_choice": "characters.review.writes",
        "reveal": "characters.review.secrets",
        "reveal_all": "characters.review.secrets",
        "rule_on": "characters.review.writes",
        "send_back": "characters.review.writes",
    },
    "characters.writes.rules": {
        "adopt": "characters.desk.rules.writes",
        "move": "characters.desk.rules.writes",
        "move_all": "characters.desk.rules.writes",
    },
    "characters.writes.sharing": {
        "set_portrait": "characters.exchange.writes",
        "set_shared": "characters.exchange.writes",
    },
    "characters.writes.sheets": {
        "fresh": "characters.core.sheets",
    },
    "characters.writes.ties": {
        "accept": "characters.kin.writes",
        "end": "characters.kin.writes",
        "propose": "characters.kin.writes",
        "propose_all": "characters.kin.writes",
    },
    "rulesets.portraits": {
        "BadPicture": "rulesets.files.portraits",
        "from_base64": "rulesets.files.portraits",
    },
}


class _OldModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        homes = MOVED[self.__name__]
        if name == "__all__":
            return list(homes)
        if name not in homes:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        warnings.warn(f"{self.__name__}.{name} has moved to {homes[name]}.", DeprecationWarning, stacklevel=2)
        return getattr(import_module(homes[name]), name)


class _OldModuleFinder(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in MOVED:
            return None
        is_package = any(module.startswith(f"{name}.") for module in MOVED)
        return ModuleSpec(name, self, is_package=is_package)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """An old module has no code of its own."""


_FINDER = _OldModuleFinder()


def serve_old_names() -> None:
    """Make the old modules importable. Each package that had one calls this as it is imported."""
    # First in line, since an upgraded clone keeps an old package's __pycache__, which Python would take for it.
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
