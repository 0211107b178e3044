"""Sheet punched with round holes, over a dark surface."""

from mixcount_gen.assets.builtin.families.materials._layouts import honeycomb
from mixcount_gen.assets.builtin.families.materials._maps import grit, inside, noise, surface
from mixcount_gen.assets.builtin.families.materials._wear import scratches
from mixcount_gen.assets.modelling.noise import softened
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.color import rgb, to_bytes
from mixcount_gen.core.mesh import Material, Motif
from mixcount_gen.core.random_streams import Rng

_HOLE_WIDTH = 0.042
_BENEATH = rgb("#39393a")


def build(rng: Rng, color: Color, metallic: float) -> Material:
    from_hole = honeycomb(14).from_centre - _HOLE_WIDTH / 2
    sheet, rim = inside(from_hole), smoothstep(from_hole, 0.003, 0)
    grain, smears, scuffs = noise(rng, (6, 400)), noise(rng, 6, 0.9), scratches(rng, 400)
    top = shaded(color, (0.015 + 0.04 * metallic) * grain + 0.03 * smears - 0.1 * rim)
    top = mix(top, rgb("#b4b5b6"), 0.3 * scuffs + 0.4 * rim * smoothstep(noise(rng, 30), 0, 2))
    beneath = shaded(_BENEATH, 0.08 * grit(rng) - 1.3 * softened(sheet, 5))
    roughness = 1 - sheet * (0.55 - 0.03 * smears - 0.1 * scuffs)
    heights = 0.001 * smoothstep(from_hole, -0.001, 0.003) - 6e-5 * scuffs
    motif = Motif(to_bytes(1 - sheet), _HOLE_WIDTH)
    return surface(mix(beneath, top, sheet), roughness, heights, metallic * sheet, motif)
