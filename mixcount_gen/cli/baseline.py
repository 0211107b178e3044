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
    steps: Annotated[int, typer.Option(help="Training steps, of 8 crops each.")] = 1000,
    seed: Annotated[int, typer.Option(help="The random seed for the initial weights and the order of crops.")] = 0,
    scenes: Annotated[int, typer.Option(help="Use at most this many scenes of the train split.")] = 500,
    size: Annotated[
        int | None, typer.Option(help="Resize images to this longer side. Default: their own, up to 384 pixels.")
    ] = None,
    pooled: Annotated[
        bool, typer.Option("--pooled", help="For linear and multiclass: treat all classes as one.")
    ] = False,
    auxiliary: Annotated[
        bool, typer.Option(help="Train with the auxiliary task: the segmentation head or the contrastive loss.")
    ] = True,
    backbone: Annotated[str, typer.Option(help="The name of a convolutional network in timm.")] = "resnet18.a1_in1k",
    pretrained: Annotated[bool, typer.Option(help="Download the backbone's pretrained weights.")] = True,
    cache: Annotated[
        Path | None, typer.Option(help="The folder for cached features. Default: your user cache folder.")
    ] = None,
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
    checkpoint: Annotated[Path, typer.Argument(metavar="COUNTER_FILE", help="A counter that `baseline train` wrote.")],
    source: Annotated[
        Path,
        typer.Argument(metavar="DIR", help="A dataset or real ground truth; with --text, a folder of photographs."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new .jsonl or .csv file, for evaluate.")],
    texts: Annotated[
        list[str] | None, typer.Option("--text", help="What to count in each photograph. Repeatable.")
    ] = None,
    split: Annotated[list[str] | None, typer.Option(help="train, val or test. Repeatable. Default: all.")] = None,
    types: Annotated[
        list[str] | None, typer.Option("--type", help="Answer queries of this type. Repeatable. Default: class.")
    ] = None,
    exemplars: Annotated[int, typer.Option(help="Prompt with this many ground-truth boxes instead of text.")] = 0,
    object_size: Annotated[
        float | None,
        typer.Option(
            metavar="PIXELS", help="A typical object's length, used to rescale images. Default: resize as in training."
        ),
    ] = None,
) -> None:
    """Count in a dataset or in photographs, and write predictions for `evaluate`."""
    if os.path.lexists(out):
        raise BadInput(f"{out} exists, and is left alone. Name another file.")
    from mixcount_gen.baselines import predict
    from mixcount_gen.evaluation import write_predictions

    predictions = predict(
        checkpoint, source, texts=texts or (), split=split, types=types, exemplars=exemplars, object_size=object_size
    )
    write_predictions(predictions, out)
    print(f"Predictions in {out}: {len(predictions):,}.")
