"""Platings, rust and plastics, with the nicks and scratches that parts get in a bin."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from manifold3d import Manifold

from mixcount_gen.assets.modelling.finishes import WHITE, textured
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import mix, shaded, smoothstep
from mixcount_gen.assets.modelling.wear import hairlines
from mixcount_gen.core.arrays import Vec3, vec3
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part, Pattern
from mixcount_gen.core.random_streams import Rng

Finish = Literal["zinc", "polished", "brass", "copper", "black oxide", "rust", "anodized", "paint", "plastic", "rubber"]


@dataclass(frozen=True)
class _Surface:
    base: str
    blotch: str  # of tarnish or dirt
    scratch: str
    roughness: float
    metallic: float
    relief: float  # 1 is as uneven as a cold-forged bolt


_SURFACES: dict[Finish, _Surface] = {
    "zinc": _Surface("#dadee3", "#c0c0ba", "#f0f1f2", 0.28, 0.9, 0.9),  # a pure mirror would not stay silver
    "polished": _Surface("#d6d7d8", "#cac9c6", "#e2e2e2", 0.17, 1, 0.25),
    "brass": _Surface("#e8cc88", "#c5a462", "#f6e4b0", 0.23, 1, 0.7),
    "copper": _Surface("#eba585", "#b06c4e", "#f8c3a6", 0.27, 1, 0.7),
    "black oxide": _Surface("#434449", "#302e2d", "#7c7d80", 0.31, 1, 1),
    "rust": _Surface("#87502c", "#3e2c25", "#96653c", 0.72, 0.15, 3),
    "anodized": _Surface("#ffffff", "#eeeeee", "#ffffff", 0.3, 1, 0.25),
    "paint": _Surface("#ffffff", "#e6e4e0", "#c4c4c4", 0.27, 0, 0.6),
    "plastic": _Surface("#ffffff", "#f9f8f5", "#ffffff", 0.33, 0, 0.2),
    "rubber": _Surface("#ffffff", "#f5f5f5", "#ffffff", 0.42, 0, 0.3),
}
_PIXELS = 256


def finished(rng: Rng, shape: Mesh | Manifold, finish: Finish, color: Vec3 = WHITE, crease: float = 35) -> Part:
    """Return the shape as a part with a worn finish.

    `color` dyes the finishes that have none of their own: anodizing, paint, plastic and rubber.
    """
    mesh = shape if isinstance(shape, Mesh) else Mesh.of(shape)
    return _box_mapped(mesh).part(_material(rng, _SURFACES[finish], color), crease=crease)


def _material(rng: Rng, surface: _Surface, color: Vec3) -> Material:
    blotches = smoothstep(clouds(rng, _PIXELS, 6, 0.75), -0.9, 2)
    grit, scratches = clouds(rng, _PIXELS, 40), hairlines(rng, _PIXELS, 110, 0.05, curl=0)
    dents = smoothstep(clouds(rng, _PIXELS, 22, 0.1), 1.7, 3.2)
    paint = mix(mix(rgb(surface.base), rgb(surface.blotch), 0.8 * blotches), rgb(surface.scratch), 0.7 * scratches)
    heights = 0.9 * clouds(rng, _PIXELS, 4, 0) + 0.06 * grit - 1.2 * dents - 0.4 * scratches
    # The maps are the same on every copy, so this pattern is what makes copies differ.
    tarnish = Pattern(
        "stain", (4, 4, 4), 0.55, 0.35, softness=0.25, color=vec3(np.multiply(rgb(surface.blotch), color))
    )
    roughness = surface.roughness + 0.15 * (blotches - 0.3) + 0.1 * scratches
    colors = shaded(paint, 0.03 * surface.relief * grit)
    material = textured(colors, roughness, heights * surface.relief / 1000, surface.metallic)
    return replace(material, color=color, patterns=(tarnish,))


def _box_mapped(mesh: Mesh) -> Mesh:
    """Return the mesh with each face mapped along the axis that it faces most, since solids carry no UVs."""
    corners = mesh.vertices[mesh.faces]
    facing = np.abs(mesh.face_normals()).argmax(axis=1)
    across = (facing[:, None, None] + np.array([1, 2])) % 3
    return replace(mesh, uv=np.take_along_axis(corners, across, axis=2) / np.ptp(mesh.vertices, axis=0).max())
