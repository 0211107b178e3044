"""The reference scene, stage by stage, beside a plain Blender pipeline."""

from collections.abc import Iterator
from pathlib import Path

from measure import Figure
from plain_blender import make_plainly
from reference import reference_sampler

from mixcount_gen import Dataset
from mixcount_gen.assets.prepare import Cache
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.write import Writer
from mixcount_gen.run.scene_worker import write_scene
from mixcount_gen.run.session import Session

MIN_SPEEDUPS = {100: {50: 10, 8: 3.5}, 500: {8: 8}}  # by objects, and by the baseline's samples
STAGES = ("compose", "labels", "annotate", "render", "tone mapping", "write")


def against_plain(assets: Path, out: Path) -> Iterator[Figure]:
    for objects, targets in MIN_SPEEDUPS.items():
        sampler, folder = reference_sampler(assets, Cache(out / "cache"), objects), out / f"reference-{objects}"
        session = Session(sampler, sampler.store, "cpu")
        writer = Writer(folder, Manifest.of(sampler.config, sampler.catalog, sampler.classes))
        write_scene(1, session, writer)  # prepares the assets, which the baseline is not charged for either
        ours = write_scene(0, session, writer).seconds
        plain = make_plainly(Dataset(folder)[0].scene, assets, out, list(targets))
        print(f"{f'{objects} objects':16}", *(f"{stage:>12}" for stage in (*STAGES, "total")))
        for name, seconds in [
            ("standard", ours),
            *zip((f"plain, {samples}" for samples in targets), plain, strict=True),
        ]:
            print(
                f"{name:16}", *(f"{seconds.get(stage, 0):12.1f}" for stage in STAGES), f"{sum(seconds.values()):12.1f}"
            )
        for (samples, min_speedup), seconds in zip(targets.items(), plain, strict=True):
            name, total = f"speed-up, {objects} objects, {samples} samples", sum(seconds.values())
            yield Figure(name, total / sum(ours.values()), min_speedup)
            yield Figure("  if the baseline's physics were free", (total - seconds["compose"]) / sum(ours.values()))
