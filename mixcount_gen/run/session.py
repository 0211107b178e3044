"""Everything that making scenes needs, checked and opened, and one scene made in memory."""

import io
import os
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from mixcount_gen.assets.gather import open_catalog
from mixcount_gen.assets.prepare import Cache, Store
from mixcount_gen.assets.prepare.studio import STUDIO_GROUND, STUDIO_SKY
from mixcount_gen.compose.environments.environment import environments_in_use
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.config import Config, ConfigSource, fit_settings, load_config
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import Camera, looking_down
from mixcount_gen.core.scene import Lighting, Scene, View, World
from mixcount_gen.core.stopwatch import Stopwatch
from mixcount_gen.labels.schema import Annotation
from mixcount_gen.pipeline import make_scene
from mixcount_gen.rendering.blender.renderer import render_buffers
from mixcount_gen.rendering.blender.runtime import choose_device, load_blender
from mixcount_gen.report import draw_labels
from mixcount_gen.run.recipes import RecipeSource, added_classes, load_recipe, recipe_imports

CacheFolder = str | os.PathLike[str] | None


@dataclass(frozen=True)
class Session:
    """The sampler, the assets and the device that a process makes its scenes with."""

    sampler: Sampler
    store: Store
    device: str

    @classmethod
    def open(
        cls, config: Config, recipe: RecipeSource, cache: CacheFolder, progress: bool, device: str | None = None
    ) -> "Session":
        """Check the settings, the quick checks first, and open the assets. `device` overrides `render.device`."""
        for environment in environments_in_use(config):
            environment.check_settings(fit_settings(config))
        function = load_recipe(recipe)
        load_blender()
        device, assets = choose_device(device or config.render.device), Cache(cache)
        catalog = open_catalog(config, assets, progress, added_classes(function))
        store = Store(catalog, assets)
        return cls(Sampler.fitted(config, catalog, store, function), store, device)

    def warm_up(self) -> None:
        """Render a few pixels of a bare floor, so that the device has compiled its kernels before the first scene."""
        camera = Camera(width=32, height=32, focal_px=32, position=(0, 0, 1), rotation_xyzw=looking_down(90))
        view = View(camera, Lighting(STUDIO_SKY.ref), quality=self.sampler.config.render.quality)
        render_buffers(World((), STUDIO_GROUND), view, self.store, self.device)


@dataclass(frozen=True, eq=False)
class Shot:
    """A scene in memory, with the arrays of a `Sample`. A notebook shows it with its labels drawn on."""

    scene: Scene
    annotation: Annotation
    image: Array
    instance_map: Array
    depth: Array
    normals: Array

    @cached_property
    def class_map(self) -> Array:
        return self.annotation.class_map(self.instance_map)

    def picture(self, labels: bool = True) -> Image.Image:
        return draw_labels(self) if labels else Image.fromarray(self.image)

    def _repr_png_(self) -> bytes:
        self.picture().save(png := io.BytesIO(), "png")
        return png.getvalue()


def render_scene(
    config: ConfigSource = None, *, recipe: RecipeSource = None, index: int = 0, cache: CacheFolder = None
) -> Shot:
    """Return the scene that `generate` would write under this index, without writing it."""
    with recipe_imports(recipe):
        session = Session.open(load_config(config), recipe, cache, progress=False)
        made = make_scene(index, session.sampler, session.device, Stopwatch())
    return Shot(
        made.scene, made.annotation, made.image, made.maps.instances.astype("int32"), made.maps.depth, made.maps.normals
    )
