"""Ceramic and enamel finishes."""

import numpy as np

from mixcount_gen.assets.builtin.families.containers._canvas import SIZE, Canvas, band, grit, scratches
from mixcount_gen.assets.modelling.noise import cells, clouds, shifted
from mixcount_gen.assets.modelling.paint import blurred, mix, near, shaded, smoothstep
from mixcount_gen.core.arrays import Array, Vec3
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def glossy(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return a single glaze, which pools at the foot of the wall and thins to the accent color on the lip."""
    colors = shaded(color, 0.02 * clouds(rng, SIZE, 5, 0.7) - 0.12 * near(canvas.from_floor, 7))
    return _glazed(rng, canvas, mix(colors, accent, 0.8 * near(canvas.from_lip, 3)), 0.17)


def banded(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    edge = canvas.from_lip + 0.1 * clouds(rng, SIZE, 6)
    lines = band(edge, 9, 7) + band(edge, 15.5, 1.2) + band(edge, 2.5, 1) + band(canvas.from_floor, 6, 0.7)
    brushed = shaded(accent, 0.14 * canvas.rings(rng, 0.6) + 0.15 * clouds(rng, SIZE, 8))
    return _glazed(rng, canvas, mix(color, brushed, lines), 0.17)


def bordered(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return a glaze for round vessels, with a painted border of a lattice and a braid."""
    wobble = clouds(rng, SIZE, 25, 0.3)
    edge, bearing = canvas.from_lip + 0.22 * wobble, canvas.bearing + 0.001 * wobble.T
    lattice = smoothstep(np.abs(np.cos(90 * bearing) - np.cos(edge * 0.85)), 0.55, 0.3) * band(edge, 9, 9)
    braid = band(np.abs(edge - 22), 0, 13) * near(np.abs(edge - 22) - 5 * np.abs(np.sin(18 * bearing)), 1.1)
    lines = band(edge, 2.5, 3.5) + band(edge, 14, 1.4) + band(edge, 30, 1.4) + band(edge, 33, 0.6)
    paint = lattice + braid + lines + 0.3 * band(edge, 22, 15)
    ink = shaded(accent, 0.3 * clouds(rng, SIZE, 30))
    return _glazed(rng, canvas, mix(color, ink, paint.clip(0, 1) ** 0.5), 0.17)


def speckled(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return thrown stoneware, peppered with iron, with a lip of bare clay."""
    ridges, mottle = blurred(canvas.rings(rng, 4), 3), clouds(rng, SIZE, 7, 0.75)
    specks = smoothstep(clouds(rng, SIZE, 240, 0.1) + 0.12 * mottle, 1.9, 3)
    clay = smoothstep(canvas.from_lip + 0.5 * mottle, 6, 3.5)
    colors = mix(shaded(color, 0.025 * mottle + 0.025 * ridges), shaded(accent, 0.12 * grit(rng)), 0.85 * specks + clay)
    return _glazed(rng, canvas, colors, 0.3 + 0.4 * clay, 0.1 * ridges)


def reactive(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return a glaze for round vessels that has run down from the lip in streaks of the accent color."""
    around = ((canvas.bearing / (2 * np.pi) + 0.5) * (SIZE - 1)).astype(int)
    runs = clouds(rng, SIZE, (70, 9), 0.8)[(canvas.from_core * 2).astype(int) % SIZE, around]
    mottle, ridges = clouds(rng, SIZE, 16, 0.85), blurred(canvas.rings(rng, 5), 4)
    on_wall = smoothstep(canvas.from_floor, -45, 10)
    colors = shaded(color, 0.13 * mottle + 0.07 * ridges + 0.14 * runs * on_wall - 0.3 * near(canvas.from_floor, 12))
    colors = mix(colors, accent, 0.1 * smoothstep(clouds(rng, SIZE, 120), 0, 2.5))
    colors = mix(colors, accent, 0.85 * smoothstep(canvas.from_lip + 5 * runs * on_wall, 28, 0) ** 2)
    return _glazed(rng, canvas, mix(colors, (0.07, 0.03, 0.012), near(canvas.from_lip, 3.5)), 0.2, 0.08 * ridges)


def crackled(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    mottle = clouds(rng, SIZE, 6, 0.6)
    plates = np.tile(cells(rng, SIZE // 2, 260)[0], (2, 2))
    borders = (plates != np.roll(plates, 1, 0)) | (plates != np.roll(plates, 1, 1))
    cracks = shifted(borders, 0.004 * mottle, 0.004 * mottle.T) * smoothstep(mottle, -2.5, 2)
    colors = shaded(color, 0.03 * mottle - 0.18 * near(canvas.from_floor, 12))
    return _glazed(rng, canvas, mix(colors, accent, 0.55 * cracks + near(canvas.from_lip, 3)), 0.17)


def enamel(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return enamel with a dark rim, which is chipped down to the iron."""
    blotches = clouds(rng, SIZE, 14, 0.65)
    knocks = blotches - 0.22 * canvas.from_lip.clip(0)
    colors = mix(color, (0.4, 0.3, 0.15), 0.13 * near(canvas.from_floor, 9) * smoothstep(blotches, -1.5, 2))
    colors = mix(colors, accent, smoothstep(canvas.from_lip + 0.2 * blotches, 7.3, 6.5))
    chips = smoothstep(knocks, 0.35, 0.45)
    colors = mix(mix(colors, (0.2, 0.08, 0.03), smoothstep(knocks, 0, 0.5)), (0.02, 0.018, 0.018), chips)
    return _glazed(rng, canvas, colors, 0.2 + 0.4 * chips, -0.15 * chips)


def earthenware(rng: Rng, canvas: Canvas, color: Vec3, accent: Vec3) -> Material:
    """Return unglazed clay with a bloom of salts."""
    sand, ridges, bloom = grit(rng), canvas.rings(rng, 1.6), clouds(rng, SIZE, 4, 0.85)
    colors = shaded(color, 0.05 * sand + 0.035 * ridges + 0.07 * bloom.T)
    colors = mix(colors, accent, 0.35 * smoothstep(bloom + 1.2 * near(canvas.from_floor, 14), 0, 3))
    return canvas.material(colors, 0.75 + 0.04 * bloom, 0.025 * sand + 0.05 * ridges)


def _glazed(rng: Rng, canvas: Canvas, colors: Array, roughness: Array | float, relief: Array | float = 0) -> Material:
    """Return a material with the ripple of a fired glaze, and the gray marks that cutlery leaves on the floor."""
    marks = scratches(rng, 260, 0.04) * smoothstep(canvas.from_floor, 5, -20)
    ripple = clouds(rng, SIZE, 14, 0.2)
    colors = mix(colors, (0.3, 0.3, 0.29), 0.2 * marks)
    return canvas.material(colors, roughness + 0.25 * marks + 0.015 * ripple, relief + 0.035 * ripple)
