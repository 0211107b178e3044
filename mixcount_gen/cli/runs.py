"""The commands for large runs."""

from typing import Annotated, Any

import typer

from mixcount_gen.cli.commands import (
    CacheOption,
    ConfigArgument,
    DatasetArgument,
    DryRunOption,
    OutOption,
    RecipeOption,
    ScenesOption,
    SeedOption,
    SettingsOption,
    ShardOption,
    TimeoutOption,
    WorkersOption,
    app,
)


@app.command()
def submit(
    out: OutOption,
    tasks: Annotated[int, typer.Option(help="How many Slurm tasks to divide the scenes among.")],
    config: ConfigArgument = None,
    partition: Annotated[str | None, typer.Option(help="The Slurm partition. Default: the cluster's.")] = None,
    account: Annotated[str | None, typer.Option(help="The Slurm account to charge. Default: your own.")] = None,
    time: Annotated[
        str, typer.Option(help="Time limit per task, after which it is requeued: 90, 4:00:00, 4h or 2d.")
    ] = "4h",
    mem: Annotated[str | None, typer.Option(help="Memory per task, such as 8G. Default: the cluster's.")] = None,
    cpus: Annotated[int | None, typer.Option(help="CPUs per task. Default: 2, or 4 per GPU.")] = None,
    gpus: Annotated[int, typer.Option(help="GPUs per task.")] = 0,
    max_concurrent: Annotated[int | None, typer.Option(help="At most this many tasks run at once.")] = None,
    slurm: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION=VALUE", help="Any other sbatch option, such as qos=low. Repeatable."),
    ] = None,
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
    """Render a dataset, or resume one, with a Slurm job array."""
    from mixcount_gen import load_config
    from mixcount_gen.run.allocation import Allocation
    from mixcount_gen.run.estimate import estimate
    from mixcount_gen.run.slurm import submit

    assignments = (option.partition("=") for option in slurm or ())
    sbatch_options = {name: value or True for name, _, value in assignments}
    allocation = Allocation(tasks, partition, account, time, mem, cpus, gpus, max_concurrent, sbatch_options)
    options: dict[str, Any] = {"recipe": recipe, "cache": cache, "shard": shard, "workers": workers, "timeout": timeout}
    estimate_or_submit = estimate if dry_run else submit
    print(estimate_or_submit(load_config(config, settings or ()), out, allocation, scenes=scenes, seed=seed, **options))


@app.command()
def status(
    folder: DatasetArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")] = False,
) -> None:
    """Show done, missing and failed scenes, the rate, the time left and the disk use."""
    from pydantic_core import to_json

    from mixcount_gen.run.status import status

    progress = status(folder)
    print(to_json(progress, indent=1).decode() if as_json else progress)
