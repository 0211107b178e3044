"""Putting together the legibility of each target in an instance map."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import zip_longest

import numpy as np
from cachetools import LRUCache, cached

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera, looking_down, pose_matrix, transformed
from mixcount_gen.core.catalog import AssetRef, AssetStore
from mixcount_gen.core.color import main_colors
from mixcount_gen.core.counting import PLAIN_VIEW, Legibility, Silhouette
from mixcount_gen.core.scene import BEST_VIEW, Scene
from mixcount_gen.labels.legibility.lookalikes import Comparison, surfaces_along
from mixcount_gen.labels.legibility.outlines import outline_clarity
from mixcount_gen.labels.legibility.samples import Samples
from mixcount_gen.labels.legibility.strokes import stroke_widths
from mixcount_gen.labels.legibility.surfaces import perceived

MIN_STROKE_PIXELS = 2.0
_RECOGNISABLE_PIXELS = 240  # a smaller part of a mostly hidden object is a sliver
_ENOUGH_TO_JUDGE_LENGTH = 0.85  # of an object
_BLUR_WIDTH_IN_SIGMAS = 2.4
_MIN_COLOR_SHARE = 0.04  # of a model's best side, such as a domino's pips
_SAME_COLOR = 0.12  # in Oklab


def measure_legibility(
    scene: Scene, camera: Camera, instances: Array, silhouettes: Mapping[int, Silhouette], store: AssetStore
) -> dict[int, Legibility]:
    """Return the legibility of each target in an instance map.

    `camera` is the one that the map and the silhouettes were made with, which may have a lower resolution.
    """
    targets, scale = scene.world.target_map(instances), scene.view.camera.focal_px / camera.focal_px
    if not targets.any():
        return {}
    pixels = np.bincount(targets.ravel(), minlength=1 << 16) * scale**2
    strokes, finest = stroke_widths(targets) * scale, _finest_strokes(scene)
    outline, separation = outline_clarity(scene, camera, instances, strokes * MIN_STROKE_PIXELS / finest, store)
    comparison = Comparison(scene, camera, targets, store)
    min_shares, distinct = np.ones(1 << 16), np.full(1 << 16, np.inf)
    for swaps in _swaps(scene):
        namesakes = {
            asset
            for asset, other in swaps.items()
            if scene.world.classes[asset.id].shares_a_name_with(scene.world.classes[other.id])
        }
        shares, against_these = comparison.against(swaps, namesakes, pixels * MIN_STROKE_PIXELS / finest)
        min_shares, distinct = np.minimum(min_shares, shares), np.minimum(distinct, against_these)
    best_side = _best_side_shown(scene, comparison, store) * np.sqrt(min_shares)
    amodal_pixels = pixels.clip(1)
    amodal_pixels[list(silhouettes)] = [silhouette.pixels * scale**2 for silhouette in silhouettes.values()]
    min_pixels = np.minimum(_RECOGNISABLE_PIXELS, PLAIN_VIEW * amodal_pixels)
    ids_told_by_length = _told_by_length(scene)
    min_pixels[ids_told_by_length] = _ENOUGH_TO_JUDGE_LENGTH * amodal_pixels[ids_told_by_length]
    extent = pixels / min_pixels
    measures = np.column_stack([strokes / finest, extent, outline, separation, distinct, best_side])
    return {target.id: Legibility(*measures[target.id].tolist()) for target in scene.world.targets if pixels[target.id]}


def _finest_strokes(scene: Scene) -> Array:
    """Return, by id, the pixels across the thinnest stroke that survives the lens at the object's depth."""
    camera, finest = scene.view.camera, np.full(1 << 16, MIN_STROKE_PIXELS)
    depths = transformed(camera.camera_from_world, np.array([target.position for target in scene.world.targets]))[:, 2]
    defocus = 2 * camera.aperture * camera.focal_px * abs(1 / camera.focus_distance - 1 / depths.clip(1e-9))
    softness = _BLUR_WIDTH_IN_SIGMAS * scene.view.effects.blur_sigma(camera.width, camera.height)
    finest[[target.id for target in scene.world.targets]] = defocus.clip(max(MIN_STROKE_PIXELS, softness))
    return finest


def _told_by_length(scene: Scene) -> list[int]:
    """Return the ids of targets that have a longer or shorter kind in the scene, as bolts do."""
    lengths = defaultdict(set)
    for description in scene.world.classes.values():
        size = description.attributes.get("size", "")
        size_with_length = size if "x" in size else ""  # as in M6x20
        lengths[description.category].add(description.attributes.get("length") or size_with_length)
    class_ids = {
        class_id
        for class_id, description in scene.world.classes.items()
        if len(lengths[description.category] - {""}) > 1
    }
    return [target.id for target in scene.world.targets if target.asset.id in class_ids]


def _swaps(scene: Scene) -> Iterator[dict[AssetRef, AssetRef]]:
    """Yield a map from each class to its first look-alike, then one to its second, and so on."""
    assets = {target.asset.id: target.asset for target in scene.world.targets}
    for lookalikes in zip_longest(*scene.world.lookalikes.values()):
        yield {
            assets[class_id]: assets[other_id]
            for class_id, other_id in zip(scene.world.lookalikes, lookalikes, strict=True)
            if other_id
        }


def _best_side_shown(scene: Scene, comparison: Comparison, store: AssetStore) -> Array:
    """Return, by id, the share of the colours of its external exemplar that an object shows."""
    samples, shown, colors = comparison.samples, np.zeros(1 << 16), perceived(comparison.seen.color_over(0.5))
    for asset in dict.fromkeys(target.asset for target in scene.world.targets):
        ids = [target.id for target in scene.world.targets if target.asset == asset]
        palette, shares = _best_side_colors(asset, store)
        is_on_asset = np.isin(samples.ids, ids) & comparison.is_on_target
        asset_samples = Samples(samples.ids[is_on_asset], samples.pixels[is_on_asset])
        for color, share in zip(perceived(palette), shares, strict=True):
            has_color = np.linalg.norm(colors[is_on_asset] - color, axis=1) < _SAME_COLOR
            shown[ids] += np.minimum(2 * asset_samples.mean(has_color)[ids] / share, 1) / len(palette)
    return shown


@cached(LRUCache(1024), key=lambda asset, _: asset.digest)
def _best_side_colors(asset: AssetRef, store: AssetStore) -> tuple[Array, Array]:
    """Return the main colours of an asset as its external exemplar shows it, and their shares."""
    best = surfaces_along(store.model(asset), pose_matrix((0, 0, 0), looking_down(*BEST_VIEW))[:3, 2])
    return main_colors(best.color_over(0.5)[best.is_hit], _MIN_COLOR_SHARE)
