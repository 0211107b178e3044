"""Wide, shallow bowls."""

import numpy as np

from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.noise import lumps
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {
    "round": Vessel([(101, 0), (118, 42)], thickness=5.5, fillet=30),
    "flared": Vessel([(88, 0), (106, 33), (122, 40)], thickness=4, fillet=18),
    "thick": Vessel([(99, 0), (114, 37)], thickness=10, fillet=30),
    "rolled": Vessel([(92, 0), (109, 41), (120, 43)], thickness=1.5, fillet=22, bead=2.2),
}


def build(rng: Rng, form: str, finish: ContainerFinish, thrown: bool = False) -> list[Part]:
    vessel = _FORMS[form]
    bowl = Mesh.joined(vessel.meshes())
    if thrown:  # by hand, so the rim wanders
        bowl = bowl.warped(lambda points: points * (1 + np.outer(lumps(rng, points, 260), (0.006, 0.006, 0.03))))
    return [bowl.part(finish.on(rng, vessel.canvas))]
