"""The albedo, normal and depth of what a ray meets, without any light."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache

import numpy as np

from mixcount_gen.core.arrays import Array, Vec3, unit
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetStore
from mixcount_gen.core.color import METAL_DIMMING, from_srgb, luminance, to_oklab
from mixcount_gen.core.mesh import ALPHA_THRESHOLD, Material, Model, Part, texels
from mixcount_gen.core.scene import Ground, Placement, Scene
from mixcount_gen.rendering.raycast import STEP_PAST_HIT, first_hits

_MAX_LAYERS = 6  # of glass and cut-outs
_MIN_TRANSMITTED = 0.02
_GLASS = 0.1  # the least share of light that it lets through
_SHEEN = 0.02  # even black returns this much light


@dataclass(frozen=True, eq=False)
class Surfaces:
    """What each of N rays meets."""

    color: Array  # (N, 3): the share of light that it returns
    transmitted: Array  # (N, 3): the share that it lets through from behind
    metallic: Array  # (N,)
    normal: Array  # (N, 3), towards the ray
    distance: Array  # (N,), in multiples of the ray's direction; infinite where the ray misses

    @classmethod
    def missed(cls, count: int) -> "Surfaces":
        return cls(
            np.zeros((count, 3)), np.ones((count, 3)), np.zeros(count), np.zeros((count, 3)), np.full(count, np.inf)
        )

    def fill(self, rays: Array, other: "Surfaces") -> None:
        for field in fields(self):
            getattr(self, field.name)[rays] = getattr(other, field.name)

    @property
    def is_hit(self) -> Array:
        return np.isfinite(self.distance)

    @property
    def is_glass(self) -> Array:
        return self.transmitted.max(axis=1) > _GLASS

    def color_over(self, backdrop: Array | float) -> Array:
        return self.color + self.transmitted * backdrop


def perceived(colors: Array, monochrome: bool = False) -> Array:
    """Return how (N, 3) albedos look in a picture, in Oklab."""
    return to_oklab((luminance(colors)[:, None] * np.ones(3) if monochrome else colors) + _SHEEN)


def model_surfaces(model: Model, origins: Array, directions: Array) -> Surfaces:
    """Follow rays, in the model's frame, through its glass and cut-outs. Refraction is ignored."""
    origins, directions = np.broadcast_arrays(origins, directions)
    found, travelled, live = Surfaces.missed(len(origins)), np.zeros(len(origins)), np.arange(len(origins))
    for _ in range(_MAX_LAYERS):
        hits = first_hits(model, origins[live] + travelled[live, None] * directions[live], directions[live])
        for number, part in enumerate(model.parts):
            on_part = hits.parts == number
            rays, faces = live[on_part], hits.faces[on_part]
            travelled[rays] += hits.distances[on_part]
            color, metallic, alpha = _material_at(part, faces, hits.weights[on_part], rays)
            is_first = np.isinf(found.distance[rays]) & (alpha >= ALPHA_THRESHOLD)
            first, (a, b, c) = rays[is_first], part.vertices[part.faces[faces[is_first]].T]
            found.distance[first], found.metallic[first] = travelled[first], metallic[is_first]
            found.normal[first] = _facing(unit(np.cross(b - a, c - a)), directions[first])
            alpha, clear = alpha[:, None], (part.material.transmission * (1 - metallic))[:, None]
            found.color[rays] += found.transmitted[rays] * alpha * (1 - clear) * color
            found.transmitted[rays] *= 1 - alpha + alpha * clear * np.sqrt(color)  # glass tints going in and going out
        live = live[(hits.parts >= 0) & (found.transmitted[live].max(axis=1) > _MIN_TRANSMITTED)]
        if not len(live):
            break
        travelled[live] += STEP_PAST_HIT / np.linalg.norm(directions[live], axis=1)
    return found


def placed_surfaces(
    placements: Sequence[Placement], ids: Array, pixels: Array, camera: Camera, store: AssetStore
) -> Surfaces:
    """Return what the rays through (N, 2) pixels meet, each of them on the one object that `ids` names."""
    found, directions = Surfaces.missed(len(ids)), camera.rays_through(pixels)
    by_model = defaultdict(list)
    for placement in sorted(placements, key=lambda placement: placement.id):
        by_model[placement.asset, placement.shape].append(placement)
    for model, copies in by_model.items():  # one cast for all the copies of a model
        copy_ids = [copy.id for copy in copies]
        rays = np.flatnonzero(np.isin(ids, copy_ids))
        if not len(rays):
            continue
        copy_of_ray = np.searchsorted(copy_ids, ids[rays])
        model_from_world = np.linalg.inv([copy.world_from_model for copy in copies])
        origins = (model_from_world @ [*camera.position, 1])[copy_of_ray, :3]
        turns = model_from_world[:, :3, :3][copy_of_ray]
        surfaces = model_surfaces(store.model(*model), origins, np.einsum("nij,nj->ni", turns, directions[rays]))
        surfaces.normal[:] = unit(np.einsum("nji,nj->ni", turns, surfaces.normal))
        surfaces.color[:] *= np.array([copy.tint for copy in copies])[copy_of_ray]
        found.fill(rays, surfaces)
    return found


def scene_surfaces(scene: Scene, ids: Array, pixels: Array, camera: Camera, store: AssetStore) -> Surfaces:
    """Return the `placed_surfaces` of a scene's objects, and the ground's where the id is 0."""
    found = placed_surfaces(scene.world.placements, ids, pixels, camera, store)
    if scene.world.ground:
        found.fill(ids == 0, _ground_surfaces(scene.world.ground, pixels[ids == 0], camera, store))
    return found


def _ground_surfaces(ground: Ground, pixels: Array, camera: Camera, store: AssetStore) -> Surfaces:
    material, directions = _repainted(store.material(ground.material), ground.motif_color), camera.rays_through(pixels)
    distance = camera.position[2] / np.maximum(-directions[:, 2], 1e-6)
    uv = ground.uv_at(camera.position + directions * distance[:, None], material)
    color, metallic, _ = _textured(material, uv)
    return Surfaces(color, np.zeros_like(color), metallic, np.broadcast_to([0.0, 0.0, 1.0], color.shape), distance)


@lru_cache(maxsize=1)
def _repainted(material: Material, motif_color: Vec3 | None) -> Material:
    return material.with_motif_in(motif_color)


def _material_at(part: Part, faces: Array, weights: Array, rays: Array) -> tuple[Array, Array, Array]:
    uv = np.zeros((len(faces), 2)) if part.uv is None else np.einsum("nc,ncd->nd", weights, part.uv[faces])
    color, metallic, alpha = _textured(part.material, uv)
    if part.colors is not None:
        color = color * np.einsum("nc,ncd->nd", weights, part.colors[part.faces[faces]])
    for stain in (pattern for pattern in part.material.patterns if pattern.name == "stain"):
        # Only Blender knows where its noise falls, so stain an even share of the rays.
        is_stained = rays * 0.618034 % 1 < stain.coverage
        color = color + stain.strength * is_stained[:, None] * (stain.color - color)
    return color, metallic, alpha


def _textured(material: Material, uv: Array) -> tuple[Array, Array, Array]:
    """Return a material's colour, metallic and alpha at these texture coordinates."""

    def scaled(value: float, image: Array | None) -> Array:
        return np.full(len(uv), float(value)) if image is None else value * (texels(image, uv) / 255)

    metallic = scaled(material.metallic, material.metallic_map)
    color = np.outer(1 - METAL_DIMMING * metallic, material.color)
    if material.color_map is not None:
        color *= from_srgb(texels(material.color_map, uv) / 255)
    return color, metallic, scaled(material.alpha, material.alpha_map)


def _facing(normals: Array, directions: Array) -> Array:
    return np.where(np.einsum("nc,nc->n", normals, directions)[:, None] > 0, -normals, normals)
