"""The prepared content of a catalog's assets, made on first use and kept in the cache."""

from collections.abc import Callable
from typing import Any, TypeVar

from cachetools import LRUCache

from mixcount_gen.assets.prepare.cache import Cache, bytes_in
from mixcount_gen.assets.prepare.inside import measure_inside
from mixcount_gen.assets.prepare.measure import mean_color, measure_body
from mixcount_gen.assets.prepare.resting_poses import lying_or_standing, resting_poses
from mixcount_gen.assets.prepare.sky import balanced
from mixcount_gen.assets.prepare.studio import OTHER_VIEWS, STUDIO_FLOOR, STUDIO_SKY, external_exemplar, swatch
from mixcount_gen.core.arrays import Array, Vec3, vec3
from mixcount_gen.core.catalog import KINDS, AssetRef, Catalog, Record
from mixcount_gen.core.mesh import Body, Inside, Material, Model
from mixcount_gen.rendering.tone_mapping import tone_map

Value = TypeVar("Value")
_MEMORY_BYTES = 80_000_000
_MIN_KEPT = 12  # however large they are, so that one scene's assets are not read again and again


class Store:
    """Gives the prepared content of any asset in a catalog, and keeps what was used recently in memory."""

    def __init__(self, catalog: Catalog, cache: Cache) -> None:
        records: list[Record[Any]] = [
            STUDIO_FLOOR,
            STUDIO_SKY,
            *(record for kind in KINDS for record in getattr(catalog, kind)),
        ]
        self._records = {record.ref.digest: record for record in records}
        self._cache = cache
        self._memory: LRUCache[tuple[str, str], Any] = LRUCache(_MEMORY_BYTES, _room_for)

    def model(self, asset: AssetRef, shape: int = 0) -> Model:
        return self._get(asset, f"model{shape}", lambda: self._records[asset.digest].load(shape))

    def body(self, asset: AssetRef, shape: int = 0) -> Body:
        return self._get(asset, f"body{shape}", lambda: measure_body(self.model(asset, shape)))

    def resting_poses(self, asset: AssetRef, shape: int, may_stand: bool) -> Array:
        """Return (N, 4) rotations, xyzw, in which the model lies still."""
        poses = self._get(asset, f"rests{shape}", lambda: resting_poses(asset, shape, self))
        up = self._records[asset.digest].description.up
        return lying_or_standing(poses, up, may_stand) if up else poses

    def inside(self, asset: AssetRef) -> Inside:
        return self._get(asset, "inside", lambda: measure_inside(self.model(asset)))

    def material(self, asset: AssetRef) -> Material:
        return self._get(asset, "material", lambda: self._records[asset.digest].load(0))

    def material_color(self, asset: AssetRef) -> Vec3:
        return self._get(asset, "color", lambda: vec3(mean_color(self.material(asset))))

    def sky(self, asset: AssetRef) -> Array:
        return self._get(asset, "sky", lambda: balanced(self._records[asset.digest].load(0)))

    def external_exemplar(self, asset: AssetRef) -> Array:
        return self._cache.get(asset.digest, "exemplar", lambda: external_exemplar(asset, self))

    def views(self, asset: AssetRef) -> list[Array]:
        """Return the external exemplar, and pictures of the model from behind and from above."""
        others = self._cache.get(
            asset.digest, "views", lambda: [external_exemplar(asset, self, rotation) for rotation in OTHER_VIEWS]
        )
        return [self.external_exemplar(asset), *others]

    def swatch(self, material: AssetRef) -> Array:
        return self._cache.get(material.digest, "swatch", lambda: swatch(material, self))

    def panorama(self, hdri: AssetRef) -> Array:
        """Return the balanced HDRI as an 8-bit picture."""
        return tone_map(0.6 * self.sky(hdri))

    def _get(self, asset: AssetRef, name: str, make: Callable[[], Value]) -> Value:
        if (asset.digest, name) not in self._memory:
            self._memory[asset.digest, name] = self._cache.get(asset.digest, name, make)
        return self._memory[asset.digest, name]


def _room_for(value: Any) -> int:
    """Return how many bytes of the memory budget a value counts for."""
    return min(bytes_in(value), _MEMORY_BYTES // _MIN_KEPT)
