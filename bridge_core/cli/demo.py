"""The command that starts the app."""

import os
import socket
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bridge_core.errors import BridgeError
from bridge_core.paths import DEMO


def demo(
    db: Annotated[Path | None, Argument(help="A SQLite file to open, beside the samples.")] = None,
    port: Annotated[
        int | None, Option(min=1, max=65535, help="Default: the first free one from 8501.")
    ] = None,
    network: Annotated[
        bool, Option("--network", help="Serve the local network too. Anyone on it can then read DB.")
    ] = False,
    checkpoint: Annotated[Path | None, Option(help="A checkpoint folder. Default: the shipped one.")] = None,
) -> None:
    """Start the app."""
    from streamlit.web import cli

    from bridge_core.database import Database

    if db:
        Database.open(db).close()  # a bad file is refused here, in the terminal
        os.environ["BRIDGE_DEMO_DB"] = str(db.resolve())
    if checkpoint:
        if not checkpoint.is_dir():
            raise BridgeError(f"There is no checkpoint folder at {checkpoint}.")
        os.environ["BRIDGE_DEMO_CHECKPOINT"] = str(checkpoint.resolve())
    # The defaults are in demo/.streamlit/config.toml, where `streamlit run` finds them too.
    flags = [f"--server.port={port}"] if port else []
    if network:
        # Given no name for this machine, Streamlit would ask a server on the internet for its address.
        flags += [
            "--server.address=0.0.0.0",
            "--server.allowedHosts=*",
            f"--browser.serverAddress={socket.gethostname()}",
        ]
    cli.main(["run", str(DEMO / "app.py"), *flags], prog_name="streamlit")
