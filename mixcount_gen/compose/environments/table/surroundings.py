"""Choosing containers, distractors and a ground that cannot be taken for the targets, and that show them well."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

import numpy as np

from mixcount_gen.compose.environments.table.areas import usable_floor
from mixcount_gen.compose.sampling.classes import could_be_taken_for, in_random_order
from mixcount_gen.compose.sampling.feasibility import floor_needed
from mixcount_gen.compose.sampling.plan import REPETITIVE, ClassGroup, Plan
from mixcount_gen.compose.sampling.request import Choice
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.catalog import AssetStore, Catalog, Content, Record
from mixcount_gen.core.color import difference, luminance
from mixcount_gen.core.errors import BadInput, SceneFailed
from mixcount_gen.core.mesh import Material, Model
from mixcount_gen.core.random_streams import Rng
from mixcount_gen.labels.legibility import color_contrast, needed_contrast, perceived

_MAX_CANDIDATES = 10
_CLEAR_CONTRAST = 0.15  # in Oklab
_MARGIN = 1.3  # on the contrast that thin objects need
_PALE = 0.25  # the darkest channel of a backdrop for glass
_MIN_BARE_GROUND = 0.48  # between marks that may take a target's colour, so that it is not camouflaged
_MIN_USABLE_FLOOR = 0.55  # the share of a container's floor that is usable


@dataclass(frozen=True)
class SurroundingsPicker:
    """Picks what lies under and around the class groups of one plan.

    Assets that the user chose take turns, so that all are used. The one whose turn it is is called `scheduled`, and is
    taken wherever it is acceptable, even if another would show the targets better.
    """

    catalog: Catalog
    groups: Sequence[ClassGroup]
    store: AssetStore
    monochrome: bool = False
    pixels_per_metre: float = np.inf
    contrast: float = 1.0  # the contrast sought, in multiples of the usual; above 1, the schedule is ignored

    def options(self, rng: Rng, kind: str, choice: Choice | None = None) -> list[Record[Any]]:
        """Return, shuffled, the assets of a kind or of a recipe's choice that no target's text could mean."""
        targets = [group.record for group in self.groups]
        if choice is None:
            records = in_random_order(rng, getattr(self.catalog, kind))
            return [record for record in records if not any(could_be_taken_for(record, target) for target in targets)]
        records, texts = (
            in_random_order(rng, self.catalog.find(choice, kind)),
            [target.description for target in targets],
        )
        unmistakable = [record for record in records if not any(map(record.description.fits_text_of, texts))]
        if not unmistakable:
            description = records[0].description
            counted = next(filter(description.fits_text_of, texts))
            raise BadInput(
                f"The recipe puts '{description.text.short}' in a scene that counts "
                f"'{counted.text.short}', whose text could mean it. Choose other {kind}."
            )
        return unmistakable

    def ground(
        self,
        options: Sequence[Record[Material]],
        scheduled: Record[Material] | None,
        in_contact: bool,
        repetitive: bool,
    ) -> Record[Material]:
        """Return the `scheduled` ground if it is acceptable, or else one that shows the targets well.

        `in_contact` says whether targets lie on the ground, and `repetitive` whether one with a motif is preferred.
        """
        if (
            scheduled
            and scheduled in options
            and (not in_contact or self._is_acceptable(self.store.material_color(scheduled.ref)))
        ):
            return scheduled
        preferred = [ground for ground in options if (REPETITIVE in ground.tags) == repetitive] or options

        def suitability(record: Record[Material]) -> float:
            if not in_contact:
                return 1
            motif = self.store.material(record.ref).motif if repetitive else None
            bare_share = 1 - motif.mask.mean() / 255 if motif else 1
            return min(self._contrast(self.store.material_color(record.ref)), bare_share / _MIN_BARE_GROUND)

        ground = _first_suitable(preferred, suitability)
        if ground is None:
            raise SceneFailed("every ground in assets.materials could be taken for a target. Add one of another kind.")
        return ground

    def containers(
        self,
        options: Iterable[Sequence[Record[Model]]],
        plan: Plan,
        scheduled: Record[Model] | None = None,
        shallowest: bool = False,
    ) -> tuple[Record[Model], ...]:
        """Return a container from each list, unlike the others if possible. A list with no usable one is skipped."""

        def suitability(record: Record[Model]) -> float:
            inside = self.store.inside(record.ref)
            usable = float(usable_floor(record.ref, 0.0, plan, self.store).mean()) / _MIN_USABLE_FLOOR
            unlikeness = (
                difference(inside.color, self.store.inside(other.ref).color) / _CLEAR_CONTRAST for other in chosen
            )
            if shallowest:
                return min(usable, 1) - inside.depth
            return min(usable**3, self._contrast(inside.color), *unlikeness)

        def has_a_taken_name(record: Record[Model]) -> bool:
            return any(record.description.shares_a_name_with(other.description) for other in chosen)

        chosen: list[Record[Model]] = []
        for records in options:
            if not chosen and scheduled and scheduled in records and self._can_hold(scheduled, plan):
                has_floor = usable_floor(scheduled.ref, 0.0, plan, self.store).mean() > _MIN_USABLE_FLOOR / 2
                if has_floor and self._is_acceptable(self.store.inside(scheduled.ref).color):
                    chosen.append(scheduled)
                    continue
            candidates = (record for record in sorted(records, key=has_a_taken_name) if self._can_hold(record, plan))
            if best := _first_suitable(candidates, suitability):
                chosen.append(best)
        return tuple(chosen)

    def distractors(self, rng: Rng, count: int) -> tuple[Record[Model], ...]:
        """Return so many distractors, of different families as far as there are enough."""
        options = self.options(rng, "distractors")
        one_of_each_family = {record.family: record for record in reversed(options)}.values()
        return tuple(islice(cycle(sorted(one_of_each_family, key=options.index)), count))

    def _is_acceptable(self, backdrop: Vec3) -> bool:
        """Return whether a scheduled asset of this colour may be used.

        Opaque objects may be legible on anything, which is checked once they lie there. Glass needs light behind it.
        """
        has_glass = any(self.store.body(group.record.ref).is_see_through for group in self.groups)
        return self.contrast <= 1 and (not has_glass or self._contrast(backdrop) >= 1)

    def _contrast(self, backdrop: Vec3) -> float:
        """Return a score that is 1 or more if every target stands out, in its own colour, on this backdrop."""
        bodies = [self.store.body(group.record.ref) for group in self.groups]
        scores = []
        for group, body in zip(self.groups, bodies, strict=True):
            colors = perceived(np.vstack([backdrop, body.colors]), self.monochrome)
            stroke = body.stroke * group.size * self.pixels_per_metre
            needed = float(needed_contrast(stroke, max(body.metallic, body.is_see_through)))
            wanted = self.contrast * max(_CLEAR_CONTRAST, _MARGIN * needed)
            scores.append(float(color_contrast(colors[1:] - colors[0], stroke).min()) / wanted)
        if any(body.is_see_through for body in bodies):
            scores.append(2 * float(luminance(backdrop)) / _PALE)
        # Red glass on a green tray is black.
        if any(body.is_see_through and body.colors[0].min() < 0.75 * body.colors[0].max() for body in bodies):
            scores.append(min(backdrop) / _PALE * min(1.0, 1.6 * min(backdrop) / max(*backdrop, 1e-6)))
        return min(scores)

    def _can_hold(self, container: Record[Model], plan: Plan) -> bool:
        """Return whether no target fits through its holes and, at true scale, whether its floor is large enough."""
        inside = self.store.inside(container.ref)
        size: float = np.sqrt(floor_needed(plan, self.store) / (_MIN_USABLE_FLOOR * len(inside.spots))) / inside.cell
        if plan.camera.fixed and container.size:
            if container.size < max(0.7 * size, *(2 * group.size for group in self.groups)):
                return False
            size = container.size
        return inside.gap * size < min(
            group.size * self.store.body(group.record.ref).thickness for group in self.groups
        )


def _first_suitable(
    records: Iterable[Record[Content]], suitability: Callable[[Record[Content]], float]
) -> Record[Content] | None:
    """Return the first record with a suitability of 1, or else the best of a few, as scoring may build an asset."""
    scores = {}
    for record in islice(records, _MAX_CANDIDATES):
        scores[record] = suitability(record)
        if scores[record] >= 1:
            break
    return max(scores, key=scores.__getitem__, default=None)
