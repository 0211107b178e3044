"""Baskets of wicker, plaited splints or coiled grass, woven strand by strand."""

from collections.abc import Iterator

import numpy as np

from mixcount_gen.assets.builtin.families.containers._strands import chord, offsets, rim, strand
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.curves import at_height, resampled
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds, lumps
from mixcount_gen.assets.modelling.paint import Color, color_map, darker, mix, shaded
from mixcount_gen.assets.modelling.shapes import loft
from mixcount_gen.core.arrays import Array, Vec3, unit
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {
    "round": Vessel([(112, 0), (136, 42)], thickness=1, fillet=20),
    "rectangular": Vessel([(26, 0), (42, 42)], thickness=1, fillet=16, core=(108, 62)),
}
_CANE, _SPLINT, _COIL = 4.2, 11.0, 8.0  # widths
_STAKES = 32


def build(rng: Rng, form: str, weave: str, color: Color, accent: Color, stretch: float = 1) -> list[Part]:
    vessel = _FORMS[form]
    strands = {"wicker": _wicker, "plaited": _plaited, "coiled": _coiled}[weave](rng, vessel)
    woven = Mesh.joined([*strands, *_roped_rim(rng, vessel)]).scaled(x=stretch)
    # A dark mat closes the holes in the floor.
    mat = loft([at_height(vessel.outline(vessel.canvas.floor - 6)[:-1], z) for z in (-4, -2)], capped=True)
    return [
        woven.part(_fibers(rng, color, accent, twisted=weave == "coiled"), crease=100),
        mat.scaled(x=stretch).part(Material(darker(accent, 0.3), roughness=0.9)),
    ]


def _wicker(rng: Rng, vessel: Vessel) -> Iterator[Mesh]:
    """Yield canes that pass over and under the stakes, which are fewer near the middle."""
    length, width = vessel.core
    for row, reach in enumerate(np.arange(_CANE / 2, vessel.canvas.lip, 0.9 * _CANE)):
        stakes = _STAKES if length else _STAKES // 2 ** int(np.digitize(reach, (56, 26, 12)))
        over = np.cos(np.pi * (np.arange(4 * stakes + 1) / 4 + row))
        yield _laid(rng, vessel, _ring(vessel, reach, 4 * stakes), 1.9 * over, _CANE, _CANE, sides=5)
    for row, y in enumerate(np.arange(_CANE / 2 - width, width, 0.9 * _CANE)):
        over = np.cos(np.pi * (np.arange(33) / 4 + row))
        yield _laid(rng, vessel, np.linspace((-length - 2, y), (length + 2, y), 33), 1.9 * over, _CANE, _CANE, sides=5)
    for root, tip in zip(_ring(vessel, 4, _STAKES)[1:], _ring(vessel, vessel.canvas.lip, _STAKES)[1:], strict=True):
        yield _laid(rng, vessel, np.linspace(root, tip, 20), np.zeros(20), _CANE, 3, sides=5)


def _plaited(rng: Rng, vessel: Vessel) -> Iterator[Mesh]:
    """Yield flat splints woven in a twill: over two, under two."""
    for axis in (0, 1):
        for offset in offsets(vessel, axis, _SPLINT):
            flat = resampled(chord(vessel, axis, offset), 100)
            phase = flat[:, axis] / _SPLINT + offset / _SPLINT + 0.5
            over = np.tanh(2 * np.sin(np.pi / 2 * phase)) * (1 - 2 * axis)
            yield _laid(rng, vessel, flat, 0.85 * over, 0.96 * _SPLINT, 1.2, sides=6)


def _coiled(rng: Rng, vessel: Vessel) -> Iterator[Mesh]:
    """Yield rings of two-ply rope."""
    for reach in np.arange(0.4 * _COIL, vessel.canvas.lip - 2, 0.95 * _COIL):
        twists = max(2, round(2 * np.pi * reach / 26))
        for ply in (0, np.pi):
            turn = np.linspace(0, 2 * np.pi * twists, 7 * twists + 1) + ply + reach
            flat = _ring(vessel, reach + 0.22 * _COIL * np.cos(turn)[:, None], 7 * twists)
            yield _laid(rng, vessel, flat, 1.3 * np.sin(turn), 0.68 * _COIL, 0.55 * _COIL, sides=6)


def _roped_rim(rng: Rng, vessel: Vessel) -> Iterator[Mesh]:
    path = rim(vessel, 150)
    up = np.broadcast_to((0.0, 0.0, 1.0), path.shape)
    outward = unit(np.cross(np.gradient(path, axis=0), up))
    for ply in range(5):
        turn = 2 * np.pi * (np.linspace(0, 12, len(path)) + ply / 5)[:, None]
        normals = outward * np.cos(turn) + up * np.sin(turn)
        yield strand(rng, path + 3.8 * normals, normals, 5.2, 5, sides=6)


def _ring(vessel: Vessel, reach: Array | float, count: int) -> Array:
    """Return a closed ring on the canvas. Rings with the same `count` line up along the stakes."""
    guide = resampled(vessel.outline(vessel.canvas.floor), count + 1)
    on_core = guide.clip(np.negative(vessel.core), vessel.core)
    return on_core + unit(guide - on_core) * reach


def _laid(rng: Rng, vessel: Vessel, flat: Array, lift: Array, width: float, thickness: float, sides: int) -> Mesh:
    """Return a strand that follows a path on the canvas, raised from the vessel's inside by `lift`."""
    path, normals = vessel.draped(flat + 0.25 * lumps(rng, at_height(flat), 60)[:, None])
    return strand(rng, path + normals * lift[:, None], normals, width * rng.uniform(0.9, 1.05), thickness, sides)


def _fibers(rng: Rng, color: Vec3, accent: Vec3, twisted: bool) -> Material:
    fibers, tone = clouds(rng, 512, (110, 6), 0.7), clouds(rng, 512, (5, 3), 0.5)
    colors = shaded(mix(color, accent, 0.35 + 0.27 * tone), (0.22 if twisted else 0.09) * fibers)
    return Material(roughness=0.7 if twisted else 0.42, color_map=color_map(colors))
