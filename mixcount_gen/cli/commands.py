"""The commands that make and check a dataset."""

import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from mixcount_gen.core.errors import BadInput, MixCountError, suggest

app = typer.Typer(
    help="Generate exactly labelled object-counting datasets with Blender.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

CacheOption = Annotated[
    Path | None,
    typer.Option(help="The folder for prepared assets. Default: $MIXCOUNT_CACHE or your user cache folder."),
]
ConfigArgument = Annotated[str | None, typer.Argument(help="A YAML file or a preset's name.")]
DatasetArgument = Annotated[Path, typer.Argument(metavar="DIR", help="The dataset's folder.")]
OutOption = Annotated[Path, typer.Option(help="A new or empty folder, or a dataset to resume or extend.")]
ScenesOption = Annotated[int | None, typer.Option(help="How many scenes the dataset should hold.")]
SeedOption = Annotated[int | None, typer.Option(help="The random seed. The same seed gives the same scenes.")]
SettingsOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Override a setting, such as objects.count=50. Repeatable."),
]
RecipeOption = Annotated[
    str | None, typer.Option(metavar="FILE.py:FUNCTION", help="A Python function that chooses what each scene holds.")
]
ShardOption = Annotated[
    str | None, typer.Option(metavar="I/N", help="Make only every Nth scene, starting at scene I (from 0).")
]
WorkersOption = Annotated[
    int | None,
    typer.Option(help="Worker processes; 0 renders in the main process. Default: as many as the hardware allows."),
]
TimeoutOption = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", help="The time limit for one scene. Default: chosen from the scene's size."),
]
DryRunOption = Annotated[
    bool, typer.Option("--dry-run", help="Estimate time and disk use from a few trial scenes. Writes no dataset.")
]
_MAX_PROBLEMS_SHOWN = 50


@app.command()
def generate(
    out: OutOption,
    config: ConfigArgument = None,
    scenes: ScenesOption = None,
    seed: SeedOption = None,
    settings: SettingsOption = None,
    recipe: RecipeOption = None,
    cache: CacheOption = None,
    shard: ShardOption = None,
    workers: WorkersOption = None,
    timeout: TimeoutOption = None,
    dry_run: DryRunOption = False,
) -> None:
    """Render a dataset, or resume one, and write a contact sheet of its first scenes."""
    from mixcount_gen import load_config
    from mixcount_gen.run.estimate import estimate
    from mixcount_gen.run.generate import draw_sheet, generate

    loaded = load_config(config, settings or ())
    options: dict[str, Any] = {"recipe": recipe, "cache": cache, "shard": shard, "workers": workers, "timeout": timeout}
    options |= {"scenes": scenes, "seed": seed}
    if dry_run:
        print(estimate(loaded, out, **options))
        return
    dataset = generate(loaded, out, **options)
    missing = f" Missing: {len(dataset.missing):,}." if dataset.missing else ""
    sheet = f" The contact sheet:\n{path}" if (path := draw_sheet(dataset)) else ""
    print(f"Scenes in {dataset.root}: {len(dataset):,}.{missing}{sheet}")


@app.command()
def validate(folder: DatasetArgument) -> None:
    """Check a dataset's labels by computing them again from its label maps."""
    from mixcount_gen import Dataset, validate

    problems, scenes = validate(folder, progress=True), len(dataset := Dataset(folder))
    for problem in problems[:_MAX_PROBLEMS_SHOWN]:
        print(problem)
    if problems:
        raise MixCountError(f"{len({problem.index for problem in problems}):,} of {scenes:,} scenes are invalid.")
    if not scenes:
        raise MixCountError(f"{folder} holds no scenes.")
    print(f"Every scene is valid: {scenes:,} checked.")
    if dataset.missing:
        print(f"The dataset is not complete. Missing: {len(dataset.missing):,}.")


@app.command()
def init(
    preset: Annotated[str, typer.Argument(help="The preset to copy. An unknown name lists them all.")] = "quickstart",
    out: Annotated[Path | None, typer.Option(help="The file to write. Default: PRESET.yaml.")] = None,
) -> None:
    """Copy a preset to a config file that you can edit."""
    from mixcount_gen.config import presets

    if (source := presets().get(preset.lower())) is None:
        raise BadInput(f"There is no preset called '{preset}'. {suggest(preset, presets())}")
    if (out := out or Path(source.name)).exists():
        raise BadInput(f"{out} exists, and is left alone. Name another file with --out.")
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(source.read_bytes())
    print(f"Wrote {out}. Next: mixcount-gen generate {shlex.quote(str(out))} --out out/{source.stem}")


@app.command()
def doctor(cache: CacheOption = None) -> None:
    """Report versions, devices and the cache, and whether Blender loads."""
    from mixcount_gen.run.doctor import findings

    for name, finding in findings(cache):
        print(f"{name:14}{finding}")
