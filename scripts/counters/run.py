"""Render the datasets, train the reference counters and print the tables of docs/counters.md.

What is already in the output folder is kept, so a run that was stopped goes on where it was.
"""

import argparse
import json
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from mixcount_gen import evaluate, generate, load_config, read_queries
from mixcount_gen.baselines import predict, train
from mixcount_gen.core.files import write_whole
from mixcount_gen.evaluation import Query

SEEDS = (0, 1, 2)
STEPS = 1000
ONLY_TEST = {"splits.train": 0, "splits.val": 0, "splits.test": 1}
STANDARD = {"render.quality": "standard"}
HELD_OUT = ["jelly bean", "candy heart", "macaron", "olive", "chickpea"]
DATASETS: dict[str, tuple[str, dict[str, Any]]] = {
    "mixed": ("mixed.yaml", {}),
    "single": ("mixed.yaml", {"classes.per_scene": 1}),
    "held-out": ("mixed.yaml", {"seed": 4, "scenes": 80, "classes.include": HELD_OUT, **ONLY_TEST}),
    "candies": ("candies.yaml", {}),
    "candies-standard": ("candies.yaml", STANDARD),
    "candies-test": ("candies.yaml", {"seed": 5, "scenes": 30, **STANDARD, **ONLY_TEST}),
    "seeds": ("seeds.yaml", {}),
}
OBJECT_SIZES = {"candies": 60, "seeds": 16, "pills": 35}  # roughly, in the photographs' pixels


@dataclass(frozen=True)
class Test:
    name: str  # of a dataset, or of a folder of photographs
    is_real: bool = False
    exemplars: int = 0  # for the prompted counter, from the ground truth; with none it is given the text
    metrics: tuple[str, ...] = ("mae", "nae")

    @property
    def title(self) -> str:
        return f"{self.name} photographs" if self.is_real else self.name


@dataclass(frozen=True)
class Run:
    counter: str
    dataset: str
    options: dict[str, bool] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return "-".join(
            [self.counter, self.dataset, *(f"{'' if on else 'no-'}{key}" for key, on in self.options.items())]
        )


NO_AUXILIARY, POOLED = {"auxiliary": False}, {"pooled": True}
ON_CANDIES = [Test("candies", is_real=True), Test("candies-test", metrics=("mae",))]
EXPERIMENTS = {
    "mixing": (
        [Run("prompted", "mixed"), Run("prompted", "single"), Run("prompted", "mixed", NO_AUXILIARY)],
        [
            Test("held-out", exemplars=3, metrics=("mae", "f1")),
            Test("pills", is_real=True, exemplars=1, metrics=("mae",)),
        ],
    ),
    "candies": ([Run(counter, "candies") for counter in ("linear", "multiclass", "prompted")], ON_CANDIES),
    "seeds": (
        [Run("linear", "seeds", POOLED), Run("multiclass", "seeds", POOLED), Run("prompted", "seeds")],
        [Test("seeds", is_real=True, exemplars=3)],
    ),
    "segmentation": ([Run("multiclass", "candies", NO_AUXILIARY)], ON_CANDIES),
    "quality": ([Run(counter, "candies-standard") for counter in ("multiclass", "prompted")], ON_CANDIES),
}


@dataclass(frozen=True)
class Bench:
    out: Path
    photos: Path
    scale: float

    def table(self, runs: list[Run], tests: list[Test]) -> str:
        columns = [(test, metric) for test in tests for metric in test.metrics]
        rows = [["", *(f"{test.title}, {metric.upper()}" for test, metric in columns)], ["---"] * (len(columns) + 1)]
        for run in runs:
            cells = (
                mean_and_deviation([self.scores(run, seed, test)[metric] for seed in SEEDS], metric)
                for test, metric in columns
            )
            rows.append([run.name, *cells])
        means = (
            mean_and_deviation([self.scores_of_the_mean(runs[0].dataset, test)[metric]], metric)
            for test, metric in columns
        )
        rows.append(["the training mean", *means])
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def scores(self, run: Run, seed: int, test: Test) -> dict[str, Any]:
        """Return a counter's scores on a test, training and evaluating it first unless that was done before."""
        folder = self.out / "runs" / run.name / str(seed)
        path, counter = folder / f"{test.title}.json", folder / "counter.safetensors"
        if not counter.exists():
            steps, scenes = round(STEPS * self.scale), 1_000_000
            train(run.counter, self.dataset(run.dataset), counter, steps=steps, seed=seed, scenes=scenes, **run.options)
        if not path.exists():
            queries, exemplars = self.queries(test), test.exemplars if run.counter == "prompted" else 0
            size = OBJECT_SIZES[test.name] if test.is_real else None
            scores = evaluate(queries, predict(counter, queries, exemplars=exemplars, object_size=size))
            write_whole(path, json.dumps(scores.as_dict(), indent=1).encode(), folder)
        return json.loads(path.read_bytes())["overall"]

    def scores_of_the_mean(self, dataset: str, test: Test) -> dict[str, Any]:
        """Return the scores of always predicting the train split's mean count."""
        mean = fmean(query.count for query in read_queries(self.dataset(dataset), split="train", types="class"))
        queries = self.queries(test)
        return asdict(evaluate(queries, {query.id: mean for query in queries}).overall)

    def queries(self, test: Test) -> list[Query]:
        source = self.photos / test.name if test.is_real else self.dataset(test.name)
        return read_queries(source, types="class", exemplars=test.exemplars)

    def dataset(self, name: str) -> Path:
        return rendered(name, self.out / "data" / name, self.scale)


@cache
def rendered(name: str, folder: Path, scale: float) -> Path:
    file, changes = DATASETS[name]
    config = load_config(Path(__file__).parent / file, changes)
    return generate(config, folder, scenes=round(config.scenes * scale)).root


def mean_and_deviation(values: list[Any], metric: str) -> str:
    """Format the mean of the values and, if there are several, their standard deviation."""
    form = ".1%" if metric == "nae" else ".2f"
    if None in values:
        return "-"
    return format(fmean(values), form) + (f" ± {stdev(values):{form}}" if len(values) > 1 else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "photos", type=Path, help=f"a folder that holds {', '.join(OBJECT_SIZES)} with their ground truth"
    )
    parser.add_argument("--out", type=Path, default=Path("out/counters"))
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the scenes and the training steps")
    parser.add_argument("--only", nargs="+", choices=EXPERIMENTS, default=EXPERIMENTS)
    arguments = parser.parse_args()
    if not 0.1 <= arguments.scale <= 1000:
        parser.error("--scale must be from 0.1 to 1000")
    if missing := [name for name in OBJECT_SIZES if not (arguments.photos / name).is_dir()]:
        parser.error(f"{arguments.photos} holds no folder called {missing[0]}")
    bench = Bench(arguments.out / f"scale-{arguments.scale:g}", arguments.photos, arguments.scale)
    for name in arguments.only:
        print(f"\n{name}\n\n{bench.table(*EXPERIMENTS[name])}", flush=True)


if __name__ == "__main__":
    main()
