"""The `export` command, which writes a dataset in a trainer's format."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from mixcount_gen.cli.commands import app
from mixcount_gen.exports.formats import FORMATS, formats_with

_FORMATS = f"{', '.join(FORMATS[:-1])} or {FORMATS[-1]}."


def _for(option: str, text: str) -> str:
    """Return the help of an option that only some formats have."""
    return f"For {' and '.join(formats_with(option))}: {text}"


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The dataset's folder.")],
    format_: Annotated[str, typer.Option("--format", metavar="NAME", help=_FORMATS)],
    out: Annotated[Path, typer.Option(help="A new or empty folder.")],
    split: Annotated[list[str] | None, typer.Option(help="train, val or test. Repeatable. Default: all.")] = None,
    text: Annotated[str, typer.Option(help="Which text names each class: short, concise or detailed.")] = "short",
    size: Annotated[str | None, typer.Option(metavar="HEIGHT|WIDTHxHEIGHT", help="Resize the images.")] = None,
    tag: Annotated[list[str] | None, typer.Option(help="Keep only scenes with this tag. Repeatable.")] = None,
    without_tag: Annotated[list[str] | None, typer.Option(help="Leave out scenes with this tag. Repeatable.")] = None,
    min_count: Annotated[
        int | None, typer.Option(help="Keep only scenes with at least this many counted objects.")
    ] = None,
    max_count: Annotated[
        int | None, typer.Option(help="Keep only scenes with at most this many counted objects.")
    ] = None,
    fully_counted: Annotated[
        bool, typer.Option("--fully-counted", help="Keep only scenes in which every visible target is counted.")
    ] = False,
    copy_images: Annotated[
        bool,
        typer.Option(
            "--copy-images/--link-images",
            help="Hard links save disk space, but editing a linked image changes the dataset.",
        ),
    ] = True,
    sigma: Annotated[
        str | None,
        typer.Option(help=_for("sigma", "the Gaussian's sigma in exported pixels, or adaptive. Default: 8.")),
    ] = None,
    points_only: Annotated[
        bool, typer.Option("--points-only", help=_for("points_only", "leave out the density maps."))
    ] = False,
    segment: Annotated[
        bool, typer.Option("--segment", help=_for("segment", "write outlines instead of boxes."))
    ] = False,
    maps: Annotated[bool, typer.Option("--maps", help=_for("maps", "add instance ids, depth and normals."))] = False,
    shard_scenes: Annotated[
        int | None, typer.Option(help=_for("shard_scenes", "scenes per shard. Default: 500."))
    ] = None,
    workers: Annotated[int | None, typer.Option(help="Worker processes. Default: one per CPU.")] = None,
) -> None:
    """Convert a dataset to a format that training code reads."""
    from mixcount_gen.exports import export

    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that the unfinished folder is removed
    filters = {"split": split, "tag": tag, "without_tag": without_tag, "min_count": min_count, "max_count": max_count}
    format_options = {
        "sigma": sigma,
        "points_only": points_only,
        "segment": segment,
        "maps": maps,
        "shard_scenes": shard_scenes,
    }
    options = {"text": text, "size": size, "fully_counted": fully_counted, "copy_images": copy_images}
    print(export(folder, format_, out, workers=workers, progress=True, **filters, **format_options, **options))
