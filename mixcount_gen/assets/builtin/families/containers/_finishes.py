"""Every finish, by the name that a family's data gives it."""

from collections.abc import Callable
from typing import NamedTuple

from mixcount_gen.assets.builtin.families.containers import _glazes, _metals, _woods
from mixcount_gen.assets.builtin.families.containers._canvas import SIZE, Canvas, grit, scratches
from mixcount_gen.assets.modelling.noise import clouds
from mixcount_gen.assets.modelling.paint import Color, mix, near, shaded, smoothstep
from mixcount_gen.core.arrays import Vec3
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def molded(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return plastic with a grained floor, pale scuffs, and grime of the accent color in its corners."""
    grain, dirt, marks = clouds(rng, SIZE, 240), clouds(rng, SIZE, 5, 0.85), scratches(rng, 700, 0.05)
    on_floor = smoothstep(canvas.from_floor, -6, -8)
    colors = mix(shaded(color, 0.025 * dirt + 0.03 * grain * on_floor), (0.55, 0.55, 0.53), 0.16 * marks)
    colors = mix(colors, accent, 0.3 * smoothstep(dirt + 2 * near(canvas.from_floor, 7), 0.3, 4))
    roughness = 0.3 + 0.13 * on_floor + 0.03 * dirt + 0.25 * marks
    return canvas.material(colors, roughness, (0.025 * grain - 0.25) * on_floor - 0.03 * marks)


def pulp(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return pressed paper, flecked with fibers of the accent color."""
    flocs = clouds(rng, SIZE, 70, 0.8)
    colors = mix(shaded(color, 0.025 * flocs + 0.025 * grit(rng)), accent, 0.4 * scratches(rng, 1500, 0.005))
    return canvas.material(colors, 0.75 + 0.03 * flocs, 0.035 * flocs)


_STYLES: dict[str, Callable[[Rng, Canvas, Vec3, Vec3], Material]] = {
    finish.__name__: finish
    for finishes in (
        (_glazes.glossy, _glazes.banded, _glazes.bordered, _glazes.speckled),
        (_glazes.reactive, _glazes.crackled, _glazes.enamel, _glazes.earthenware),
        (_metals.brushed, _metals.hammered, _metals.baked, _metals.galvanized, _metals.cast_iron, _metals.nonstick),
        (_woods.carved, _woods.sawn, _woods.painted, _woods.bamboo),
        (molded, pulp),
    )
    for finish in finishes
}


class ContainerFinish(NamedTuple):
    """A container's finish, written in a family's data as [style, color, accent]."""

    style: str
    color: Color
    accent: Color

    def on(self, rng: Rng, canvas: Canvas) -> Material:
        """Return the material of this finish, painted on a container's canvas."""
        return _STYLES[self.style](rng, canvas, self.color, self.accent)
