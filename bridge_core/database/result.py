"""The rows that a query returned, and their forms for analysis, display and download."""

from __future__ import annotations

import csv
import io
import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

MAX_SHOWN_CHARACTERS = 500
FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")
NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")


@dataclass
class Result:
    columns: list[str]
    rows: list[tuple]
    truncated: bool = False  # the query had more rows than these

    @cached_property
    def frame(self) -> pd.DataFrame:
        """The cells as they are stored."""
        import pandas as pd

        return pd.DataFrame(self.rows, columns=self.columns)

    def display_frame(self) -> pd.DataFrame:
        """A frame that any table widget can draw: distinct column names, one type a column, short cells."""
        import pandas as pd

        shown: dict[str, pd.api.extensions.ExtensionArray] = {}
        for position, name in enumerate(self.columns):
            cells = [row[position] for row in self.rows]
            if any(isinstance(cell, str | bytes) for cell in cells):
                cells = [None if cell is None else display_cell(cell) for cell in cells]
            label, copies = name, 1
            while label in shown:
                copies += 1
                label = f"{name} ({copies})"
            shown[label] = pd.array(cells)  # nullable types, so that a NULL does not turn 7 into 7.0
        return pd.DataFrame(shown)

    def to_csv(self) -> str:
        """CSV in which no cell is a formula to a spreadsheet. BLOBs are written in hexadecimal."""
        text = io.StringIO()
        csv.writer(text).writerows(map(_csv_cell, row) for row in [self.columns, *self.rows])
        return text.getvalue()


def display_cell(cell: object) -> str:
    """One cell as short text."""
    if isinstance(cell, bytes):
        return f"<BLOB, {len(cell):,} bytes>"
    text = "NULL" if cell is None else str(cell)
    return text if len(text) <= MAX_SHOWN_CHARACTERS else text[:MAX_SHOWN_CHARACTERS] + "…"


def blob_hex(blob: bytes) -> str:
    """A BLOB for formats that hold only text."""
    return f"0x{blob.hex()}"


def _csv_cell(cell: object) -> object:
    if isinstance(cell, bytes):
        return blob_hex(cell)
    if isinstance(cell, str) and FORMULA.match(cell) and not NEGATIVE_NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell
