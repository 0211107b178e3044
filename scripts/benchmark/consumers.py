"""Reading a dataset: validating, reporting, scoring and each export, on some scenes and on ten times as many."""

import json
import shutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from measure import Figure, command

from mixcount_gen import Dataset, Prediction, evaluate, export, read_queries, validate, write_report
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.provenance import checksum
from mixcount_gen.evaluation import write_predictions
from mixcount_gen.exports import FORMATS

FEW, MANY = 50, 500


def consumers(source: Path, out: Path) -> Iterator[Figure]:
    few, many = (_repeated(Dataset(source), scenes, out / f"repeated-{scenes}") for scenes in (FEW, MANY))
    made, growths = out / "made", []
    print(f"{'':12}{f'Python {FEW}':>12}{f'command {FEW}':>12}{MANY:>8}{'CPU ms':>8}{'peak MB':>14}{'MB a scene':>12}")
    for name, (call, _) in _jobs(few, made).items():
        in_python = _seconds(call)
        shutil.rmtree(made, ignore_errors=True)
        small = command(*_jobs(few, made)[name][1])
        shutil.rmtree(made, ignore_errors=True)
        large = command(*_jobs(many, made)[name][1])
        written = sum(stat.st_size for stat in map(Path.stat, made.rglob("*")) if stat.st_nlink == 1)
        shutil.rmtree(made, ignore_errors=True)
        print(
            f"{name:12}{in_python:12.1f}{small.seconds:12.1f}{large.seconds:8.1f}{1e3 * large.cpu_seconds / MANY:8.0f}"
            f"{small.megabytes:8.0f}{large.megabytes:6.0f}{written / 1e6 / MANY:12.2f}"
        )
        growths.append((large.seconds / small.seconds, large.megabytes / small.megabytes))
    times, memories = zip(*growths, strict=True)
    yield Figure("time on 10 times the scenes, the worst", max(times), maximum=11)
    yield Figure("memory on 10 times the scenes, the worst", max(memories), maximum=1.5)
    for keys in (["annotation"], ["image"], ["image", "instance_map", "class_map", "depth", "normals"]):
        seconds = _seconds(lambda keys=keys: [getattr(sample, key) is None for sample in Dataset(few) for key in keys])
        yield Figure(f"Dataset, ms a scene: {keys[0] if len(keys) == 1 else 'every array'}", 1e3 * seconds / FEW)


def _jobs(root: Path, out: Path) -> dict[str, tuple[Callable[[], object], list[object]]]:
    """Return each job by name, both as a Python call and as the arguments of a command."""
    predictions = root / "predictions.jsonl"
    return {
        "validate": (partial(validate, root), ["validate", root]),
        "report": (partial(write_report, root, out), ["report", root, "--out", out]),
        "evaluate": (partial(evaluate, root, predictions), ["evaluate", root, predictions]),
        **{
            name: (
                partial(export, root, name, out, copy_images=False),
                ["export", root, "--format", name, "--out", out, "--link-images"],
            )
            for name in FORMATS
        },
    }


def _repeated(source: Dataset, scenes: int, root: Path) -> Path:
    """Write a dataset of this many scenes by repeating those of `source`, with a file of perfect predictions."""
    shutil.copytree(source.root, root, ignore=shutil.ignore_patterns("scenes", "runs"))
    samples = list(source)
    for index in range(scenes):
        sample, folder = samples[index % len(samples)], DatasetPaths(root).scene(index)
        shutil.copytree(sample.folder, folder, copy_function=lambda old, new: Path(new).hardlink_to(old))
        queries = [
            query.model_copy(update={"id": f"{index:06}-{i}"}) for i, query in enumerate(sample.annotation.queries)
        ]
        changes = {"index": index, "split": source.manifest.split_of(index), "queries": queries}
        annotation = sample.annotation.model_copy(update=changes)
        (folder / "annotation.json").unlink()
        (folder / "annotation.json").write_text(annotation.model_dump_json())
        scene = json.loads((folder / "scene.json").read_bytes()) | {"index": index}
        scene["provenance"]["checksums"]["annotation.json"] = checksum(folder / "annotation.json")
        (folder / "scene.json").unlink()
        (folder / "scene.json").write_text(json.dumps(scene))
    write_predictions(
        {query.id: Prediction(points=query.points) for query in read_queries(root)}, root / "predictions.jsonl"
    )
    return root


def _seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start
