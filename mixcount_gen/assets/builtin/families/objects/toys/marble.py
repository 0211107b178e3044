"""Glass marbles."""

from typing import Literal

import numpy as np
from scipy.spatial import KDTree

from mixcount_gen.assets.builtin.families.objects.toys._globe import directions, grit, skin, within
from mixcount_gen.assets.modelling.finishes import glass, plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import sphere
from mixcount_gen.core.arrays import Array, Vec3, sphere_directions
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_MILK = rgb("#ecebe4")


def build(rng: Rng, color: Color, style: Literal["tinted", "frosted", "cats-eye", "swirled", "speckled"]) -> list[Part]:
    ball = sphere(1, 40)
    if style == "cats-eye":
        vane = sphere(1, 24).scaled(0.42, 0.05, 0.93)
        twist = Mesh.joined(vane.turned(z=turn) for turn in (0, 90)).warped(_twisted).turned(y=65)
        return [ball.part(glass(rgb("#e9f7f1"))), twist.part(plastic(color), crease=80)]
    if style in ("tinted", "frosted"):
        return [ball.part(glass(color, roughness=0.5) if style == "frosted" else glass(color))]
    colors = _swirls(rng, color) if style == "swirled" else _speckles(rng, color)
    return [ball.part(skin(colors, roughness=0.05))]


def _swirls(rng: Rng, color: Vec3) -> Array:
    flow = 9 * _twisted(directions())[..., 0] + 1.3 * lumps(rng, directions(), 2.5)
    threads = 0.3 * np.sin(4.3 * flow) + 0.15 * np.sin(9.1 * flow)  # drawn-out glass streaks along the flow
    return mix(_MILK, shaded(color, 0.5 * threads), smoothstep(np.sin(flow) + threads, -0.65, -0.1))


def _speckles(rng: Rng, color: Vec3) -> Array:
    chips = sphere_directions(130) + rng.normal(0, 0.08, (130, 3))
    distance, _ = KDTree(chips).query(directions())
    return mix(color, _MILK, within(distance + 0.012 * grit(rng, 3), 0.095))


def _twisted(points: Array) -> Array:
    turned = (points[..., 0] + 1j * points[..., 1]) * np.exp(1.3j * points[..., 2])
    return np.stack([turned.real, turned.imag, points[..., 2]], axis=-1)
