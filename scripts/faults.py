"""Kill a run's workers and its parent at random moments, and compare the resumed dataset with an undisturbed one.

    python scripts/faults.py [CONFIG] --kills 50 --seed 0

A dataset that is finished before the kills are used up is compared, and begun again.
"""

import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from glob import glob
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import psutil
import typer

from mixcount_gen.core.files import digest

SMALL_SCENES = str(Path(__file__).with_name("small_scenes.yaml"))
MOMENTS = ("early", "rendering", "writing")


class Run:
    def __init__(self, command: list[str], out: Path) -> None:
        self.out = out
        self.parent = psutil.Popen([*command, "--out", out], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)

    @property
    def is_over(self) -> bool:
        return self.parent.poll() is not None

    def wait_for(self, moment: str, rng: np.random.Generator) -> None:
        if moment == "writing":
            self.wait_for_new(".work/*/image.*")
            return
        if moment == "rendering":
            self.wait_for_new("scenes/*/*")
        time.sleep(rng.uniform(0, 2 if moment == "early" else 0.5))

    def wait_for_new(self, pattern: str) -> None:
        before = self.matches(pattern)
        while not self.is_over and self.matches(pattern) <= before:
            time.sleep(0.003)

    def matches(self, pattern: str) -> set[str]:
        """Return the paths that match. It avoids `Path.glob`, which on Python 3.11 raises if a folder vanishes."""
        return set(glob(pattern, root_dir=self.out))  # noqa: PTH207

    def kill(self, victim: str, rng: np.random.Generator) -> bool:
        """Kill the parent or a random worker, and return whether there was one to kill."""
        with suppress(psutil.NoSuchProcess):
            workers = self.parent.children(recursive=True)
            if victim == "parent" and not self.is_over:
                self.parent.kill()
                self.parent.communicate(timeout=30)  # ends only once no worker holds the pipe
                return True
            if workers:
                workers[rng.integers(len(workers))].kill()
                return True
        return False

    def finish(self) -> bool:
        """Wait for the run, and return whether the dataset is complete.

        A scene whose worker was killed on every try is left for the next run.
        """
        errors = self.parent.communicate()[1].decode()
        if self.parent.returncode and "Its worker was killed" not in errors:
            sys.exit(f"The run ended with status {self.parent.returncode}:\n{errors}")
        return not self.parent.returncode


def main(
    config: Annotated[str, typer.Argument()] = SMALL_SCENES,
    kills: int = 50,
    scenes: int = 40,
    workers: int = 2,
    seed: int = 0,
) -> None:
    generate = [sys.executable, "-m", "mixcount_gen", "generate", config, f"--scenes={scenes}"]
    rng, kills_made, compared = np.random.default_rng(seed), Counter[str](), 0
    with TemporaryDirectory() as folder:
        undisturbed, out = Path(folder, "undisturbed"), Path(folder, "disturbed")
        Run([*generate, "--workers=1"], undisturbed).finish()
        expected = fingerprints(undisturbed)
        while kills_made.total() < kills:
            while not run_with_kills(Run([*generate, f"--workers={workers}"], out), rng, kills_made, kills):
                pass
            if differing := sorted({name for name, _ in expected.items() ^ fingerprints(out).items()}):
                sys.exit(f"After {kills_made.total()} kills, these files differ: {', '.join(differing)}")
            compared += 1
            shutil.rmtree(out)
    for kind, count in sorted(kills_made.items()):
        print(f"{count:4}  {kind}")
    print(f"Kills: {kills_made.total()}. Datasets: {compared}, each identical in all {len(expected)} files.")


def run_with_kills(run: Run, rng: np.random.Generator, kills_made: Counter[str], kills: int) -> bool:
    """Kill processes until the parent is dead or done, and return whether the dataset is complete."""
    while kills_made.total() < kills and not run.is_over:
        moment, victim = rng.choice(MOMENTS), rng.choice(["worker", "parent"])
        run.wait_for(moment, rng)
        if run.kill(victim, rng):
            kills_made[f"{victim}, {moment}"] += 1
            if victim == "parent":
                return False
    return run.finish()


def fingerprints(root: Path) -> dict[str, str]:
    """Return a digest of every file but the run records, including whatever was left in `.work` or `failures`."""
    files = (path for path in root.rglob("*") if path.is_file() and path.parent != root / "runs")
    return {str(path.relative_to(root)): digest(path) for path in files}


if __name__ == "__main__":
    typer.run(main)
