"""The databases on offer: the samples, which all visitors share, and an upload, which is one visitor's."""

import json
import os
import tempfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from bridge_core.database import Database
from bridge_core.database.catalog import Progress
from bridge_core.errors import BridgeError
from bridge_core.explain.suggestions import suggest_questions
from bridge_core.paths import SAMPLES


@dataclass(eq=False)
class Source:
    key: str  # no two sources have the same, whoever uploaded them
    title: str
    description: str
    path: Path
    written: list[str] = field(default_factory=list)  # a sample's example questions
    hard: dict[str, str] | None = None  # a question that is likely to defeat the model, with its right query
    folder: tempfile.TemporaryDirectory | None = None  # an upload's
    opened: Database | None = None

    def open(self, progress: Progress) -> None:
        db = Database.open(self.path, lambda done, label: progress(done / 4, label))
        db.prepare(lambda done, label: progress((1 + 3 * done) / 4, label))
        self.opened = db

    @property
    def db(self) -> Database:
        assert self.opened
        return self.opened

    @cached_property
    def examples(self) -> list[str]:
        return self.written or suggest_questions(self.db)

    def discard(self) -> None:
        if self.opened:
            self.opened.close()
        if self.folder:
            self.folder.cleanup()


@st.cache_resource(show_spinner=False)
def shared() -> list[Source]:
    """The file named on the command line, if any, then the samples."""
    sources = []
    if given := os.environ.get("BRIDGE_DEMO_DB"):
        sources.append(
            Source("given", Path(given).name, "The file that the app was started with.", Path(given))
        )
    for name, sample in json.loads((SAMPLES / "examples.json").read_text(encoding="utf-8")).items():
        questions = [example["question"] for example in sample["questions"]]
        path = SAMPLES / f"{name}.sqlite"
        sources.append(Source(name, sample["title"], sample["description"], path, questions, sample["hard"]))
    return sources


@st.cache_resource(
    scope="session",  # so that closing the page removes the copy
    max_entries=1,
    on_release=Source.discard,
    show_spinner=False,
    hash_funcs={UploadedFile: lambda file: file.file_id},
)
def uploaded(files: list[UploadedFile]) -> Source:
    """A private copy of an uploaded database, with its write-ahead log if that came too."""
    logs = [file for file in files if file.name.endswith("-wal")]
    databases = [file for file in files if not file.name.endswith(("-wal", "-shm"))] or files
    if len(databases) > 1 or len(logs) > 1:
        raise BridgeError(
            "Upload one database at a time, with its -wal file if it has one. Remove the others."
        )
    database = databases[0]
    if logs and logs[0].name not in (database.name, f"{database.name}-wal"):
        raise BridgeError(f"{logs[0].name} is not the log of {database.name}.")
    folder = tempfile.TemporaryDirectory(prefix="bridge-upload-")
    # The browser chose the name, so only its harmless characters reach the disk.
    name = "".join(c if c.isalnum() or c in "-. " else "_" for c in database.name[-50:]).strip(". ")
    path = Path(folder.name, name or "upload")
    path.write_bytes(database.getbuffer())
    for log in logs:
        Path(f"{path}-wal").write_bytes(log.getbuffer())
    key = " ".join(file.file_id for file in files)
    return Source(key, database.name, "Your upload. Only you can see it.", path, folder=folder)
