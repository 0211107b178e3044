"""The reference scene: 100 YCB scans in a tray, on Rock020, lit by apartment.hdr, at 1024 x 1024."""

from dataclasses import replace
from pathlib import Path

from mixcount_gen import load_config
from mixcount_gen.assets.gather import open_catalog
from mixcount_gen.assets.modelling.curves import filleted, rounded_rectangle
from mixcount_gen.assets.modelling.finishes import plastic
from mixcount_gen.assets.modelling.shapes import wall
from mixcount_gen.assets.prepare import Cache, Store
from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.core.catalog import AssetRef, Record
from mixcount_gen.core.color import rgb
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.random_streams import Streams


class _EqualThirdsSampler(Sampler):
    """Gives each class a third of the objects. The cans' print is the hardest to render, so their share is fixed."""

    def plan(self, streams: Streams) -> Plan:
        plan = super().plan(streams)
        groups = (replace(group, count=len(range(i, plan.count, 3))) for i, group in enumerate(plan.groups))
        return replace(plan, groups=tuple(groups))


def _tray(_: int) -> Model:
    """Build the benchmark's own tray, so that the reference scene stays the same as the library changes."""
    profile = [(-12, 0), (2, 0), (12, 22), (22, 22), (22, 26), (9, 26), (0, 3), (-12, 3)]
    return Model.of(
        [wall(rounded_rectangle(306, 240, 20, 10), filleted(profile, 6, 4)).part(plastic(rgb("#83868a"), 0.35))]
    )


def reference_sampler(assets: Path, cache: Cache, objects: int = 100) -> Sampler:
    config = load_config(
        {
            "assets": {
                "objects": [assets / "ycb" / name for name in ("banana", "strawberry", "tomato_soup_can")],
                "hdris": assets / "hdri" / "apartment.hdr",
                "materials": assets / "materials" / "Rock020",
            },
            "classes": {"per_scene": 3, "size_lookalike": 0},
            "layout": "drop",
            "effects": {"exposure": 0, "contrast": 1, "color_cast": 0, "noise": 0, "vignette": 0, "blur": 0},
            "objects.count": objects,
            "container": {"probability": 1, "count": 1, "spill": 0},
            "distractors.count": 0,
            "lighting.lamps": "none",
            "camera": {"elevation": 65, "focal_length": 50, "depth_of_field": 0},
        }
    )
    catalog = open_catalog(config, cache)
    catalog = replace(
        catalog, containers=(Record(AssetRef("tray", "benchmark-tray"), describe_by_name("tray"), _tray),)
    )
    return _EqualThirdsSampler.fitted(config, catalog, Store(catalog, cache))
