"""Answering the queries of a dataset, of real ground truth, or about a folder of photographs."""

import math
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from tqdm import tqdm

from mixcount_gen.baselines.backbone import resized
from mixcount_gen.baselines.checkpoint import read_checkpoint
from mixcount_gen.baselines.counter import Prompt
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.images import PHOTO_SUFFIXES, photos_in, read_photo
from mixcount_gen.evaluation import Prediction, Query, read_queries
from mixcount_gen.evaluation.benchmark import Names, Truth
from mixcount_gen.evaluation.query import id_by_words

_ANSWERABLE_TYPES = ("class", "positive", "negative")  # the last two are PairTally's classes


def predict(
    checkpoint: str | os.PathLike[str],
    source: Truth,
    *,
    texts: str | Sequence[str] = (),
    split: Names = None,
    types: Names = None,
    exemplars: int = 0,
    object_size: float | None = None,
    progress: bool = True,
) -> dict[str, Prediction]:
    """Return a counter's predictions by query id, as `evaluate` and `write_predictions` take them.

    `source` is what `read_queries` takes or, with `texts`, a photograph or a folder of them. Only queries for a class
    are answered, unless `types` names others. Images are resized as in training. If `object_size` gives the length of
    their objects in pixels, they are instead resized so that the objects are as large as in training.
    """
    if object_size is not None and not 0 < object_size < math.inf:
        raise BadInput(f"--object-size must be a number of pixels above 0, not {object_size}.")
    if texts and (split or types or exemplars or not isinstance(source, str | os.PathLike)):
        raise BadInput("--text asks about plain photographs, which have no splits, types or exemplars.")
    counter, backbone = read_checkpoint(Path(checkpoint).expanduser())
    if texts:
        queries = _photo_queries(Path(str(source)).expanduser(), [texts] if isinstance(texts, str) else texts)
    else:
        queries = read_queries(source, split=split, types=types, exemplars=exemplars, progress=progress)
        if not types:
            queries = [query for query in queries if query.type in _ANSWERABLE_TYPES] or queries
    by_image: dict[Path, dict[str, Prompt]] = defaultdict(dict)
    for query in queries:  # only the prompts are kept, so the counter never sees the true counts
        by_image[query.image][query.id] = prompt = Prompt(query.text, query.exemplars[:exemplars])
        counter.check(prompt)

    predictions, settings = {}, counter.settings
    for path, prompts in tqdm(by_image.items(), "Counting", unit="image", delay=1, disable=not progress):
        photo = read_photo(path)
        wanted_scale = settings.object_size / object_size if object_size else settings.size / max(photo.shape)
        image, scale = resized(photo, wanted_scale)
        scaled = [replace(prompt, exemplars=prompt.exemplars * [*scale, *scale]) for prompt in prompts.values()]
        with torch.no_grad():
            answers = counter.answer([level[None] for level in backbone(image)], scaled)
        for id_, answer in zip(prompts, answers, strict=True):
            predictions[id_] = answer if answer.points is None else Prediction(points=answer.points / scale)
    return predictions


def _photo_queries(source: Path, texts: Iterable[str]) -> list[Query]:
    """Return a query for each photograph and text, with the id that it would have in a file of true counts."""
    photos = [source] if source.suffix.lower() in PHOTO_SUFFIXES and not source.is_dir() else photos_in(source)
    if not photos:
        raise BadInput(f"{source} neither is nor holds a photograph ({', '.join(PHOTO_SUFFIXES)}).")
    return [Query(id_by_words(photo.name, text), photo, photo.name, text, 0) for photo in photos for text in texts]
