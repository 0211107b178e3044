"""Wood finishes. The accent is the color of the late wood, and the grain runs along X."""

import numpy as np

from mixcount_gen.assets.builtin.families.containers._canvas import SIZE, Canvas, scratches
from mixcount_gen.assets.modelling.noise import clouds, shifted
from mixcount_gen.assets.modelling.paint import mix, near, shaded, smoothstep
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def carved(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return oiled wood that was hollowed from one piece, so that its wall cuts up through the rings."""
    x, y = canvas.xy
    depth = 45 + 0.1 * x + 0.45 * canvas.from_floor.clip(0)
    colors, pores = _grain(rng, np.hypot(y + rng.uniform(-30, 30), depth), color, accent)
    tooling, marks = canvas.rings(rng, 1.2), scratches(rng, 250, 0.04)
    colors = shaded(colors, 0.015 * tooling + 0.2 * marks - 0.15 * near(canvas.from_floor, 8))
    return canvas.material(colors, 0.42 + 0.15 * pores + 0.2 * marks, 0.008 * tooling - 0.04 * pores)


def sawn(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return rough boards with saw marks and grime."""
    x, y = canvas.xy
    colors, pores = _grain(rng, np.hypot(y % 170 - 85, 28 + 0.045 * x + 7 * np.sin(y / 37)), color, accent)
    saw, grime = clouds(rng, SIZE, (170, 5)), clouds(rng, SIZE, (4, 9), 0.85)
    colors = shaded(colors, 0.025 * saw - 0.35 * smoothstep(grime, 0, 3) - 0.3 * scratches(rng, 200, 0.04))
    return canvas.material(colors, 0.68 + 0.1 * pores, 0.04 * saw - 0.12 * pores)


def painted(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return paint that has worn off along the grain, down to the accent color."""
    fibers = clouds(rng, SIZE, (9, 200), 0.7)
    bare = smoothstep(0.6 * fibers + clouds(rng, SIZE, (5, 18), 0.8), 1.3, 1.9)
    colors = shaded(mix(color, accent, bare), 0.05 * fibers + 0.05 * clouds(rng, SIZE, 5, 0.7))
    return canvas.material(colors, 0.55 + 0.2 * bare, 0.05 * fibers - 0.1 * bare)


def bamboo(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return glued strips of bamboo, each with a node every so often."""
    x, y = canvas.xy
    strip = ((y - y.min()) / 17).astype(int)
    tone, offset = rng.random((2, strip.max() + 1), np.float32)[:, strip]
    fibers = shifted(clouds(rng, SIZE, (5, 330), 0.6), offset, 0)
    nodes = near((x + 190 * offset + 1.2 * fibers) % 190 - 95, 2.5)
    colors = mix(color, accent, 0.1 + 0.5 * tone + 0.13 * fibers + 0.45 * nodes)
    return canvas.material(colors, 0.45 + 0.03 * fibers + 0.2 * scratches(rng, 200), 0.012 * fibers)


def _grain(rng: Rng, from_pith: Array, color: Vec3, accent: Vec3) -> tuple[Array, Array]:
    """Return the colors of wood at these distances from the middle of the tree, and a mask of its pores."""
    from_pith = from_pith + 2.2 * clouds(rng, SIZE, (1.5, 5), 0.3)
    widths = rng.uniform(1.8, 5.5, 160)
    age = np.interp(from_pith, widths.cumsum(), np.arange(len(widths))).astype(np.float32)
    fibers, streaks = clouds(rng, SIZE, (22, 380), 0.6), clouds(rng, SIZE, (1.5, 12), 0.7)
    season = (age + 0.06 * fibers) % 1
    late = season**2 * smoothstep(season, 1, 0.85)
    pores = smoothstep(fibers + late, 0.8, 2.5)
    return shaded(mix(color, accent, 0.2 + 0.65 * late + 0.16 * streaks + 0.05 * fibers), -0.25 * pores), pores
