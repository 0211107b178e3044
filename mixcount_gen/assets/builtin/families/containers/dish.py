"""Baking dishes and platters."""

from dataclasses import replace

from mixcount_gen.assets.builtin.families.containers._finishes import ContainerFinish
from mixcount_gen.assets.builtin.families.containers._handles import at_both_ends, loop_handle, painted_like_wall
from mixcount_gen.assets.builtin.families.containers._vessel import Vessel
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_FORMS = {  # each with how much it is stretched along X
    "rectangular": (Vessel([(24, 0), (34, 42), (41, 45)], thickness=6, fillet=13, core=(108, 62)), 1.0),
    "oval": (Vessel([(92, 0), (103, 40)], thickness=5, fillet=14, bead=3.6), 1.42),
    "platter": (Vessel([(92, 0), (104, 15), (128, 22)], thickness=5, fillet=11), 1.4),
    "tin": (Vessel([(22, 0), (36, 42), (48, 43)], thickness=1.5, fillet=10, core=(100, 58), bead=2), 1.0),
}


def build(
    rng: Rng, form: str, finish: ContainerFinish, outside: Color | None = None, handles: bool = False
) -> list[Part]:
    vessel, stretch = _FORMS[form]
    inner, outer = vessel.meshes()
    if handles:
        outer = Mesh.joined([outer, at_both_ends(painted_like_wall(loop_handle(vessel, 64, 19, 5.5), vessel))])
    lining = finish.on(rng, vessel.canvas)
    coat = replace(lining, color=outside, color_map=None) if outside else lining
    return [inner.scaled(x=stretch).part(lining), outer.scaled(x=stretch).part(coat)]
