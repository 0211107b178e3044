"""Plates."""

from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel, fluted
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {
    "rimmed": Vessel([(97, 0), (107, 12), (132, 18)], thickness=4.5, fillet=8),
    "coupe": Vessel([(108, 0), (132, 19)], thickness=5, fillet=26),
    "lipped": Vessel([(123, 0), (128, 19)], thickness=6, fillet=9),
    "rolled": Vessel([(98, 0), (110, 18), (128, 21)], thickness=1.6, fillet=7, bead=2.2),
    "square": Vessel([(8, 0), (34, 17)], thickness=5, fillet=12, core=(94, 94)),
    "scalloped": Vessel([(98, 0), (108, 11), (130, 18)], thickness=4, fillet=9, corner_steps=48),
    "crimped": Vessel([(92, 0), (104, 11), (120, 15)], thickness=0.8, fillet=6, corner_steps=72),
}
_FLUTES = {"scalloped": (24, 0.016), "crimped": (72, 0.007)}


def build(rng: Rng, form: str, finish: ContainerFinish) -> list[Part]:
    vessel = _FORMS[form]
    plate = Mesh.joined(vessel.meshes())
    return [(fluted(plate, *_FLUTES[form]) if form in _FLUTES else plate).part(finish.on(rng, vessel.canvas))]
