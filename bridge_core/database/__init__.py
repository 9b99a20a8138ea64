"""The user's file: opening, schema, keys, cell values and guarded execution."""

from bridge_core.database.database import Database
from bridge_core.database.result import Result

__all__ = ["Database", "Result"]
