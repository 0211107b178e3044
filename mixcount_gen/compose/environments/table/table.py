"""The table as an `Environment`. Each of its duties is done in a module beside this one."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mixcount_gen.compose.environments.environment import Environment
from mixcount_gen.compose.environments.site import Outlines, Site
from mixcount_gen.compose.environments.table.areas import lay_out_areas
from mixcount_gen.compose.environments.table.distractors import place_distractors
from mixcount_gen.compose.environments.table.framing import frame
from mixcount_gen.compose.environments.table.furnishing import on_clearer_surfaces, with_surroundings
from mixcount_gen.compose.environments.table.ground import table_top
from mixcount_gen.compose.environments.table.lighting import light
from mixcount_gen.compose.environments.table.rig import table_in_view
from mixcount_gen.compose.environments.table.surroundings import SurroundingsPicker
from mixcount_gen.compose.environments.table.viewpoint import check_region_is_in_view, draw_camera
from mixcount_gen.compose.physics import Slab
from mixcount_gen.compose.sampling.feasibility import pixels_per_metre
from mixcount_gen.compose.sampling.features import Features
from mixcount_gen.compose.sampling.plan import CameraPlan, Plan
from mixcount_gen.compose.sampling.request import SceneRequest
from mixcount_gen.config import Config
from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetRef, Catalog
from mixcount_gen.core.random_streams import Rng, Streams
from mixcount_gen.core.scene import Ground, Lighting, Placement

_REACH = 2.5  # of the slab beyond the site, in diameters of the site; the table top that is rendered is wider


class Table(Environment):
    name = "table"

    @staticmethod
    def check_settings(config: Config) -> None:
        check_region_is_in_view(config)

    def draw_camera(self, rng: Rng, request: SceneRequest) -> CameraPlan:
        return draw_camera(rng, self.config, request)

    def room_in_view(self, camera: Camera) -> Vec2:
        low, high = table_in_view(camera, self.config.objects)
        width, depth = (high - low).tolist()
        return width, depth

    def furnish(self, streams: Streams, plan: Plan, features: Features, catalog: Catalog) -> Plan:
        return with_surroundings(plan, features, self.config, self._picker(plan, catalog), streams)

    def with_clearer_background(self, streams: Streams, plan: Plan, catalog: Catalog) -> Plan:
        return on_clearer_surfaces(plan, self.config, self._picker(plan, catalog), streams)

    def with_shallower_containers(self, rng: Rng, plan: Plan, catalog: Catalog, count: int) -> Plan:
        picker = self._picker(plan, catalog)
        containers = picker.containers([picker.options(rng, "containers")] * count, plan, shallowest=True)
        return plan.relaxing("containers", containers=containers) if len(containers) == count else plan

    def build_site(self, rng: Rng, plan: Plan, targets: Sequence[Placement]) -> Site:
        site = lay_out_areas(rng, plan, targets, self.config.objects, self.store)
        reach = _REACH * site.diameter + np.abs(site.outline).max()
        distractors = place_distractors(rng, plan, site, self.store)
        return replace(site, distractors=tuple(distractors), slabs=(Slab((reach, reach)),))

    def ground(self, rng: Rng, plan: Plan, site: Site) -> Ground:
        return table_top(rng, plan, site.diameter, self.config, self.store)

    def frame(self, camera_plan: CameraPlan, site: Site, outlines: Outlines) -> Camera:
        return frame(camera_plan, site, outlines)

    def light(self, rng: Rng, hdri: AssetRef, lamp: str, camera: Camera) -> Lighting:
        return light(rng, hdri, lamp, camera)

    def _picker(self, plan: Plan, catalog: Catalog) -> SurroundingsPicker:
        scale = pixels_per_metre(plan, self.store)
        return SurroundingsPicker(catalog, plan.groups, self.store, self.config.image.monochrome, scale)
