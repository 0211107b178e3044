"""Time one scene of each kind, through the command line and through Python.

    python scripts/benchmark/features.py ASSETS --seed 2027

The command runs first, in new processes and with the scene's classes still to build, unless an earlier row has used
them. Python then makes the same scene in this process, as a worker does well into a run.
"""

import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from default_scenes import generated
from measure import command

from mixcount_gen import generate, load_config
from mixcount_gen.compose.layouts import LAYOUTS
from mixcount_gen.config import presets
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.records import read_runs


def cases(assets: Path) -> dict[str, tuple[str | None, dict[str, object]]]:
    """Return the preset and the settings of each row, by its name."""
    scans = {f"assets.{kind}": str(assets / name) for kind, name in (("objects", "ycb"), ("hdris", "hdri"))}
    drafts = {"objects.count": 150, "render.quality": "draft"}
    return {
        "first image": (None, {}),
        **{name: (name, {}) for name in presets()},
        **{name: (None, {"layout": name, **drafts}) for name in LAYOUTS},
        "heap": (None, {"layout": "heap", "visibility.policy": "natural", **drafts}),
        **{f"{count} objects": (None, {"objects.count": count}) for count in (10, 5000)},
        **{f"{side} pixels": (None, {"image.width": side, "image.height": side}) for side in (256, 512, 2048)},
        "glass": (None, {"classes.include": "marble", "objects.count": 100}),
        "metal": (None, {"classes.include": ["nut", "washer"], "objects.count": 100}),
        "own scans": (None, scans),
    }


def main(assets: Path, seed: int = 0, only: Annotated[list[str] | None, typer.Option()] = None) -> None:
    with TemporaryDirectory() as folder:
        cache = Path(folder, "cache")
        for arguments in (["--help"], ["doctor"], ["assets", "list"]):
            print(f"{' '.join(arguments):14}{command(*arguments).seconds:9.2f}")
        print(f"{'seconds':14}{'command':>9}{'peak GB':>9}{'Python':>9}{'render':>9}{'compose':>9}{'objects':>9}")
        for number, (name, (preset, settings)) in enumerate(cases(assets.absolute()).items()):
            if only and name not in only:
                continue
            settings = {"seed": seed + number, "scenes": 1, "render.device": "cpu", **settings}
            options = [word for key, value in settings.items() for word in ("--set", f"{key}={json.dumps(value)}")]
            cost, _ = generated(Path(folder, name), *filter(None, [preset]), "--cache", cache, *options)
            start, out = time.perf_counter(), Path(folder, f"{name} again")
            (sample,) = generate(load_config(preset, settings), out, cache=cache, workers=0, progress=False)
            seconds, (run,) = time.perf_counter() - start, read_runs(DatasetPaths(out))
            print(
                f"{name:14}{cost.seconds:9.1f}{cost.megabytes / 1e3:9.1f}{seconds:9.1f}"
                f"{run.seconds['render']:9.1f}{run.seconds['compose']:9.1f}{sample.count:9}",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
