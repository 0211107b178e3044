"""Drawing the camera plan of a scene on the table."""

from dataclasses import replace

import numpy as np

from mixcount_gen.compose.environments.table.rig import fixed_camera, focused_on_table, table_in_view
from mixcount_gen.compose.sampling.plan import CameraPlan
from mixcount_gen.compose.sampling.request import SceneRequest
from mixcount_gen.config import Config
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.random_streams import Rng

_CLOSE_UP_FILL = (1.35, 2.0)


def check_region_is_in_view(config: Config) -> None:
    """Raise `BadInput` if a fixed camera sees nothing of `objects.region`."""
    if camera := draw_camera(np.random.default_rng(0), config, SceneRequest()).fixed:
        low, high = table_in_view(camera, config.objects)
        if (low >= high).any():
            raise BadInput(
                "objects.region: the camera sees none of it. It is in metres from the point that the camera faces."
            )


def draw_camera(rng: Rng, config: Config, request: SceneRequest) -> CameraPlan:
    """Return a camera plan drawn from the settings, keeping whatever the request fixes."""
    camera, bearing = config.camera, rng.uniform(0, 2 * np.pi)
    is_close_up, off_centre = rng.random() < camera.close_up, camera.off_center.real(rng)
    camera_plan = CameraPlan(
        config.image.width.whole(rng),
        config.image.height.whole(rng),
        request.elevation or camera.elevation.real(rng),
        camera.roll.real(rng),
        request.focal_length or camera.focal_length.real(rng),
        depth_of_field=bool(rng.random() < camera.depth_of_field),
        fill=rng.uniform(*_CLOSE_UP_FILL) if is_close_up else rng.uniform(0.92, 0.98),
        offset=(float(off_centre * np.cos(bearing)), float(off_centre * np.sin(bearing))),
        context=0.0 if is_close_up else rng.uniform(0.6, 1.0),
    )
    if request.camera:
        fixed = request.camera if request.camera.aperture else focused_on_table(request.camera)
        camera_plan = replace(camera_plan, fixed=fixed, depth_of_field=False)
    else:
        camera_plan = replace(camera_plan, fixed=fixed_camera(rng, camera_plan, camera))
    if camera_plan.fixed is None:
        return camera_plan
    elevation = float(np.degrees(np.arcsin(camera_plan.toward_camera[2].clip(0.1, 1))))
    return replace(
        camera_plan, width=camera_plan.fixed.width, height=camera_plan.fixed.height, elevation=elevation, fill=1.0
    )
