"""Writing the report: a folder that opens from disk, and needs neither the dataset nor a network."""

import os
import shutil
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from tqdm import tqdm

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.tables import table_bytes
from mixcount_gen.core.pool import in_order, workers_for
from mixcount_gen.dataset import Dataset
from mixcount_gen.evaluation import Evaluation, Result, evaluate
from mixcount_gen.evaluation.benchmark import Names
from mixcount_gen.evaluation.predictions import Predictions
from mixcount_gen.evaluation.rendered import missing_scene_notes
from mixcount_gen.report import charts, gallery
from mixcount_gen.report.census import Census, SceneSummary
from mixcount_gen.report.folder import replacing
from mixcount_gen.report.scene_files import shown_results, write_scene_files

_PAGE = Path(__file__).with_name("page")
_MAX_SCENES = 5000
_SCENES_WORTH_A_WORKER = 40
_MAX_WORST_LISTED = 12


def write_report(
    root: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    scenes: int = 200,
    split: str | None = None,
    predictions: Predictions | None = None,
    types: Names = None,
    exemplars: int = 0,
    radius: float | None = None,
    progress: bool = False,
) -> Path:
    """Write a report into `out`, by default the dataset's `report` folder, and return the path of its page.

    The statistics cover every scene of the dataset or `split`, and the gallery at most `scenes`. `predictions` and the
    options after it are those of `evaluate`. An earlier report is replaced, and anything else is left alone.
    """
    if not 1 <= scenes <= _MAX_SCENES:
        raise BadInput(f"The gallery holds from 1 to {_MAX_SCENES:,} scenes, not {scenes:,}.")
    if predictions is None and (types or exemplars or radius is not None):
        raise BadInput("--type, --exemplars and --radius say how to score predictions. Name those with --predictions.")
    dataset = Dataset(root, split)
    if not dataset:
        where = f" in {split}" if split else ""
        raise BadInput(f"{dataset.root} holds no scenes{where} to report on.")
    folder = Path(out or dataset.root / "report").expanduser().resolve()
    with replacing(folder) as draft:
        evaluation = None
        if predictions is not None:
            evaluation = evaluate(
                root, predictions, split=split, types=types, exemplars=exemplars, radius=radius, progress=progress
            )
        _write_files(draft, dataset, evaluation, scenes, progress)
    return folder / "index.html"


def _write_files(
    folder: Path, dataset: Dataset, evaluation: Evaluation | None, max_scenes: int, progress: bool
) -> None:
    census = Census.of_dataset(dataset, progress)
    worst = gallery.worst_first(evaluation.results if evaluation else [])
    shown, classes = gallery.choose(census.scenes, worst, max_scenes), census.class_rows()
    results, names = defaultdict(list), {scene.name for scene in shown}
    for result in worst:
        results[result.query.image_name].append(result)
    _write_scenes(folder / "scenes", dataset, shown, results, progress)
    (folder / "page").mkdir()
    for source in (*_PAGE.glob("*.css"), *_PAGE.glob("*.js")):
        shutil.copyfile(source, folder / "page" / source.name)
    (folder / "classes.csv").write_bytes(table_bytes(["id", "text", "scenes", "objects"], classes))
    if worst:
        (folder / "errors.csv").write_bytes(table_bytes(list(worst[0].as_row()), map(Result.as_row, worst)))
    page = _templates().get_template("index.html.j2")
    text = page.render(
        name=dataset.root.resolve().name,
        manifest=dataset.manifest,
        notes=[*missing_scene_notes(dataset), *(evaluation.notes if evaluation else [])],
        census=census,
        histograms=charts.histograms(census),
        splits=Counter(scene.split for scene in census.scenes),
        tags=Counter(tag for scene in census.scenes for tag in scene.tags),
        class_totals=[(row["text"], row["objects"]) for row in classes],
        shown=shown,
        evaluation=evaluation,
        results=results,
        worst=[result for result in worst[:_MAX_WORST_LISTED] if result.query.image_name in names],
        scatter=charts.scatter(worst) if worst else None,
    )
    (folder / "index.html").write_text(text, encoding="utf-8", errors="replace")


def _write_scenes(
    folder: Path,
    dataset: Dataset,
    shown: Sequence[SceneSummary],
    results: Mapping[str, Sequence[Result]],
    progress: bool,
) -> None:
    folder.mkdir()
    written = in_order(
        lambda task: write_scene_files(dataset.sample(task[0]), task[1], folder),
        ((scene.index, shown_results(results.get(scene.name, []))) for scene in shown),
        workers=workers_for(len(shown), _SCENES_WORTH_A_WORKER),
    )
    list(tqdm(written, "Drawing", len(shown), unit="scene", delay=1, disable=not progress))


def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_PAGE), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"number": "{:,}".format, "rounded": lambda value: f"{round(value, 1):z,.10g}"}
    return environment
