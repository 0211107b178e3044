"""Small stone tiles in two alternating colours."""

from mixcount_gen.assets.builtin.families.materials._layouts import courses
from mixcount_gen.assets.builtin.families.materials._maps import inside, noise
from mixcount_gen.assets.builtin.families.materials._masonry import grouted
from mixcount_gen.assets.modelling.paint import Color, mix, shaded
from mixcount_gen.core.color import rgb, to_bytes
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

_COLUMNS = 14


def build(rng: Rng, color: Color, pale: Color) -> Material:
    tiles = courses(_COLUMNS, _COLUMNS)
    colored = (tiles.index // _COLUMNS + tiles.index % _COLUMNS) % 2
    from_edge = tiles.from_edge(0.003) - 0.0012
    tone = (tiles.random(rng) + tiles.cut_from(rng, noise(rng, (8, 16), 0.9))) * (0.05 + 0.07 * colored)
    motif = Motif(to_bytes(inside(from_edge) * colored), tiles.width)
    return grouted(rng, tiles, from_edge, shaded(mix(pale, color, colored), tone), rgb("#8b867c"), 0.35, motif)
