"""Sampling a scene's class groups: the count is drawn first, then classes and sizes that fit it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from mixcount_gen.compose.environments.environment import Environment
from mixcount_gen.compose.sampling.class_groups import widths, within_ratio
from mixcount_gen.compose.sampling.classes import Compatible, HardCases, choose_classes, extended, in_random_order
from mixcount_gen.compose.sampling.feasibility import longest_in_view
from mixcount_gen.compose.sampling.features import Features
from mixcount_gen.compose.sampling.plan import ClassGroup
from mixcount_gen.compose.sampling.request import Target
from mixcount_gen.compose.sampling.size_twins import SCALES, twins_of
from mixcount_gen.config import BUILTIN, Config
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetStore, Catalog, Record
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.random_streams import Rng, Streams, pick_by_weight

_MAX_WIDTH_RATIOS = {"fitted": 2.4, "real": 1e9, "normalized": 1.0}  # between two classes' widths
_DEFAULT_SIZE = 0.05
_RARE_SHARE = 0.03
_CANDIDATES_FROM_ALL_THAT_FIT = 4
_CONTAINER_FLOOR = 0.4  # of the square of its length


def real_size(record: Record[Model]) -> float:
    """Return a class's true length in metres, or a default if it states none."""
    return record.size or _DEFAULT_SIZE


@dataclass(frozen=True)
class ClassSampler:
    config: Config
    catalog: Catalog
    store: AssetStore
    compatible: Compatible
    features: Features
    environment: Environment

    def groups(
        self, streams: Streams, targets: Sequence[Target] | None, camera: Camera | None
    ) -> tuple[ClassGroup, ...]:
        """Return the class groups of a recipe's targets or, if those are None, groups drawn from the settings."""
        rng = streams.redrawn("classes")
        if targets:
            return self._as_requested(streams, rng, targets)
        drawn = self._draw_groups(streams, rng, camera)
        return drawn if targets is None else tuple(replace(group, count=0) for group in drawn)

    def _draw_groups(self, streams: Streams, rng: Rng, camera: Camera | None) -> tuple[ClassGroup, ...]:
        """Draw classes from `rng`, and their counts from `streams`, so that a redraw keeps the counts."""
        features = self.features
        counts = self._counts(streams("count"), features.classes)
        wanted = len(counts) if self.config.objects.per == "class" else max(1, min(len(counts), sum(counts)))
        has_twins = features.size_twins and wanted > 1 and min(counts[:2]) > 0
        candidates = (
            self._classes_for_fixed_camera(camera, sum(counts), wanted, streams) if camera else self.catalog.objects
        )
        cases = HardCases(features.lookalike, features.self_similar, has_twins)
        records = choose_classes(rng, candidates, wanted, cases, self.compatible)
        groups = self._with_fitted_sizes([ClassGroup(record, 0, real_size(record)) for record in records])
        return self._with_counts(rng, self._with_twins(groups) if has_twins else groups, counts, camera is not None)

    def _as_requested(self, streams: Streams, rng: Rng, targets: Sequence[Target]) -> tuple[ClassGroup, ...]:
        records = self._requested_classes(rng, targets)
        groups = self._with_fitted_sizes([ClassGroup(record, 0, real_size(record)) for record in records])
        counts = [max(count, 1) for count in self._counts(streams("count"), len(targets))]
        if any(target.size or target.poses for target in targets):  # the recipe is working in metres
            groups = tuple(replace(group, size=real_size(group.record)) for group in groups)
        return tuple(
            replace(
                group,
                count=len(target.poses) or (group.count if target.count is None else int(target.count)),
                size=float(target.size or group.size),
                poses=tuple(target.poses),
            )
            for group, target in zip(self._with_counts(rng, groups, counts), targets, strict=True)
        )

    def _counts(self, rng: Rng, classes: int) -> list[int]:
        """Return a count for each class, which is an even split where only the total is set."""
        settings = self.config.objects
        draw = settings.count.log_whole if settings.distribution == "log-uniform" else settings.count.whole
        if rng.random() < settings.empty:
            return [0] * classes
        if settings.per == "class":
            return [draw(rng) for _ in range(classes)]
        total = draw(rng)
        return [total // classes + (number < total % classes) for number in range(classes)]

    def _with_counts(
        self, rng: Rng, groups: Sequence[ClassGroup], counts: list[int], by_area: bool = False
    ) -> tuple[ClassGroup, ...]:
        """Return the groups with their counts. `by_area` gives them about equal parts of a floor that cannot grow."""
        balance, total = pick_by_weight(rng, self.config.objects.balance), sum(counts)
        if self.config.objects.per == "scene" and total > len(groups):
            counts = _split_total(rng, total, balance, widths(groups, self.store) ** (2 if by_area else 1)).tolist()
        return tuple(replace(group, count=count) for group, count in zip(groups, counts, strict=False))

    def _with_fitted_sizes(self, groups: Sequence[ClassGroup]) -> tuple[ClassGroup, ...]:
        return within_ratio(groups, _MAX_WIDTH_RATIOS[self.config.objects.sizes], self.store)

    def _with_twins(self, groups: tuple[ClassGroup, ...]) -> tuple[ClassGroup, ...]:
        """Return the groups with two of them replaced by a small and a large twin of one, if any can have twins."""
        for original in groups:
            others = [group for group in groups if group is not original][: len(groups) - 2]
            twins = twins_of(original.record)
            if twins and all(self.compatible(twin, other.record) for twin in twins for other in others):
                sizes = (original.size * scale for scale in SCALES.values())
                return *(ClassGroup(twin, 0, size) for twin, size in zip(twins, sizes, strict=True)), *others
        return groups

    def _classes_for_fixed_camera(
        self, camera: Camera, count: int, wanted: int, streams: Streams
    ) -> Sequence[Record[Model]]:
        """Return the classes that are large enough to count and small enough to fit, or the nearest to that.

        Classes that the user chose get their chance first, even if there is room for only one of their copies.
        """
        config, objects = self.config, self.catalog.objects
        sizes = np.array([real_size(record) for record in objects])
        smallest = np.sqrt(config.visibility.min_pixels) * camera.focus_distance / camera.focal_px
        longest = longest_in_view(self.environment, camera)
        are_chosen = config.classes.include or config.assets.objects != (BUILTIN,)
        if are_chosen and not streams.redraw and streams.candidate < _CANDIDATES_FROM_ALL_THAT_FIT:
            suits = (sizes >= smallest) & (sizes <= longest)
        else:
            largest = min(0.5 * longest, np.sqrt(0.35 * self._room(camera) / max(count, 1)))
            misfits = np.maximum(1, np.maximum(4 * smallest / sizes, sizes / largest))
            suits = misfits <= 1.2 * misfits.min()
        fitting = list(compress(objects, suits))
        return fitting if len(extended([], fitting, wanted, self.compatible)) == wanted else objects

    def _room(self, camera: Camera) -> float:
        """Return the square metres that the objects have, in the view or in the largest containers."""
        largest = max((container.size or np.inf for container in self.catalog.containers), default=np.inf)
        in_view = float(np.prod(self.environment.room_in_view(camera)))
        return min(in_view, self.features.containers * _CONTAINER_FLOOR * largest**2 or np.inf)

    def _requested_classes(self, rng: Rng, targets: Sequence[Target]) -> list[Record[Model]]:
        """Return a class for each of a recipe's targets. Those with the fewest options choose first."""
        options = [in_random_order(rng, self.catalog.find(target.of)) for target in targets]
        chosen: dict[int, Record[Model]] = {}
        for number in sorted(range(len(targets)), key=lambda number: len(options[number])):
            so_far = extended(list(chosen.values()), options[number], len(chosen) + 1, self.compatible)
            if len(so_far) == len(chosen):
                rejected = options[number][0]
                clash = next(other for other in so_far if not self.compatible(rejected, other))
                raise BadInput(
                    f"The recipe asks for '{rejected.description.text.short}' and '{clash.description.text.short}' in "
                    "one scene, but a prompt for one could mean the other. Choose classes that their text tells apart."
                )
            chosen[number] = so_far[-1]
        return [chosen[number] for number in range(len(targets))]


def _split_total(rng: Rng, total: int, balance: str, class_widths: Array) -> Array:
    """Return a count of at least 1 for each class. Unless balanced, the smaller classes tend to get more."""
    classes = len(class_widths)
    if balance == "balanced":
        return total // classes + (np.arange(classes) < total % classes)
    shares, counts = rng.dirichlet(np.full(classes, 3.0)) / class_widths, np.ones(classes, int)
    if balance == "skewed" and classes > 1:
        rare = rng.integers(classes)
        shares[rare] = 0
        counts[rare] += int(_RARE_SHARE * (total - classes) * rng.uniform(0, 1.5))
    return counts + rng.multinomial(total - counts.sum(), shares / shares.sum())
