"""The commands of the reference counters."""

import os
from pathlib import Path
from typing import Annotated

import typer

from mixcount_gen.cli.commands import DatasetArgument, app
from mixcount_gen.core.errors import BadInput

baseline = typer.Typer(help="Train and run small reference counters. They need PyTorch.", no_args_is_help=True)
app.add_typer(baseline, name="baseline")


@baseline.command()
def train(
    counter: Annotated[str, typer.Argument(metavar="COUNTER", help="linear, multiclass or prompted.")],
    dataset: DatasetArgument,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new file, such as counter.safetensors.")],
    steps: Annotated[int, typer.Option(help="Each learns from 8 crops.")] = 1000,
    seed: Annotated[int, typer.Option(help="For the first weights and the order of crops.")] = 0,
    scenes: Annotated[int, typer.Option(help="The most scenes of the train split to use.")] = 500,
    size: Annotated[
        int | None, typer.Option(help="The longer side that images are resized to. Default: theirs, at most 384.")
    ] = None,
    pooled: Annotated[bool, typer.Option("--pooled", help="A density counter takes all classes for one.")] = False,
    auxiliary: Annotated[bool, typer.Option(help="The segmentation head, or the contrastive loss.")] = True,
    backbone: Annotated[str, typer.Option(help="A convolutional network in timm.")] = "resnet18.a1_in1k",
    pretrained: Annotated[bool, typer.Option(help="Download the backbone's weights.")] = True,
    cache: Annotated[Path | None, typer.Option(help="Where features are kept. Default: your cache folder.")] = None,
) -> None:
    """Train a counter on a dataset's train split, and choose its thresholds on the val split."""
    from mixcount_gen.baselines import train

    train(
        counter,
        dataset,
        out,
        steps=steps,
        seed=seed,
        scenes=scenes,
        size=size,
        pooled=pooled,
        auxiliary=auxiliary,
        backbone=backbone,
        pretrained=pretrained,
        cache=cache,
    )
    print(f"The counter is in {out}.")


@baseline.command()
def predict(
    checkpoint: Annotated[Path, typer.Argument(metavar="COUNTER_FILE", help="What train wrote.")],
    source: Annotated[
        Path,
        typer.Argument(metavar="DIR", help="A dataset or real ground truth; with --text, a folder of photographs."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new .jsonl or .csv file, for evaluate.")],
    texts: Annotated[
        list[str] | None, typer.Option("--text", help="What to count in each photograph. Repeatable.")
    ] = None,
    split: Annotated[list[str] | None, typer.Option(help="train, val or test. Default: all.")] = None,
    types: Annotated[
        list[str] | None, typer.Option("--type", help="Answer queries of this type. Repeatable. Default: class.")
    ] = None,
    exemplars: Annotated[int, typer.Option(help="Prompt by so many of the ground truth's boxes, not by text.")] = 0,
    object_size: Annotated[
        float | None,
        typer.Option(metavar="PIXELS", help="An object's length, to resize images by. Default: resize as in training."),
    ] = None,
) -> None:
    """Count in a dataset or in photographs, and write what evaluate reads."""
    if os.path.lexists(out):
        raise BadInput(f"{out} exists, and is left alone. Name another file.")
    from mixcount_gen.baselines import predict
    from mixcount_gen.evaluation import write_predictions

    predictions = predict(
        checkpoint, source, texts=texts or (), split=split, types=types, exemplars=exemplars, object_size=object_size
    )
    write_predictions(predictions, out)
    print(f"Predictions in {out}: {len(predictions):,}.")
