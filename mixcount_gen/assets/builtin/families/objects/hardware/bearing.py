"""Ball bearings, lying flat."""

from typing import Literal

from mixcount_gen.assets.builtin.families.objects.hardware._finishes import Finish, finished
from mixcount_gen.assets.builtin.families.objects.hardware._shapes import around, ring
from mixcount_gen.assets.modelling.finishes import WHITE
from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.modelling.paint import Color
from mixcount_gen.assets.modelling.shapes import sphere
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

Style = Literal["ball", "sealed", "thrust"]


def build(rng: Rng, style: Style, finish: Finish, cage: Finish, color: Color = WHITE) -> list[Part]:
    """Build a bearing. `finish` is that of the races, and `cage` that of whatever holds or hides the balls."""
    races, balls, holder = _pieces(style)
    finishes = [(races, finish), (balls, "polished"), (holder, cage)]
    return [
        finished(rng, Mesh.joined(meshes), piece_finish, color if piece_finish in ("plastic", "rubber") else WHITE)
        for meshes, piece_finish in finishes
        if meshes
    ]


def _pieces(style: Style) -> tuple[list[Mesh], list[Mesh], list[Mesh]]:
    """Return the races, the balls, and the cage or seal."""
    match style:
        case "ball":
            races = [ring(13.4, 16, 7, 0.5), ring(5.5, 8.2, 7, 0.5)]
            return races, around(sphere(3.1, 16).moved(x=10.8), 9), [ring(9.7, 11.9, 1.4, 0.3, 36)]
        case "sealed":
            seal = [ring(8, 13.8, 8, 0.1), ring(8.9, 12.8, 8.7, 0.35)]
            return [ring(13.6, 16, 9.5, 0.6), ring(5.8, 8.2, 9.5, 0.5)], [], seal
        case "thrust":
            return [], around(sphere(2.5, 14).moved(x=12.4), 12), [ring(8.8, 16, 1.9, 0.5)]
