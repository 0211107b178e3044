"""Finding the assets of a stored scene again. The scene names them by a hash of their content, and holds no paths."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mixcount_gen.assets.builtin.library import digests_of_first_release
from mixcount_gen.config import BUILTIN, Config
from mixcount_gen.core.catalog import KINDS, AssetRef, AssetStore, Catalog, Record
from mixcount_gen.core.errors import BadInput, listing
from mixcount_gen.core.files import write_whole
from mixcount_gen.core.scene import Scene
from mixcount_gen.labels.schema import Annotation
from mixcount_gen.rendering.raycast import trace_all

Sources = dict[str, list[str]]  # paths, by the key of the setting that names them
_MAX_PIXEL_DIFFERENCE = 0.05  # between an object's stored mask and today's, as a share of it


def sources_in(config: Config) -> Sources:
    sources = {f"assets.{kind}": paths for kind, paths in config.assets} | {"ground.photo": config.ground.photo}
    return {key: own for key, paths in sources.items() if (own := [path for path in paths if path != BUILTIN])}


def remember_sources(config: Config, fingerprint: str, cache: Path) -> None:
    """Note in the cache where a dataset's assets are. In the dataset, paths would be published with it."""
    if sources := sources_in(config):
        with suppress(OSError):  # a cache that is full of prepared assets may be read-only
            write_whole(_note(fingerprint, cache), json.dumps(sources).encode(), cache / "sources" / ".work")


def remembered_sources(fingerprint: str, cache: Path) -> Sources:
    """Return those that are still there."""
    with suppress(OSError, ValueError):
        noted: Sources = json.loads(_note(fingerprint, cache).read_bytes())
        return {
            key: there for key, paths in noted.items() if (there := [path for path in paths if Path(path).exists()])
        }
    return {}


def records_by_digest(catalog: Catalog) -> dict[str, Record[Any]]:
    return {record.ref.digest: record for kind in KINDS for record in getattr(catalog, kind)}


def with_present_digests(scene: Scene) -> Scene:
    """Return a scene of release 0.1.0 with today's digests for the built-in assets that have not changed since."""
    digests = digests_of_first_release()

    def renamed(asset: AssetRef) -> AssetRef:
        return replace(asset, digest=digests.get(asset.digest, asset.digest))

    world = scene.world
    return scene.with_world(
        placements=tuple(replace(placement, asset=renamed(placement.asset)) for placement in world.placements),
        ground=world.ground and replace(world.ground, material=renamed(world.ground.material)),
    )


def check_assets_are_there(scene: Scene, catalog: Catalog, needs_its_sky: bool) -> None:
    """Raise `BadInput`, naming each asset of the scene that has changed or that the catalog lacks."""
    world, sky = scene.world, scene.view.lighting.hdri
    kinds = {"target": "objects", "container": "containers", "distractor": "distractors"}
    needed = {placement.asset: kinds[placement.role] for placement in world.placements}
    needed |= {world.ground.material: "materials"} if world.ground else {}
    if needs_its_sky or any(record.ref.id == sky.id for record in catalog.hdris):
        needed[sky] = "hdris"
    present = records_by_digest(catalog)
    faults = {
        asset.id: _why_absent(asset, kind, catalog) for asset, kind in needed.items() if asset.digest not in present
    }
    if faults:
        raise _changed_assets(faults)


def check_models_are_read_as_before(
    scene: Scene, annotation: Annotation | None, catalog: Catalog, store: AssetStore
) -> None:
    """Raise `BadInput` for a model whose file is unchanged, but which release 0.1.0 read as another object."""
    records, faults = records_by_digest(catalog), {}
    for placement in scene.world.placements:
        described = scene.world.classes.get(placement.asset.id) or scene.world.descriptions.get(placement.id)
        color = records[placement.asset.digest].description.attributes.get("color")
        if described and described.attributes.get("color") != color:
            faults[placement.asset.id] = "this release reads its file as another colour."
    if annotation:
        silhouettes = trace_all(scene.world.placements, scene.view.camera, store)[1]
        stored_pixels, differences = Counter[str](), Counter[str]()
        for instance in annotation.instances:
            pixels = silhouettes[instance.id].pixels if instance.id in silhouettes else 0
            stored_pixels[instance.class_id] += instance.amodal_pixels
            differences[instance.class_id] += abs(pixels - instance.amodal_pixels)
        for class_id, difference in differences.items():
            if difference > _MAX_PIXEL_DIFFERENCE * stored_pixels[class_id]:
                faults[class_id] = "this release reads its file as another shape."
    if faults:
        raise _changed_assets(faults)


def _changed_assets(faults: Mapping[str, str]) -> BadInput:
    heading = "The scene cannot be rendered again, as its assets are not what they were:"
    return BadInput(listing(heading, (f"{id_}: {fault}" for id_, fault in faults.items())))


def _why_absent(asset: AssetRef, kind: str, catalog: Catalog) -> str:
    if any(record.ref.id == asset.id.partition("--")[0] for record in getattr(catalog, kind)):
        return "it has changed since the scene was made. Restore its files, or use the release that made the scene."
    other_ways = {"objects": ", or its --recipe", "materials": ", or with ground.photo and ground.width"}
    return f"it was not found. Name its folder or catalog with --set assets.{kind}=PATH{other_ways.get(kind, '')}."


def _note(fingerprint: str, cache: Path) -> Path:
    return cache / "sources" / f"{fingerprint}.json"
