"""Baskets of close wire mesh on a heavier frame."""

import numpy as np

from mixcount_gen.assets.builtin.families.containers._handles import at_both_ends, loop_handle
from mixcount_gen.assets.builtin.families.containers._strands import chord, offsets, rim, strand
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.curves import resampled
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.assets.modelling.paint import Color, shaded
from mixcount_gen.assets.modelling.shapes import tube
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {
    "rectangular": Vessel([(16, 0), (30, 52)], thickness=1, fillet=14, core=(128, 82)),
    "round": Vessel([(112, 0), (138, 48)], thickness=1, fillet=22),
}
_PITCH, _WIRE = 5.6, 1.5


def build(rng: Rng, form: str, color: Color, coated: bool = False) -> list[Part]:
    vessel = _FORMS[form]
    wires = [_wire(rng, vessel, axis, offset, _WIRE) for axis in (0, 1) for offset in offsets(vessel, axis, _PITCH)]
    stays = [_wire(rng, vessel, axis, offset, 3).moved(z=-2) for axis in (0, 1) for offset in (-55, 55)]
    frame = [tube(rim(vessel, 160)[:-1], 3, closed=True), at_both_ends(loop_handle(vessel, 80, 24, 2.4))]
    basket = Mesh.joined([*wires, *stays, *frame])
    wear = shaded(color, 0.12 * lumps(rng, basket.vertices, 70)).clip(0, 1)
    return [basket.part(Material(roughness=0.38, metallic=0 if coated else 1), wear, crease=100)]


def _wire(rng: Rng, vessel: Vessel, axis: int, offset: float, width: float) -> Mesh:
    path, normals = vessel.draped(resampled(chord(vessel, axis, offset), 90))
    # A straight run needs few points.
    is_needed = np.linalg.norm(np.diff(path, 2, axis=0), axis=1) > 0.03
    kept = np.concatenate([[True], is_needed, [True]]) | (np.arange(len(path)) % 8 == 0)
    return strand(rng, path[kept], normals[kept], width, width, sides=4)
