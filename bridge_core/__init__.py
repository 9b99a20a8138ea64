"""BRIDGE text-to-SQL: ask a SQLite file questions in English. Start reading at `bridge.py`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bridge_core.errors import BridgeError

if TYPE_CHECKING:
    from bridge_core.answer import Answer
    from bridge_core.bridge import Bridge, Options
    from bridge_core.database import Database

__all__ = ["Answer", "Bridge", "BridgeError", "Database", "Options"]
_MODULES = {"Answer": "answer", "Bridge": "bridge", "Options": "bridge", "Database": "database"}


def __getattr__(name: str) -> Any:
    """Import on first use: torch takes seconds, too long for `--help` or the app's first page."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
