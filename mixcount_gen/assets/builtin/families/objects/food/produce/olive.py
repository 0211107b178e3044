"""Cured olives: whole, pitted or stuffed."""

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import posed, revolved
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.noise import lopsided, lumps
from mixcount_gen.assets.modelling.paint import Color, darker, mix, near, shaded, smoothstep
from mixcount_gen.assets.modelling.shapes import loft
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_FLANK = [(0.5, -1.14), (0.9, -0.56), (1, 0.1), (0.86, 0.76)]
_STEM_SCAR = [(0.48, 1.2), (0.2, 1.28), (0.1, 1.24), (0, 1.22)]
_BORE = [(0.6, 1.1), (0.47, 1.15), (0.41, 1.05), (0.4, 0.6), (0.34, 0), (0, -0.2)]


def build(
    rng: Rng, color: Color, mottling: Color, stretch: float, tip: float, pitted: bool = False, stuffed: bool = False
) -> list[Part]:
    profile = [(0, -1.33 - tip), (0.16, -1.31 - 0.5 * tip), *_FLANK, *(_BORE if pitted else _STEM_SCAR)]
    height = stretch * rng.uniform(0.94, 1.06)
    rings = revolved(profile, 36, 32) * (1, 1, height)
    skin = Skin(rng, lopsided(rng, lopsided(rng, rings, 0.025), 0.008, 1.0), 45_000)
    patches = skin.mottle(1.3)
    colors = shaded(mix(color, mottling, smoothstep(patches, -0.8, 1.8)), 0.05 * skin.grain(0.15))
    colors = mix(colors, shaded(color, 0.6), 0.5 * skin.spots(350, 0.035))
    colors = mix(colors, darker(mottling, 0.4), 0.6 * skin.spots(14, 0.08) + smoothstep(skin.along, 0.95, 0.97))
    wrinkles = 0.005 * skin.grain((0.35, 0.35, 0.9)) + 0.0006 * skin.grain(0.1)
    olive = skin.part(colors, 0.22 + 0.04 * patches, wrinkles)
    return posed([olive, _pimento(rng, height)] if stuffed else [olive], y=-75, z=45)


def _pimento(rng: Rng, height: float) -> Part:
    plug = revolved([(0, 0.4), (0.42, 0.55), (0.44, 1), (0.36, 1.24), (0, 1.3)], 14, 16) * (1, 1, height)
    plug[..., 2] -= 0.1 * near(plug[..., 1], 0.1)  # where the strip is folded
    mesh = loft(lopsided(rng, plug, 0.02, 0.8))
    return mesh.part(Material(roughness=0.25), shaded(rgb("#b8280e"), 0.15 * lumps(rng, mesh.vertices, 0.5)), 80)
