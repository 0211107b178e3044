"""Gummy bears."""

from manifold3d import Manifold, OpType

from mixcount_gen.assets.builtin.families.objects.food.pantry._forms import uneven
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

# The centre and the radii of each rounded piece of the right half, in mm. The bear lies on its back.
_PIECES = [
    ((0, -2.8, 1.5), (4.7, 6.6, 4.6)),  # belly
    ((0, 5.6, 1.8), (4.4, 3.9, 4.2)),  # head
    ((0, 4.8, 5.3), (1.9, 1.6, 1.7)),  # snout
    ((3.3, 9, 1.6), (1.7, 1.8, 2.3)),  # ear
    ((3.9, 0.3, 3), (1.9, 2, 3.6)),  # arm
    ((3.3, -7.6, 2.8), (2.3, 2.6, 4)),  # leg
]


def build(rng: Rng, color: Color) -> list[Part]:
    ball = Manifold.sphere(1, 24)
    pieces = [ball.scale(radii).translate((side, y, z)) for (x, y, z), radii in _PIECES for side in {-x, x}]
    bear = Mesh.of(Manifold.batch_boolean(pieces, OpType.Add).trim_by_plane((0, 0, 1), 0).refine_to_length(1.2))
    gel = Material(color, roughness=0.24, transmission=0.92, ior=1.4)
    return [uneven(rng, bear.relaxed(2), 0.12, 20).part(gel, crease=80)]
