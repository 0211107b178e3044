"""What tiled floors share: glazed pieces set in grout."""

from mixcount_gen.assets.builtin.families.materials._layouts import Pieces
from mixcount_gen.assets.builtin.families.materials._maps import grit, inside, noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import scratches, specks
from mixcount_gen.assets.modelling.paint import mix, shaded, smoothstep
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

_EDGE_WIDTH = 0.005


def grouted(
    rng: Rng, tiles: Pieces, from_edge: Array, glaze: Array, grout: Vec3, roughness: float, motif: Motif | None = None
) -> Material:
    """Return a floor of glazed tiles set in grout. `from_edge` is negative in the grout."""
    sand, grime, scuffs = grit(rng), noise(rng, 5, 0.9), scratches(rng, 300, 0.05)
    on_tile = inside(from_edge + 0.00025 * noise(rng, 60))
    crown = smoothstep(from_edge, -0.4 * _EDGE_WIDTH, _EDGE_WIDTH)
    beside_tile = smoothstep(abs(from_edge), 0.002, 0)
    colors = mix(shaded(grout, 0.1 * sand + 0.16 * grime), shaded(glaze, 0.012 * sand + 0.015 * grime), on_tile)
    colors = mix(shaded(colors, -0.35 * beside_tile - 0.5 * specks(rng, 0.9, 3.4)), grout, 0.16 * scuffs)
    ripples = 1.2e-4 * tiles.cut_from(rng, noise(rng, 14, 0.2))
    heights = crown * (0.0014 + ripples + tiles.tilts(rng, 0.008)) + 1e-4 * sand * (1 - on_tile)
    return surface(colors, 0.9 + on_tile * (roughness + 0.035 * grime + 0.2 * scuffs - 0.9), heights, motif=motif)
