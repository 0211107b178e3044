"""Where the tests find the checkout and their data."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
INPUTS = DATA / "inputs"
PRETEND_GPUS = ROOT / "tests" / "helpers" / "pretend_gpus"
SHARED = ROOT.parent / "shared"
