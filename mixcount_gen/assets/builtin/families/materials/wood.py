"""Table tops of glued boards."""

from mixcount_gen.assets.builtin.families.materials._layouts import courses
from mixcount_gen.assets.builtin.families.materials._maps import PIXEL, Y, ruled, surface
from mixcount_gen.assets.builtin.families.materials._timber import Timber, figure, varnished
from mixcount_gen.core.mesh import Material
from mixcount_gen.core.random_streams import Rng


def build(rng: Rng, timber: Timber) -> Material:
    boards = courses(1, 5)
    darkness = figure(rng, boards, timber) + 0.12 * boards.random(rng)
    return surface(*varnished(rng, timber, darkness, joints=0.3 * ruled(Y, 5, PIXEL)))
