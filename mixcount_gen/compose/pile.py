"""One attempt at a scene: a site that is built once, and targets that can be moved on it again."""

from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import chain, compress
from typing import NamedTuple

import numpy as np

from mixcount_gen.compose.environments.site import Outlines
from mixcount_gen.compose.layouts import CLEAREST, Arrange, Layout
from mixcount_gen.compose.layouts.area import Area
from mixcount_gen.compose.layouts.floor import Floor
from mixcount_gen.compose.layouts.poses import RestingPoses
from mixcount_gen.compose.physics import Simulation
from mixcount_gen.compose.sampling.class_groups import copies, widths
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.config import Config
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera, transformed
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.core.scene import Placement

_DETAIL = 0.2  # in widths of a small target
_CLEARLY_ON_ONE_SIDE = 0.75  # the share of an object's outline, for it to be in or out of a container


class _Settled(NamedTuple):
    """What is worked out once for a target, until it moves again."""

    placement: Placement  # with its container
    outline: Array  # in the world


class Pile:
    def __init__(self, rng: Rng, plan: Plan, config: Config, store: AssetStore) -> None:
        """Lay everything out and let it settle. Raises `Crowded` if the layout finds no room."""
        self._rng, self._plan, self._store = rng, plan, store
        self._targets = copies(rng, plan.groups)
        self.site = plan.environment.build_site(rng, plan, self._targets)
        self.unit = float(widths(plan.groups, store).min())
        self._poses = RestingPoses(plan, config.image.monochrome, store)
        self._floors = [self._floor(area) for area in self.site.areas]
        self._laid_apart = {target.id for target in self._targets if target.asset.id in plan.laid_apart}
        for floor in self._floors:
            floor.reset((), floor.spots, self._laid_apart)
        arranged = [self._arranged(n, self._layout(n).arrange, self._targets) for n in range(len(self._floors))]
        self._simulation = Simulation(
            self.site.slabs, self.site.fixed, self.unit, store, gently=plan.layout.keeps_apart
        )
        self._settled: list[_Settled] = []
        self._settle(list(chain(*arranged)))

    @property
    def placements(self) -> tuple[Placement, ...]:
        return *(each.placement for each in self._settled), *self.site.fixed

    def camera(self) -> Camera:
        outlines = [each.outline for each in self._settled]
        at_home, strays = list(compress(outlines, self._is_home)), list(compress(outlines, ~self._is_home))
        distractors = [self._outline(distractor) for distractor in self.site.distractors]
        subjects = Outlines(at_home, strays, distractors, self._finest_detail())
        return self._plan.environment.frame(self._plan.camera, self.site, subjects)

    def unsettled(self) -> set[int]:
        """Those that move or are stuck, and those that touch where the layout keeps objects apart."""
        return self._simulation.unsettled() | (self._simulation.touching() if self._plan.layout.keeps_apart else set())

    def strays(self) -> set[int]:
        return {target.id for target in compress(self._targets, ~self._is_home)}

    def repair(self, ids: Set[int], by_hand: Set[int], camera: Camera, instances: Array) -> None:
        """Move these targets to floor that an instance map, seen by `camera`, shows to be bare.

        Those `by_hand` are laid apart from the others, with their telling side up.
        In a layout whose objects cannot be moved one by one, they are only given more time to settle.
        """
        moving = [target for target in self._targets if target.id in ids and self._plan.layout.repair]
        arranged: list[Placement] = []
        staying = [target for target in self._targets if target.id not in ids]
        for number in np.unique([self.site.homes[target.id] for target in moving]).tolist():
            spots = self._bare_spots(self.site.areas[number], camera, instances)
            self._floors[number].reset(self._at_home_in(number, staying), spots, by_hand | self._laid_apart)
            layout = self._layout(number)
            arranged += self._arranged(number, layout.repair or layout.arrange, moving)
        self._settle(arranged)

    def _finest_detail(self) -> float:
        """The metres across the smallest thing that the lens must not blur away."""
        strokes = (group.size * self._store.body(group.record.ref).stroke for group in self._plan.groups)
        return min(_DETAIL * self.unit, *strokes)

    def _floor(self, area: Area) -> Floor:
        reach = 1.2 * max(group.size for group in self._plan.groups)
        return Floor(self._rng, area, self.site.containers, self.unit, reach, self._poses, self._store)

    def _at_home_in(self, number: int, targets: Sequence[Placement]) -> list[Placement]:
        return [target for target in targets if self.site.homes[target.id] == number]

    def _layout(self, number: int) -> Layout:
        return CLEAREST if self.site.areas[number] is self.site.spill else self._plan.layout

    def _arranged(self, number: int, arrange: Arrange, targets: Sequence[Placement]) -> list[Placement]:
        own = self._at_home_in(number, targets)
        return list(arrange(self._rng, own, self._floors[number])) if own else []

    def _settle(self, released: Sequence[Placement]) -> None:
        self._simulation.release(released)
        before = dict(zip(self._targets, self._settled, strict=False))
        self._targets = sorted(self._simulation.settle(), key=lambda target: target.id)
        centres = np.reshape([target.position for target in self._targets], (-1, 3))
        held = np.array([area.holds(centres, self._store) for area in self.site.areas])
        holders = np.where(held.any(axis=0), held.argmax(axis=0), -1)  # a container comes before the ground around it
        self._settled = [
            before.get(target) or self._located(target, self.site.areas[number] if number >= 0 else None)
            for target, number in zip(self._targets, holders.tolist(), strict=True)
        ]
        is_free = self._plan.layout.repair is None and not self._plan.containers and not self._plan.camera.fixed
        self._is_home = (holders == [self.site.homes[target.id] for target in self._targets]) | is_free

    def _located(self, target: Placement, holder: Area | None) -> _Settled:
        outline, container = self._outline(target), holder.container if holder else None
        if not self.site.containers:
            return _Settled(target, outline)
        on_its_side = [
            np.mean(each.within_rim(outline) == (each is holder)) for each in self.site.areas if each.container
        ]
        is_on_rim = bool(min(on_its_side) < _CLEARLY_ON_ONE_SIDE)
        return _Settled(replace(target, container=container.id if container else None, on_rim=is_on_rim), outline)

    def _outline(self, placement: Placement) -> Array:
        return transformed(placement.world_from_model, self._store.model(placement.asset, placement.shape).outline)

    def _bare_spots(self, area: Area, camera: Camera, instances: Array) -> Array:
        columns, rows = camera.pixels_of(area.spots).clip(0, (camera.width - 1, camera.height - 1)).astype(int).T
        is_bare = np.isin(instances[rows, columns], [0, area.container.id if area.container else 0])
        return area.spots[is_bare] if is_bare.any() else area.spots
