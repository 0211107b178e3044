"""Serving trays."""

from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.builtin.families.containers._handles import at_both_ends, loop_handle
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {
    "canteen": Vessel([(16, 0), (27, 19), (38, 20)], thickness=2.5, fillet=6, core=(140, 96)),
    "rolled": Vessel([(24, 0), (35, 22), (43, 23)], thickness=1.2, fillet=8, core=(132, 82), bead=2),
    "solid": Vessel([(24, 0), (33, 22)], thickness=9, fillet=10, core=(138, 84)),
    "round": Vessel([(156, 0), (165, 22), (173, 23)], thickness=1.5, fillet=7, bead=2.4),
}


def build(rng: Rng, form: str, finish: ContainerFinish, handles: Color | None = None) -> list[Part]:
    vessel = _FORMS[form]
    parts = [Mesh.joined(vessel.meshes()).part(finish.on(rng, vessel.canvas))]
    if handles:
        parts.append(at_both_ends(loop_handle(vessel, 95, 26, 3.4)).part(Material(handles, 0.38, metallic=1)))
    return parts
