"""Skillets, frying pans and round baking pans."""

import numpy as np
from manifold3d import CrossSection

from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.builtin.families.containers._handles import at_both_ends, loop_handle, painted_like_wall
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel, fluted
from mixcount_gen.assets.modelling.curves import circle, filleted
from mixcount_gen.assets.modelling.finishes import plastic
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color, near, smoothstep
from mixcount_gen.assets.modelling.shapes import box, slab
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {
    "skillet": Vessel([(114, 0), (130, 41)], thickness=5, fillet=12, corner_steps=40),
    "frying": Vessel([(117, 0), (138, 40)], thickness=3.5, fillet=26),
    "paella": Vessel([(138, 0), (164, 34)], thickness=1.6, fillet=14, bead=2),
    "cake": Vessel([(112, 0), (117, 38), (123, 39)], thickness=1.2, fillet=6, bead=1.8),
    "tart": Vessel([(116, 0), (124, 26)], thickness=1.2, fillet=3, corner_steps=66),
}
_STEEL = Material((0.62, 0.62, 0.63), roughness=0.36, metallic=1)


def build(rng: Rng, form: str, finish: ContainerFinish, grip: Color = (0.012, 0.012, 0.012)) -> list[Part]:
    vessel = _FORMS[form]
    body, material = Mesh.joined(vessel.meshes()), finish.on(rng, vessel.canvas)
    match form:
        case "skillet":
            handles = [_flat_handle(128, 115, 10).moved(z=34), loop_handle(vessel, 66, 20, 5).turned(z=180)]
            iron = [body.warped(_with_spouts), *(painted_like_wall(handle, vessel) for handle in handles)]
            return [Mesh.joined(iron).part(material)]
        case "frying":
            bracket = box(34, 25, 9, 3).moved(x=152, z=31)
            return [
                body.part(material),
                bracket.part(_STEEL),
                _flat_handle(160, 140, 15).moved(z=32).part(plastic(grip, 0.4)),
            ]
        case "paella":
            return [body.part(material), at_both_ends(loop_handle(vessel, 90, 40, 4.5)).part(plastic(grip))]
        case "tart":
            return [fluted(body, 44, 0.018).part(material, crease=65)]
    return [body.part(material)]


def _flat_handle(start: float, length: float, thickness: float) -> Mesh:
    """Return a handle that rises along X from `start`, with a hole to hang it by."""
    side = np.array([(0, 17), (0.25 * length, 10), (0.8 * length, 18), (length, 14)])
    outline = filleted([*side * (1, -1), *side[::-1]], [6, 25, 25, 14, 14, 25, 25, 6], steps=6, closed=True)
    hole = CrossSection([circle(5.5, 24) * (1.7, 1) + (length - 21, 0)])
    return slab(CrossSection([outline]) - hole, thickness, 3.6, steps=3).turned(y=-8).moved(x=start + 2)


def _with_spouts(points: Array) -> Array:
    x, _, z = points.T
    return points * (1 + np.outer(near(x, 17) * smoothstep(z, 14, 44), (0, 0.085, -0.04)))
