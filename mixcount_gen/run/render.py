"""Rendering a stored world again, at another size, quality, light or viewpoint."""

import logging
import os
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

from mixcount_gen.assets.gather import open_catalog
from mixcount_gen.assets.prepare import Cache, Store, default_cache_folder
from mixcount_gen.assets.prepare.studio import on_white
from mixcount_gen.assets.scene_assets import (
    check_assets_are_there,
    check_models_are_read_as_before,
    records_by_digest,
    remember_sources,
    remembered_sources,
    sources_in,
    with_present_digests,
)
from mixcount_gen.compose.new_view import with_new_view
from mixcount_gen.compose.sampling.size_twins import exemplar_scale, twins_of
from mixcount_gen.config import BUILTIN, Config, ConfigSource, load_config
from mixcount_gen.config.load import given_keys
from mixcount_gen.core.catalog import Catalog, Record
from mixcount_gen.core.counting import LabelPass
from mixcount_gen.core.errors import BadInput, SceneFailed
from mixcount_gen.core.scene import Scene
from mixcount_gen.core.stopwatch import Stopwatch
from mixcount_gen.dataset import Dataset, Sample
from mixcount_gen.dataset.manifest import Manifest, by_dotted_key
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.stored_scene import StoredScene
from mixcount_gen.dataset.write import Writer, check_destination
from mixcount_gen.pipeline import render_labels, take_picture
from mixcount_gen.rendering.blender.runtime import choose_device, load_blender
from mixcount_gen.run.recipes import RecipeSource, added_classes, load_recipe, recipe_imports
from mixcount_gen.run.session import CacheFolder

_log = logging.getLogger(__name__)
# Keys that say where things are, and keys that belong to a view. Any other would change the world.
_WHERE = ("assets.", "ground.photo", "ground.width", "render.device")
_OF_THE_VIEW = (
    *("image.width", "image.height", "image.format", "camera.", "lighting.", "effects."),
    *("render.quality", "visibility.", "outputs.", "seed"),
)


def render(
    scene_folder: str | os.PathLike[str],
    out: str | os.PathLike[str],
    config: ConfigSource = None,
    *,
    recipe: RecipeSource = None,
    cache: CacheFolder = None,
) -> Sample:
    """Show a stored scene's world again, with the same objects and ids and new labels, and return the new scene.

    `out` becomes a dataset that holds it under the same index. `config` changes the view, and with none the files are
    the same as before. `recipe` is needed only for the families that it added.
    """
    config, root = load_config(config), Path(out).expanduser().absolute()
    _check_keys(config)
    stored = StoredScene.read(Path(scene_folder).expanduser().resolve())
    check_destination(root)
    if DatasetPaths(root).scene(stored.scene.index).exists():
        raise BadInput(
            f"--out: {root} already holds scene {stored.scene.index}, which is left alone. Name a new folder."
        )
    with recipe_imports(recipe):
        return _render(stored, root, config, recipe, Path(cache or default_cache_folder()).expanduser().absolute())


def _render(stored: StoredScene, root: Path, config: Config, recipe: RecipeSource, cache_folder: Path) -> Sample:
    load_blender()
    device = choose_device(config.render.device)

    search = _asset_settings(stored, config, cache_folder)
    catalog = open_catalog(search, Cache(cache_folder), added=added_classes(load_recipe(recipe)))
    store = Store(catalog, Cache(cache_folder))
    scene = with_present_digests(stored.scene) if stored.content_version == 1 else stored.scene
    check_assets_are_there(scene, catalog, needs_its_sky=not config.is_given("assets.hdris"))
    if stored.content_version == 1:
        check_models_are_read_as_before(scene, stored.annotation, catalog, store)

    scene = with_new_view(scene, config, catalog.hdris, store)
    label_pass = render_labels(scene, store)
    scene = _with_a_rule_that_holds(scene, label_pass, config)
    made = take_picture(scene, label_pass, store, device, Stopwatch())

    classes = _class_records(scene, catalog)
    is_exact = all(label_pass.counts(target.id, scene.rule) for target in scene.world.targets)
    writer = Writer(root, _manifest(stored, scene, config, classes, is_exact))
    for record in classes:
        _write_class(record, stored, writer, store)
    request = stored.provenance.request if stored.provenance else {}
    writer.write_scene(made.scene, made.image, made.maps, made.annotation, request)
    remember_sources(search, writer.manifest.fingerprint, cache_folder)
    return Dataset(root).sample(scene.index)


def _check_keys(config: Config) -> None:
    if refused := [key for key in given_keys(config) if not key.startswith(_WHERE + _OF_THE_VIEW)]:
        allowed = ", ".join(f"{key}*" if key.endswith(".") else key for key in _OF_THE_VIEW)
        raise BadInput(f"{refused[0]}: this would make another world, which `generate` does. Here, set {allowed}.")


def _asset_settings(stored: StoredScene, config: Config, cache: Path) -> Config:
    """Return settings that open every place where the scene's assets may be, and as the scene's run opened them."""
    ground = stored.scene.world.ground
    if config.ground.width and not (ground and ground.tile_width == config.ground.width):
        raise BadInput("ground.width: the scene has another, and its ground cannot be changed. Give the same.")
    remembered = remembered_sources(stored.provenance.fingerprint, cache) if stored.provenance else {}
    sources = remembered | sources_in(config)
    settings: dict[str, Any] = {key: [*paths, BUILTIN] for key, paths in sources.items() if key != "ground.photo"}
    if config.is_given("assets.hdris"):
        settings["assets.hdris"] = config.assets.hdris
    if ground and "ground.photo" in sources:
        settings["ground"] = {"photo": sources["ground.photo"], "width": ground.tile_width}
    # How much detail is kept of a user's model, and so its digest, goes by the size of the run's images.
    original = stored.manifest.flat_settings | stored.manifest.generated_size if stored.manifest else {}
    camera = stored.scene.view.camera
    settings |= {"image.width": camera.width, "image.height": camera.height}
    kept = ("image.width", "image.height", "classes.include", "container.include")
    return load_config(settings | {key: original[key] for key in kept if key in original})


def _with_a_rule_that_holds(scene: Scene, label_pass: LabelPass, config: Config) -> Scene:
    """Return the scene with a rule that counts every object in plain view, since none can be moved here."""
    rule = scene.rule
    uncounted = [target.id for target in scene.world.targets if not label_pass.counts(target.id, rule)]
    illegible = [
        id_ for id_ in uncounted if rule.is_in_plain_view(label_pass.pixels[id_], label_pass.amodal_pixels(id_))
    ]
    if uncounted and config.is_given("visibility.policy") and config.visibility.policy == "exact":
        raise SceneFailed(
            f"visibility.policy: {len(uncounted):,} objects cannot be counted in this view. Remove the key."
        )
    if not (illegible and rule.min_legibility):
        return scene
    if config.is_given("visibility.min_legibility"):
        raise SceneFailed(
            f"visibility.min_legibility: {len(illegible):,} objects in plain view fall short of it. Lower it, or raise "
            "image.width and image.height."
        )
    _log.warning("%d objects are hard to make out in this view, so visibility.min_legibility is 0.", len(illegible))
    return replace(scene, rule=replace(rule, min_legibility=0.0))


def _class_records(scene: Scene, catalog: Catalog) -> list[Record[Any]]:
    """Return a record for each target class, with the id and the text that the scene gives it."""
    originals, records = records_by_digest(catalog), []
    for asset in dict.fromkeys(target.asset for target in scene.world.targets):
        original = originals[asset.digest]
        record = next((twin for twin in twins_of(original) if twin.ref == asset), original)
        records.append(replace(record, ref=asset, description=scene.world.classes[asset.id]))
    return records


def _manifest(
    stored: StoredScene, scene: Scene, config: Config, classes: list[Record[Any]], is_exact: bool
) -> Manifest:
    """Return the stored dataset's manifest if this is the very same scene, and else one that says what was changed."""
    given = by_dotted_key(config.content_settings())
    changes = {key: given[key] for key in sorted(given_keys(config)) if key in given}
    if scene.view.lighting.hdri != stored.scene.view.lighting.hdri:
        changes["hdri"] = scene.view.lighting.hdri.id
    manifest = stored.manifest or Manifest.of(load_config(stored.settings_of_its_files()), Catalog(), classes)
    if stored.manifest and manifest.is_current and not changes:
        return manifest
    settings = {key: value for key, value in changes.items() if key not in ("seed", "hdri")}
    if "image.width" in settings or "image.height" in settings:
        settings |= {"image.width": scene.view.camera.width, "image.height": scene.view.camera.height}
    settings |= {f"visibility.{name}": value for name, value in vars(scene.rule).items()}
    if not is_exact:
        settings["visibility.policy"] = "natural"
    return manifest.rendered_again(changes, settings)


def _write_class(record: Record[Any], stored: StoredScene, writer: Writer, store: Store) -> None:
    """Copy the class's text and exemplar from the stored dataset, or else make them."""
    class_id, new = record.ref.id, writer.paths
    if stored.dataset and stored.dataset.exemplar(class_id).exists() and stored.dataset.class_text(class_id).exists():
        new.classes.mkdir(exist_ok=True)
        shutil.copyfile(stored.dataset.exemplar(class_id), new.exemplar(class_id))
        shutil.copyfile(stored.dataset.class_text(class_id), new.class_text(class_id))
    else:
        writer.write_class(record, on_white(store.external_exemplar(record.ref), exemplar_scale(record)))
