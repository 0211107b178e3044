"""Measure every speed and quality target, and fail if one is missed.

    python scripts/benchmark/run.py ASSETS --seed 2027

ASSETS holds ycb/, hdri/ and materials/. Run it on a quiet machine; on two cores it takes about an hour.
`--only` picks parts; `consumers` needs `default`. The scenes and pictures stay in a new folder under `--out`.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from typing import Annotated

import typer
from against_plain import against_plain
from consumers import consumers
from default_scenes import crowds, default_scenes
from fidelity import fidelity
from measure import Figure, command

from mixcount_gen.core.pool import allotted_cpus
from mixcount_gen.rendering.blender.runtime import blender_version


def main(
    assets: Path,
    seed: int = 0,
    only: Annotated[list[str] | None, typer.Option()] = None,
    window: Annotated[int, typer.Option(min=64, max=1024, help="Pixels a side on which SSIM is measured.")] = 320,
    out: Path = Path("out/benchmark"),
) -> None:
    out.mkdir(parents=True, exist_ok=True)
    assets, out = assets.absolute(), Path(mkdtemp(dir=out)).absolute()
    parts = {
        "help": lambda: [Figure("--help, seconds", median(command("--help").seconds for _ in range(5)), maximum=0.4)],
        "default": lambda: default_scenes(out, seed),
        "crowds": lambda: crowds(out, seed),
        "consumers": lambda: consumers(out / "default", out),
        "fidelity": lambda: fidelity(assets, out, seed, window),
        "plain": lambda: against_plain(assets, out),
    }
    if unknown := set(only or ()) - parts.keys():
        raise typer.BadParameter(f"{', '.join(unknown)}: the parts are {', '.join(parts)}", param_hint="--only")
    print(f"bpy {blender_version()} on {allotted_cpus()} CPUs, seed {seed}, in {out}")
    met = []
    for name in (name for name in parts if name in (only or parts)):
        for figure in parts[name]():
            print(figure, flush=True)
            met.append(figure.is_met)
    sys.exit(not all(met))


if __name__ == "__main__":
    typer.run(main)
