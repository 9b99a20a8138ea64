"""`python -m bridge_core` is `bridge-sql`, for launchers such as torchrun."""

from bridge_core.cli import main

main()
