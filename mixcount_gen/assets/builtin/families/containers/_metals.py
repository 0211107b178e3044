"""Metal finishes, all too rough to mirror what lies on them."""

import numpy as np

from mixcount_gen.assets.builtin.families.containers._canvas import SIZE, Canvas, grit, scratches
from mixcount_gen.assets.modelling.noise import cells, clouds, shifted
from mixcount_gen.assets.modelling.paint import blurred, mix, near, shaded, smoothstep
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng

_MIN_ROUGHNESS = 0.34


def brushed(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return metal that is spun if round, and otherwise brushed lengthwise. The accent color is its tarnish."""
    lines = clouds(rng, SIZE, (4, 400), 0.6) if any(canvas.core) else canvas.rings(rng, 0.35)
    marks, smears = scratches(rng, 900), clouds(rng, SIZE, 4, 0.7)
    tarnish = smoothstep(smears + 1.5 * near(canvas.from_floor, 6), -0.5, 3.5)
    colors = mix(shaded(color, 0.05 * lines + 0.2 * marks), accent, 0.45 * tarnish)
    roughness = 0.37 + 0.02 * lines + 0.12 * tarnish + 0.15 * marks
    return _metal(canvas, colors, roughness, 0.006 * lines - 0.03 * marks + 0.12 * clouds(rng, SIZE, 3, 0.1))


def hammered(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    dents = blurred(np.tile(cells(rng, SIZE // 2, 420)[1], (2, 2)), 2.5)
    smears, marks = clouds(rng, SIZE, 5, 0.8), scratches(rng, 400)
    tarnish = smoothstep(smears + 1.6 * near(canvas.from_floor, 7), -1, 3)
    depth = 0.3 + 0.4 * smoothstep(canvas.from_floor, -10, 5)
    return _metal(canvas, mix(color, accent, 0.75 * tarnish - 0.3 * marks), 0.36 + 0.18 * tarnish, -depth * dents)


def baked(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return the metal of well-used bakeware, with oil burned on where scouring does not reach."""
    marks, patches, spatter = scratches(rng, 1400), clouds(rng, SIZE, 3, 0.6), clouds(rng, SIZE, 110, 0.8)
    corners = 1.7 * near(canvas.from_floor, 9) + 1.2 * smoothstep(canvas.from_floor, -70, 0)
    oil = smoothstep(0.45 * patches + 0.2 * spatter + corners - 1.5 * marks, -1.2, 5.5)
    colors = mix(shaded(color, 0.03 * spatter + 0.25 * marks), accent, 1.5 * oil)
    colors = mix(colors, (0.03, 0.014, 0.006), 0.85 * smoothstep(oil, 0.45, 1))
    relief = 0.2 * clouds(rng, SIZE, 3, 0.1) - 0.03 * marks
    return _metal(canvas, colors, 0.42 + 0.03 * patches + 0.1 * marks, relief, 1 - 0.35 * oil)


def galvanized(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    count, bloom, jitter = 700, clouds(rng, SIZE, 5, 0.85), clouds(rng, SIZE, 60)
    crystals = np.tile(rng.normal(size=count)[cells(rng, SIZE // 2, count)[0]], (2, 2))
    spangle = shifted(crystals, 0.002 * jitter, 0.002 * jitter.T)
    oxide = smoothstep(bloom + 1.5 * near(canvas.from_floor, 8), 0, 3)
    colors = mix(shaded(color, 0.1 * spangle + 0.2 * scratches(rng, 400)), accent, 0.7 * oxide)
    return _metal(canvas, colors, 0.47 + 0.04 * spangle + 0.2 * oxide, 0.015 * bloom, 1 - 0.6 * oxide)


def cast_iron(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    sand, seasoning = clouds(rng, SIZE, 260), clouds(rng, SIZE, 5, 0.8)
    worn = smoothstep(canvas.from_floor + 12 * seasoning, 0, -70)
    colors = mix(shaded(color, 0.15 * sand + 0.15 * seasoning), accent, 0.6 * worn + near(canvas.from_lip, 3))
    return _metal(canvas, colors, 0.52 - 0.1 * worn + 0.04 * seasoning, 0.035 * sand * (1 - 0.6 * worn), 0.4)


def nonstick(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return a nonstick coating, scratched through to the accent color."""
    flecks, film = grit(rng), clouds(rng, SIZE, 4, 0.75)
    colors = mix(shaded(color, 0.1 * flecks + 0.08 * film), accent, 0.22 * scratches(rng, 450, 0.05))
    colors = mix(colors, (0.09, 0.045, 0.015), 0.4 * near(canvas.from_floor, 10) * smoothstep(film, -1.5, 2))
    colors = mix(colors, accent, near(canvas.from_lip, 1.8) * smoothstep(film, -2, 1))
    return _metal(canvas, colors, 0.43 + 0.035 * film, 0.012 * flecks, 0.4)


def _metal(canvas: Canvas, colors: Array, roughness: Array, relief: Array, metallic: Array | float = 1) -> Material:
    return canvas.material(colors, roughness.clip(_MIN_ROUGHNESS), relief, metallic)
