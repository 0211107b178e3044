"""Single bananas in their peel."""

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import bent, lobes, posed, revolved, widened
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.noise import lopsided
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_TIP = [(0, -5.2), (0.2, -5.16), (0.27, -4.95), (0.56, -4.5)]
_FLESH = [(0.88, -3.5), (1, -1.8), (1.02, 0), (1, 1.8), (0.9, 3.3), (0.58, 4.2)]
_STALK = [(0.3, 4.75), (0.26, 5.3), (0.31, 5.9), (0.27, 6.02), (0, 6.04)]
_RIDGES = 5
_BROWN, _BLACKENED = rgb("#4d2c12"), rgb("#20160f")


def build(
    rng: Rng,
    color: Color,
    ends: Color,
    speckles: int = 25,
    bruising: float = 0,
    bruise: Color = _BROWN,
    length: float = 1,
) -> list[Part]:
    rings = revolved(_TIP + _FLESH + _STALK, 57, 40)
    on_ridge = 1 - lobes(rng, rings, _RIDGES)
    rings = widened(rings, 0.17 * on_ridge**1.5) * (1, 1, length * rng.uniform(0.94, 1.06))
    skin = Skin(rng, lopsided(rng, bent(rings, length * rng.uniform(4.2, 5.6)), 0.04, 5.0), 70_000)
    ridges, fibres, patches = skin.spread(on_ridge**4), skin.streaks(40, 14), skin.mottle(2.2)
    near_ends = smoothstep(skin.along, 0.68, 0.9) + smoothstep(skin.along, 0.2, 0.02)
    colors = shaded(mix(color, ends, near_ends + 0.15 * patches + 0.25 * ridges), 0.035 * fibres + 0.06 * patches)
    scuffs = 0.55 * skin.streaks(12, 7) + 0.35 * fibres + 0.4 * skin.mottle(0.9) + 1.4 * ridges
    colors = mix(colors, bruise, 0.85 * smoothstep(scuffs + bruising, 1.2, 2.2))
    freckles = skin.spots(speckles, 0.14, softness=0.7) * smoothstep(patches, -2.5, 0.5)
    colors = mix(colors, bruise, freckles)
    place = skin.along + 0.005 * fibres
    dried = smoothstep(place, 0.05, 0.035) + smoothstep(place, 0.92, 0.97)
    peel = skin.part(mix(colors, _BLACKENED, dried), 0.45 + 0.3 * dried, 0.0015 * fibres)
    return posed([peel], x=80, z=125)
