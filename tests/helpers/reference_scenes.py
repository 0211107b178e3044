"""A few scenes and models, boiled down to arrays that can be compared between Blenders and between commits.

    cd tests && python -m helpers.reference_scenes [FILE.npz]

With no file, it records them as the present content version's, and refuses if that version has a record.
"""

import sys

import numpy as np

from helpers.paths import DATA
from helpers.scenes import (
    CUBE,
    TINY,
    buffers_of,
    camera_at,
    composed,
    label_maps_of,
    place,
    sampler_for,
    scene_of,
    store_of,
)
from mixcount_gen.assets.builtin.library import builtin_records
from mixcount_gen.assets.prepare.measure import mean_color, surface_colors
from mixcount_gen.core.color import to_bytes
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.labels.annotate import annotate
from mixcount_gen.labels.schema import CONTENT_VERSION
from mixcount_gen.rendering.tone_mapping import tone_map

RECORD = DATA / f"content-{CONTENT_VERSION}.npz"
MODELS = {
    "hard-edged": ("steel-hex-nut", "round-silver-coin", "rectangular-green-blister-pack"),
    "glass": ("transparent-red-marble", "translucent-amber-die", "red-capped-clear-injection-vial"),
    "textured": ("red-domino", "ripe-red-strawberry", "red-soup-can"),
}


def pictures():
    """For each kind of model: its label maps and its picture, beside a plain cube."""
    by_id, arrays = {record.ref.id: record for record in builtin_records("objects")}, {}
    for kind, ids in MODELS.items():
        records = [CUBE, *map(by_id.__getitem__, ids)]
        things = [place(n + 1, record, (1.3 * n - 2, 0, 0.7), 0.9, (25, 10, 30)) for n, record in enumerate(records)]
        scene = scene_of(things, camera_at(8, 65, width=208, height=64, focal_px=280), quality="high")
        maps, light = label_maps_of(scene, store := store_of(*records)), buffers_of(scene, store)
        arrays |= {
            f"{kind} instances": maps.instances,
            f"{kind} depth": maps.depth.round(3),
            f"{kind} normals": to_bytes(maps.normals / 2 + 0.5),
            f"{kind} image": tone_map(light.radiance),
        }
    return arrays


def choices():
    """What the sampler draws for some default scenes, and the places and questions of a small one."""
    default = sampler_for({})
    plans = [default.plan(Streams(0, index)) for index in range(4)]
    assets = [record.ref.id for plan in plans for record in (*plan.targets, *plan.surroundings, plan.hdri)]
    scene, label_pass = composed(sampler_for({**TINY, "layout": "scatter"}))
    return {
        "assets": np.array(assets),
        "counts": np.array([group.count for plan in plans for group in plan.groups]),
        "questions": np.array([query.question for query in annotate(scene, label_pass).queries]),
        "places": np.array([np.divide(target.position, target.size) for target in scene.world.targets]),
    }


def library():
    """The proportions and mean colour of one class of each built-in family."""
    arrays = {}
    for kind in ("objects", "containers", "distractors", "materials"):
        for family, record in {record.family: record for record in builtin_records(kind)}.items():
            built = record.load(0)
            arrays[f"{kind} {family}"] = (
                mean_color(built)
                if kind == "materials"
                else np.concatenate([np.ptp(built.vertices, axis=0), surface_colors(built).mean(axis=0)])
            )
    return arrays


if __name__ == "__main__":
    if len(sys.argv) > 1:
        np.savez(sys.argv[1], **pictures())
    elif RECORD.exists():
        sys.exit(f"{RECORD} exists. If scenes have changed since a release, raise CONTENT_VERSION; then delete it.")
    else:
        np.savez_compressed(RECORD, **pictures(), **choices(), **library())
