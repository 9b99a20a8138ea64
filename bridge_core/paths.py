"""The folders that ship beside the code. A wheel holds them inside the package, and a clone next to it."""

from pathlib import Path

PACKAGE = Path(__file__).parent
ROOT = PACKAGE if (PACKAGE / "checkpoints").is_dir() else PACKAGE.parent

CHECKPOINT = ROOT / "checkpoints" / "default"
SAMPLES = ROOT / "sample_dbs"
DEMO = ROOT / "demo"
