"""The counting rule, and the pixel measurements that it is applied to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import ndimage

from mixcount_gen.core.arrays import Array, Box

PLAIN_VIEW = 0.5  # the visible fraction above which nobody would leave an object out


@dataclass(frozen=True)
class CountingRule:
    min_fraction: float
    min_pixels: int
    min_legibility: float = 0.0

    def counts(self, pixels: float, amodal_pixels: float, legibility: float | None = None) -> bool:
        """Return whether a target that shows `pixels` of the `amodal_pixels` it would cover alone is counted."""
        is_legible = legibility is None or legibility >= self.min_legibility
        return pixels >= self.min_pixels and pixels / amodal_pixels >= self.min_fraction and is_legible

    def is_in_plain_view(self, pixels: float, amodal_pixels: float) -> bool:
        """Return whether so much of a target shows that a scene may not leave it uncounted."""
        return amodal_pixels > 0 and pixels / amodal_pixels >= max(self.min_fraction, PLAIN_VIEW)


@dataclass(frozen=True)
class Legibility:
    """How well a person could make out a target. In all but the last measure, 1 is the least that will do."""

    stroke: float  # its width, against the pixels and the lens's blur
    extent: float  # how much of it shows
    outline: float  # its contrast with what lies beside it
    separation: float  # its contrast with the targets that it touches
    distinctness: float  # what shows of the difference from its look-alikes in the scene
    best_side: float  # from 0 to 1: how fully it shows what marks its class

    @property
    def score(self) -> float:
        return round(min(self.stroke, self.extent, self.outline, self.separation, self.distinctness), 2)


@dataclass(frozen=True)
class Silhouette:
    """What an object would cover alone, with nothing in front of it and no image border."""

    pixels: int
    box: Box


@dataclass(frozen=True, eq=False)
class LabelMaps:
    """What lies under each pixel's centre."""

    instances: Array  # (H, W) uint16; 0 = ground or background
    depth: Array  # (H, W) float32, metres along the optical axis; 0 = no surface
    normals: Array  # (H, W, 3) float32, in the camera's frame; 0 = no surface


@dataclass(frozen=True, eq=False)
class LabelPass:
    """All that the labels are computed from."""

    maps: LabelMaps
    silhouettes: Mapping[int, Silhouette]
    legibility: Mapping[int, Legibility] = field(default_factory=dict)  # of the targets in the instance map

    @cached_property
    def pixels(self) -> Array:
        """How many pixels each id has in the instance map."""
        return np.bincount(self.maps.instances.ravel(), minlength=1 << 16)

    def amodal_pixels(self, id_: int) -> int:
        """Return how many pixels an object would cover alone."""
        # Two ray tracers can differ by a pixel on an edge, and what is seen is part of the whole.
        return max(self.silhouettes[id_].pixels if id_ in self.silhouettes else 0, int(self.pixels[id_]))

    def counts(self, id_: int, rule: CountingRule) -> bool:
        return rule.counts(int(self.pixels[id_]), self.amodal_pixels(id_), self.legibility_score(id_))

    def legibility_score(self, id_: int) -> float | None:
        return self.legibility[id_].score if id_ in self.legibility else None


def visible_boxes(instance_map: Array) -> dict[int, Box]:
    """Return the box of each id in the map, found in one pass."""
    windows = enumerate(ndimage.find_objects(instance_map), start=1)
    return {id_: (found[1].start, found[0].start, found[1].stop, found[0].stop) for id_, found in windows if found}
