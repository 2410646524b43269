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
