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

FINEST_DETAIL = 0.2  # in widths of a small target
_MIN_SHARE_ON_ONE_SIDE = 0.75  # of an object's outline, for it to be clearly in or out of a container


class _Settled(NamedTuple):
    """A target at rest, with what is computed once for it until it moves again."""

    placement: Placement  # with `container` and `on_rim` filled in
    outline: Array  # (N, 3) points, in the world's frame


class Pile:
    """The targets of one plan, laid out on a site and settled by physics, whatever their layout.

    Each target belongs in one of the site's areas, such as a container or the open ground. An area is known by its
    number, which is its position in `site.areas`, and has a `Floor` for the layout to work on.
    """

    def __init__(self, rng: Rng, plan: Plan, config: Config, store: AssetStore) -> None:
        """Lay everything out and let it settle. Raises `Crowded` if the layout finds no room."""
        self._rng, self._plan, self._store = rng, plan, store
        self._targets = copies(rng, plan.groups)
        self.site = plan.environment.build_site(rng, plan, self._targets)
        self.unit = float(widths(plan.groups, store).min())  # a small target's width, in metres
        self._poses = RestingPoses(plan, config.image.monochrome, store)
        self._floors = [self._floor(area) for area in self.site.areas]
        self._laid_apart = {target.id for target in self._targets if target.asset.id in plan.laid_apart}
        for floor in self._floors:
            floor.reset((), floor.spots, self._laid_apart)
        area_numbers = range(len(self._floors))
        arranged = [self._arrange(number, self._layout(number).arrange, self._targets) for number in area_numbers]
        self._simulation = Simulation(
            self.site.slabs, self.site.fixed, self.unit, store, gently=plan.layout.keeps_apart
        )
        self._settled: list[_Settled] = []
        self._settle(list(chain(*arranged)))

    @property
    def placements(self) -> tuple[Placement, ...]:
        return *(settled.placement for settled in self._settled), *self.site.fixed

    def camera(self) -> Camera:
        """Return the camera, aimed at the targets as they lie now unless it is fixed."""
        outlines = [settled.outline for settled in self._settled]
        in_their_areas = list(compress(outlines, self._is_in_its_area))
        strays = list(compress(outlines, ~self._is_in_its_area))
        distractors = [self._outline(distractor) for distractor in self.site.distractors]
        subjects = Outlines(in_their_areas, strays, distractors, self._finest_detail())
        return self._plan.environment.frame(self._plan.camera, self.site, subjects)

    def unsettled(self) -> set[int]:
        """Return the ids of targets that move or are stuck, or that touch although the layout keeps them apart."""
        return self._simulation.unsettled() | (self._simulation.touching() if self._plan.layout.keeps_apart else set())

    def strays(self) -> set[int]:
        """Return the ids of targets that came to rest outside the area that they belong in."""
        return {target.id for target in compress(self._targets, ~self._is_in_its_area)}

    def repair(self, ids: Set[int], to_lay_apart: Set[int], camera: Camera, instances: Array) -> None:
        """Move the targets with these `ids` to floor that is bare in `instances`, an instance map from `camera`.

        Those `to_lay_apart` are not dropped, but laid clear of the others, with the side up that shows their class. If
        the layout cannot move objects one by one, they are only given more time to settle.
        """
        moving = [target for target in self._targets if target.id in ids and self._plan.layout.repair]
        arranged: list[Placement] = []
        staying = [target for target in self._targets if target.id not in ids]
        for number in np.unique([self.site.homes[target.id] for target in moving]).tolist():
            spots = self._bare_spots(self.site.areas[number], camera, instances)
            self._floors[number].reset(self._belonging_to(number, staying), spots, to_lay_apart | self._laid_apart)
            layout = self._layout(number)
            arranged += self._arrange(number, layout.repair or layout.arrange, moving)
        self._settle(arranged)

    def _finest_detail(self) -> float:
        """Return the width, in metres, of the smallest detail that the lens must not blur away."""
        strokes = (group.size * self._store.body(group.record.ref).stroke for group in self._plan.groups)
        return min(FINEST_DETAIL * self.unit, *strokes)

    def _floor(self, area: Area) -> Floor:
        reach = 1.2 * max(group.size for group in self._plan.groups)
        return Floor(self._rng, area, self.site.containers, self.unit, reach, self._poses, self._store)

    def _belonging_to(self, number: int, targets: Sequence[Placement]) -> list[Placement]:
        return [target for target in targets if self.site.homes[target.id] == number]

    def _layout(self, number: int) -> Layout:
        """Return the layout of an area. Objects that are spilled around the containers always lie apart."""
        return CLEAREST if self.site.areas[number] is self.site.spill else self._plan.layout

    def _arrange(self, number: int, arrange: Arrange, targets: Sequence[Placement]) -> list[Placement]:
        """Return where to release those of the targets that belong in this area."""
        members = self._belonging_to(number, targets)
        return list(arrange(self._rng, members, self._floors[number])) if members else []

    def _settle(self, released: Sequence[Placement]) -> None:
        """Release these targets, run the physics, and record where every target now lies."""
        self._simulation.release(released)
        before = dict(zip(self._targets, self._settled, strict=False))
        self._targets = sorted(self._simulation.settle(), key=lambda target: target.id)
        centres = np.reshape([target.position for target in self._targets], (-1, 3))
        held = np.array([area.holds(centres, self._store) for area in self.site.areas])
        holders = np.where(held.any(axis=0), held.argmax(axis=0), -1)  # a container comes before the ground around it
        self._settled = [
            before.get(target) or self._locate(target, self.site.areas[number] if number >= 0 else None)
            for target, number in zip(self._targets, holders.tolist(), strict=True)
        ]
        may_lie_anywhere = self._plan.layout.repair is None and not (self._plan.containers or self._plan.camera.fixed)
        homes = [self.site.homes[target.id] for target in self._targets]
        self._is_in_its_area = (holders == homes) | may_lie_anywhere

    def _locate(self, target: Placement, holder: Area | None) -> _Settled:
        """Return a target with its outline, its container, and whether it straddles a container's rim."""
        outline, container = self._outline(target), holder.container if holder else None
        if not self.site.containers:
            return _Settled(target, outline)
        shares_on_its_side = [
            np.mean(area.within_rim(outline) == (area is holder)) for area in self.site.areas if area.container
        ]
        is_on_rim = bool(min(shares_on_its_side) < _MIN_SHARE_ON_ONE_SIDE)
        return _Settled(replace(target, container=container.id if container else None, on_rim=is_on_rim), outline)

    def _outline(self, placement: Placement) -> Array:
        return transformed(placement.world_from_model, self._store.model(placement.asset, placement.shape).outline)

    def _bare_spots(self, area: Area, camera: Camera, instances: Array) -> Array:
        """Return the area's spots that no object covers in the instance map, or all of them if none is bare."""
        columns, rows = camera.pixels_of(area.spots).clip(0, (camera.width - 1, camera.height - 1)).astype(int).T
        is_bare = np.isin(instances[rows, columns], [0, area.container.id if area.container else 0])
        return area.spots[is_bare] if is_bare.any() else area.spots
