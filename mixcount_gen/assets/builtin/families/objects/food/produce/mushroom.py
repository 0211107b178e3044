"""Whole mushrooms."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from mixcount_gen.assets.builtin.families.objects.food.produce._forms import Profile, posed, radii, revolved, widened
from mixcount_gen.assets.builtin.families.objects.food.produce._skin import Skin
from mixcount_gen.assets.modelling.noise import lopsided, lumps
from mixcount_gen.assets.modelling.paint import Color, mix, shaded, smoothstep
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Part
from mixcount_gen.core.random_streams import Rng

_SOIL = rgb("#59422a")
_ROWS_PER_POINT = 4


@dataclass(frozen=True)
class Zone:
    """The stem, the gills or the cap. Their profiles join into one, with a cap one unit in radius."""

    profile: Profile
    color: Color


def build(
    rng: Rng,
    stem: Zone,
    gills: Zone,
    cap: Zone,
    marks: Color,
    marking: Literal["scales", "cracks", "warts"] = "scales",
    ribs: int = 60,
    waviness: float = 0.015,
) -> list[Part]:
    profile = stem.profile + gills.profile + cap.profile
    rings = revolved(profile, _ROWS_PER_POINT * (len(profile) - 1) + 1, 40)
    point = np.broadcast_to(np.arange(len(rings))[:, None] / _ROWS_PER_POINT, rings.shape[:2])
    skin = Skin(rng, _grown(rng, rings, waviness), 90_000)
    past_stem = skin.spread(point) - (len(stem.profile) - 1)
    on_cap = smoothstep(past_stem - len(gills.profile), 0, 0.5)
    on_gills = smoothstep(past_stem, 0, 0.5) - on_cap

    fibres, patches = skin.streaks(50, 6), skin.mottle(0.8)
    blades = np.cos(ribs * skin.around + 0.9 * skin.streaks(14, 8))
    marked = _marks(skin, marking, skin.spread(radii(rings))) * on_cap
    soil = smoothstep(skin.along + 0.03 * patches, 0.17, 0) * 0.45 + skin.spots(90, 0.03) * smoothstep(patches, 0, 1.2)
    colors = mix(shaded(stem.color, 0.07 * fibres + 0.05 * patches), shaded(gills.color, 0.25 * blades), on_gills)
    colors = mix(colors, shaded(cap.color, 0.3 * (1 - max(cap.color)) * patches + 0.04 * fibres), on_cap)
    colors = mix(mix(colors, marks, marked), _SOIL, soil)
    relief = 0.002 * patches + 0.001 * fibres + 0.008 * blades * on_gills
    relief += {"scales": 0.003, "cracks": -0.012, "warts": 0.03}[marking] * marked
    return posed([skin.part(colors, 0.65 - 0.12 * on_cap, relief)], x=-38, y=35)


def _grown(rng: Rng, rings: Array, waviness: float) -> Array:
    rim = radii(rings) ** 2
    rings = widened(rings, waviness * rim * lumps(rng, rings, 1.4))
    rings[..., 2] += waviness * rim * lumps(rng, rings * (1, 1, 0), 1.2)
    rings[..., 2] *= np.where(rings[..., 2] < 0, rng.uniform(0.85, 1.15), 1)
    rings[..., 0] += rng.uniform(0.02, 0.08) * rings[..., 2].clip(max=0) ** 2
    return lopsided(rng, rings, 0.025, 2.5)


def _marks(skin: Skin, marking: str, radius: Array) -> Array:
    if marking == "warts":
        distances = np.linalg.norm(skin.from_lattice(190, 0.008), axis=-1)
        return smoothstep(distances + 0.018 * skin.grain(0.2) + 0.012 * skin.grain(0.6), 0.068, 0.045)
    if marking == "cracks":
        fissures = smoothstep(np.abs(skin.grain(0.7) + 0.15 * skin.grain(0.12)), 0.17, 0.03)
        flecks = smoothstep(skin.grain(0.09), 0.6, 1.6) * smoothstep(radius, 0.6, 1)
        return np.maximum(fissures * smoothstep(skin.grain(1.0), -1, 0.8), 0.7 * flecks)
    return 0.6 * smoothstep(0.7 * skin.mottle(0.6) + 0.6 * skin.streaks(40, 40), 0, 2)
