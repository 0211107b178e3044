"""A card with a few lines on it, as people lay beside what they photograph."""

from mixcount_gen.assets.builtin.families.distractors._surfaces import SIZE
from mixcount_gen.assets.modelling.curves import rounded_rectangle
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import Color, color_map, lettering, mix, shaded
from mixcount_gen.assets.modelling.shapes import slab
from mixcount_gen.core.mesh import Material, Part
from mixcount_gen.core.random_streams import Rng

_BALLPOINT = (0.03, 0.035, 0.1)


def build(rng: Rng, color: Color) -> list[Part]:
    lot, box, grams = rng.integers(10_000, 99_999), rng.integers(1, 99), rng.uniform(1, 500)
    writing = lettering((SIZE, SIZE), f"Lot {lot} / {box}\nchecked twice\n{grams:.2f} g", 0.13, bold=0)
    colors = mix(shaded(color, 0.03 * clouds(rng, SIZE, 5)), _BALLPOINT, 0.75 * writing)
    card = slab(rounded_rectangle(110, rng.uniform(70, 95), 2), 0.8, 0.2).projected()
    return [card.part(Material(roughness=0.8, color_map=color_map(colors)))]
