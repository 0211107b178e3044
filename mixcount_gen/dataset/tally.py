"""What was asked for, beside what was made: how often each chance came true, and each plan had to be relaxed."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from mixcount_gen.core.errors import first_few
from mixcount_gen.core.scene import Scene
from mixcount_gen.dataset.manifest import Manifest

Row = tuple[str, str, str]  # a setting, what was asked, and what was made
_MAX_NAMED = 5
_INCLUDES = {"classes.include": "objects", "container.include": "containers", "ground.include": "materials"}
_RELAXATIONS = {
    "camera.elevation": "raised",
    "camera.focal_length": "lengthened",
    "camera.off_center": "lowered",
    "classes": "drawn again",
    "classes.per_scene": "lowered",
    "containers": "changed or left out",
    "ground": "changed",
    "layout": "changed",
    "objects.count": "lowered",
    "objects.sizes": "evened out",
    "spacing": "widened",
}


@dataclass
class Tally:
    """Counts of what came true in a set of scenes, to set beside what the config asked for."""

    scenes: int = 0
    possible: Counter[str] = field(default_factory=Counter)  # by a chance's key, the scenes that it applies to
    happened: Counter[str] = field(default_factory=Counter)
    layouts: Counter[str] = field(default_factory=Counter)
    relaxed: Counter[str] = field(default_factory=Counter)
    assets: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, scene: Scene) -> "Tally":
        outcomes = dict(_outcomes(scene))
        assets = {placement.asset.id.partition("--")[0] for placement in scene.world.placements}
        return cls(
            scenes=1,
            possible=Counter(outcomes.keys()),
            happened=Counter(key for key, happened in outcomes.items() if happened),
            layouts=Counter(scene.tags[:1]),
            relaxed=Counter(scene.relaxed),
            assets=assets | ({scene.world.ground.material.id} if scene.world.ground else set()),
        )

    def update(self, other: "Tally") -> None:
        self.scenes += other.scenes
        for name in ("possible", "happened", "layouts", "relaxed", "assets"):
            getattr(self, name).update(getattr(other, name))

    def rows(self, manifest: Manifest) -> list[Row]:
        """Return each setting with what was asked for and what was made."""
        settings, asked, made = manifest.flat_settings, dict[str, str](), defaultdict[str, list[str]](list)
        for key, scenes in self.possible.items():
            if settings.get(key) or self.happened[key] or key in manifest.adapted:
                asked[key] = f"{manifest.adapted.get(key, settings.get(key, 0)):.0%}"
                made[key].append(_share(self.happened[key], scenes))
        weights = settings["layout"]
        asked["layout"] = ", ".join(f"{name} {weight / sum(weights.values()):.0%}" for name, weight in weights.items())
        shares = (f"{name} {scenes / self.scenes:.0%}" for name, scenes in sorted(self.layouts.items()))
        made["layout"].append(", ".join(shares))
        for key, default in manifest.adapted.items():
            asked.setdefault(key, _written(default))
            made[key].append(f"the default became {_written(settings[key])}")
        for key, scenes in self.relaxed.items():
            asked.setdefault(key, _written(settings.get(key, "")))
            made[key].append(f"{_RELAXATIONS.get(key, 'not met')} in {_share(scenes, self.scenes)}")
        for key, kind in _INCLUDES.items():
            if settings.get(key) and (included := manifest.assets.get(kind)):
                unused = sorted(included.keys() - self.assets)
                asked[key] = f"{len(included):,} {kind}"
                made[key].append(f"not used: {first_few(unused, _MAX_NAMED)}" if unused else "all used")
        return [(key, asked[key], "; ".join(made[key])) for key in sorted(made)]

    def summary(self, manifest: Manifest) -> str:
        """Return the rows as a table of text."""
        noun = "scene" if self.scenes == 1 else "scenes"
        rows = [("Setting", "Asked", f"Made in {self.scenes:,} {noun}"), *self.rows(manifest)]
        widths = [max(len(row[column]) for row in rows) + 2 for column in (0, 1)]
        return "\n".join(f"{key:{widths[0]}}{asked:{widths[1]}}{made}" for key, asked, made in rows)


def _outcomes(scene: Scene) -> Iterator[tuple[str, bool]]:
    """Yield the key of each chance that applies to the scene, and whether it came true."""
    count = len(scene.world.targets)
    has_container = any(placement.role == "container" for placement in scene.world.placements)
    yield "objects.empty", not count
    yield "container.probability", has_container
    yield "camera.depth_of_field", scene.view.camera.aperture > 0
    yield "camera.close_up", "close-up" in scene.tags
    if count:
        yield "classes.self_similar", "self-similar" in scene.tags
        yield "ground.matched", "matched-ground" in scene.tags
    if count > 1:
        yield "classes.lookalike", "lookalike" in scene.tags
        yield "classes.size_lookalike", "size-lookalike" in scene.tags
    if count > 1 and has_container:
        yield "container.spill", "spill" in scene.tags


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part:,} of {whole:,})"


def _written(value: object) -> str:
    return str(value).replace("'", "")
