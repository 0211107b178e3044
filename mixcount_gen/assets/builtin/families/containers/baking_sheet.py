"""Rimmed baking sheets, bare or lined with parchment."""

import numpy as np

from mixcount_gen.assets.builtin.families.containers._canvas import SIZE
from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.curves import rounded_rectangle
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import slab
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {
    "rolled": Vessel([(14, 0), (21, 22), (27, 23)], thickness=1.2, fillet=6, core=(176, 112), bead=2.4),
    "flanged": Vessel([(20, 0), (28, 16), (44, 16)], thickness=1.2, fillet=6, core=(155, 96), bead=1.6),
}


def build(rng: Rng, form: str, finish: ContainerFinish, parchment: Color | None = None) -> list[Part]:
    vessel = _FORMS[form]
    parts = [Mesh.joined(vessel.meshes()).part(finish.on(rng, vessel.canvas))]
    return [*parts, _lining(rng, vessel, parchment)] if parchment else parts


def _lining(rng: Rng, vessel: Vessel, color: Vec3) -> Part:
    """Return a sheet of parchment that was crumpled, smoothed out and laid a little askew."""
    length, width = (2 * half + 8 for half in vessel.core)
    paper = slab(rounded_rectangle(length, width, 1), 0.6, 0.2).moved(z=0.1).mapped(vessel.canvas.uv).turned(z=1.3)
    folds = np.sum([np.abs(clouds(rng, SIZE, count, 0.12)) * 5 / count for count in (4, 9, 20)], axis=0)
    browning = clouds(rng, SIZE, 4, 0.75)
    colors = mix(shaded(color, 0.12 * (folds - folds.mean())), (0.4, 0.22, 0.08), 0.3 * smoothstep(browning, 0, 3.5))
    return paper.part(vessel.canvas.material(colors, 0.55 + 0.03 * browning, folds))
