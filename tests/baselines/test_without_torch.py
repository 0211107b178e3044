"""The base install needs no PyTorch, and says how to get the reference counters."""

import re
import subprocess
import sys
import tomllib

from helpers.paths import ROOT


def test_only_the_baselines_extra_asks_for_pytorch():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needs = {"base": project["dependencies"], **project["optional-dependencies"]}
    heavy = {name for name, requirements in needs.items() if re.search("torch|timm|baselines", " ".join(requirements))}
    assert heavy == {"baselines"}


def test_a_counter_without_pytorch_names_the_extra(tmp_path):
    code = "import sys; sys.modules['torch'] = None; from mixcount_gen.cli import main; main()"
    command = [sys.executable, "-c", code, "baseline", "train", "linear", tmp_path, "--out", tmp_path / "counter"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert ".[baselines]" in done.stderr
