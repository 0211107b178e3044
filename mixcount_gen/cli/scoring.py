"""The commands that score predictions and show a dataset."""

import json
from pathlib import Path
from typing import Annotated

import typer

from mixcount_gen.cli.commands import app
from mixcount_gen.core.errors import BadInput

TypeOption = Annotated[
    list[str] | None, typer.Option("--type", help="Score only queries of this type, such as class. Repeatable.")
]
ExemplarsOption = Annotated[int, typer.Option(help="Score only queries that have at least this many exemplar boxes.")]
RadiusOption = Annotated[
    float | None,
    typer.Option(
        help="A predicted point is correct within this many pixels of an object's point. Default: inside its box."
    ),
]


@app.command()
def evaluate(
    truth: Annotated[
        Path,
        typer.Argument(
            metavar="DIR",
            help="The ground truth: a dataset, or a file or folder of COCO, YOLO, VOC, CVAT, labelme, "
            "FSC-147, PairTally or counts.",
        ),
    ],
    predictions: Annotated[
        Path | None,
        typer.Argument(metavar="PREDICTIONS", help="A JSON Lines or CSV file with a count, points or boxes per query."),
    ] = None,
    split: Annotated[
        list[str] | None, typer.Option(help="train, val or test. Default: the splits that have predictions.")
    ] = None,
    types: TypeOption = None,
    exemplars: ExemplarsOption = 0,
    radius: RadiusOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of the table.")] = False,
    listing: Annotated[
        Path | None,
        typer.Option("--write-queries", metavar="FILE", help="Write the queries to answer, as .jsonl or .csv."),
    ] = None,
    images: Annotated[
        Path | None, typer.Option(help="The photographs' folder. Default: beside their ground truth.")
    ] = None,
) -> None:
    """Score predicted counts, points or boxes, or list the queries to answer."""
    if (predictions is None) == (listing is None):
        raise BadInput("Name either a file of predictions to score, or --write-queries FILE for the list to answer.")
    from mixcount_gen.evaluation import evaluate, read_queries, write_queries

    if listing:
        queries = read_queries(truth, split=split, types=types, exemplars=exemplars, images=images, progress=True)
        print(f"Queries in {listing}: {write_queries(queries, listing, exemplars):,}.")
        if missing := next((query.image for query in queries if not query.image.is_file()), None):
            typer.echo(f"{missing} is not there. Name the photographs' folder with --images.", err=True)
    elif predictions:
        scores = evaluate(
            truth,
            predictions,
            split=split,
            types=types,
            exemplars=exemplars,
            radius=radius,
            images=images,
            progress=True,
        )
        print(json.dumps(scores.as_dict(), indent=1) if as_json else scores)


@app.command()
def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The dataset's folder.")],
    out: Annotated[Path | None, typer.Option(help="The report's folder. Default: DIR/report.")] = None,
    scenes: Annotated[int, typer.Option(help="How many scenes the gallery holds at most.")] = 200,
    split: Annotated[str | None, typer.Option(help="Report on train, val or test alone.")] = None,
    predictions: Annotated[
        Path | None, typer.Option(help="Predictions, as for `evaluate`. The gallery then shows the worst errors first.")
    ] = None,
    types: TypeOption = None,
    exemplars: ExemplarsOption = 0,
    radius: RadiusOption = None,
) -> None:
    """Write an HTML report of statistics, with a gallery and a view of each scene's labels."""
    from mixcount_gen.report import write_report

    page = write_report(
        folder,
        out,
        scenes=scenes,
        split=split,
        predictions=predictions,
        types=types,
        exemplars=exemplars,
        radius=radius,
        progress=True,
    )
    print(f"Open this in a browser, or send its whole folder:\n{page}")
