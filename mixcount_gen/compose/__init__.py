"""From settings, a catalog and a recipe to a settled, framed scene in which the counting rule holds."""

from mixcount_gen.compose.compose import compose
from mixcount_gen.compose.layouts import Crowded
from mixcount_gen.compose.layouts.floor import Floor
from mixcount_gen.compose.sampling.request import Pose, Recipe, SceneRequest, Target, default_recipe
from mixcount_gen.compose.sampling.sampler import Sampler

__all__ = ["Crowded", "Floor", "Pose", "Recipe", "Sampler", "SceneRequest", "Target", "compose", "default_recipe"]
