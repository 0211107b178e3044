"""Reading a dataset, and `validate` against damage of every kind."""

import json
import pickle
import shutil

import cv2
import numpy as np
import pytest
import skimage.io
from helpers.scenes import TINY, agreement_with_trimesh, buffers_of, contents, sampler_for
from PIL import Image

from mixcount_gen import BadInput, Dataset, MixCountError, draw_labels, generate, validate
from mixcount_gen.core.splits import SPLITS
from mixcount_gen.dataset.paths import MAP_FILES
from mixcount_gen.rendering.camera_effects import apply_camera_effects
from mixcount_gen.rendering.tone_mapping import tone_map


@pytest.fixture
def copy(tiny, tmp_path):
    return Dataset(shutil.copytree(tiny.root, tmp_path / "copy"))


def test_the_annotation_has_every_field_of_the_format(tiny):
    written = json.loads((tiny[0].folder / "annotation.json").read_text())

    def keys(value):
        return " ".join(value)

    assert keys(written) == "format_version index split width height camera tags classes instances queries"
    assert keys(written["classes"][0]) == "id category attributes text count placed exemplars external_exemplar"
    assert keys(written["classes"][0]["text"]) == "short concise detailed"
    assert keys(written["instances"][0]) == (
        "id class role counted point box amodal_box pixels amodal_pixels visible_fraction truncated container "
        "legibility"
    )
    assert keys(written["queries"][0]) == (
        "id type class category attribute text plural question instances count exemplars ignored negative"
    )


def test_samples_are_lazy_picklable_and_stackable(tiny):
    dataset = pickle.loads(pickle.dumps(tiny))
    sample = dataset[-1]
    assert (len(dataset), sample.index, [item.index for item in dataset[:2]]) == (3, 2, [0, 1])
    assert "image" not in vars(sample)
    assert np.stack([item["normals"] for item in dataset]).shape == (3, 96, 128, 3)
    assert sample.points().shape == (sample.count, 2)
    assert sum(len(sample.boxes(class_id)) for class_id in sample.counts) == sample.count
    assert Dataset(tiny.root, transform=len)[0] == len(dict(sample))


def test_labels_are_read_by_a_class_a_query_a_negative_or_an_id(tiny):
    for sample in tiny:
        points = {instance.id: list(instance.point) for instance in sample.annotation.instances}
        queries = sample.annotation.queries
        wanted = [(of, query.instances) for query in queries for of in (query, query.id)]
        wanted += [(query.negative, query.negative.instances) for query in queries if query.negative]
        for target, query in zip(sample.annotation.classes, queries, strict=False):
            wanted += [(target, query.instances), (target.id, query.instances)]
        for of, ids in wanted:
            assert sample.points(of).tolist() == [points[id_] for id_ in ids]
            assert (len(sample.boxes(of)), sample.density(of).sum()) == pytest.approx((len(ids), len(ids)), abs=1e-3)
        elsewhere = next(row.id for row in tiny.manifest.classes if row.id not in sample.counts)
        assert sample.points(elsewhere).shape == (0, 2)


@pytest.mark.parametrize("read", ["points", "boxes", "density"])
def test_reading_anything_else_raises_and_gives_no_false_zero(tiny, read):
    foreign = tiny[1].annotation.queries[0]
    for of in ("red-dye", "red die", "", 0, ["lemon"], foreign, foreign.id, foreign.negative):
        with pytest.raises(BadInput):
            getattr(tiny[0], read)(of)
    with pytest.raises(BadInput, match="red-dye"):
        tiny[0].class_densities(["red-dye"])


def test_splits_divide_the_scenes_as_their_annotations_say(tiny):
    by_split = {split: Dataset(tiny.root, split) for split in ("train", "val", "test")}
    assert sum(map(len, by_split.values())) == 3
    assert all(sample.annotation.split == split for split, part in by_split.items() for sample in part)
    with pytest.raises(BadInput, match="'val'"):
        Dataset(tiny.root, "valid")


def test_an_external_exemplar_shows_its_class_on_white(tiny):
    for class_id in tiny[0].counts:
        picture = tiny[0].external_exemplar(class_id)
        assert (picture[[0, -1]] == 255).all()
        assert 0.1 < (picture < 250).any(axis=-1).mean() < 0.85


def test_blenders_instance_map_agrees_with_an_independent_ray_cast(tmp_path):
    settings = {"image": {"width": 320, "height": 256}, "objects.count": 60, "render.quality": "draft"}
    dataset = generate(settings, tmp_path, scenes=2, progress=False)
    assert all(agreement_with_trimesh(sample, sampler_for(settings).store) >= 0.999 for sample in dataset)
    assert [sample.count for sample in dataset] == [60, 60]
    assert validate(tmp_path) == []


def test_scene_json_is_enough_to_render_the_image_again(tmp_path):
    settings = {**TINY, "image.format": "png", "visibility.policy": "natural"}
    sample = generate(settings, tmp_path, scenes=1, workers=0, progress=False)[0]
    light = buffers_of(scene := sample.scene, sampler_for(settings).store)
    assert np.array_equal(
        tone_map(apply_camera_effects(light.radiance * scene.view.exposure, scene.view.effects, scene.view.noise_seed)),
        sample.image,
    )
    assert validate(tmp_path) == []


def test_labels_are_drawn_on_their_objects(tiny):
    sample = tiny[0]
    changed = (np.array(draw_labels(sample)) != sample.image).any(axis=-1)
    x, y = sample.points().astype(int).T
    assert changed[y, x].all()
    assert changed.mean() < 0.5
    absent = sample.annotation.queries[-1].model_copy(update={"negative": None})
    assert np.array_equal(draw_labels(sample, query=absent), sample.image) == (absent.count == 0)


@pytest.mark.parametrize("off", [("depth", "classes"), ("instances", "normals"), tuple(MAP_FILES)], ids=" ".join)
def test_maps_that_are_switched_off_are_left_out_and_the_rest_is_still_checked(tiny, tmp_path, off):
    dataset = generate({**TINY, "outputs": dict.fromkeys(off, "off")}, tmp_path, scenes=1, workers=0, progress=False)
    sample, gone = dataset[0], [MAP_FILES[name] for name in off]
    kept, whole = ({**contents(item.folder), "scene.json": item.scene} for item in (sample, tiny[0]))
    assert kept == {name: data for name, data in whole.items() if name not in gone}
    assert dataset.manifest.outputs == MAP_FILES.keys() - off
    assert len(dict(sample)) == len(tiny[0]) - len(off)
    with pytest.raises(MixCountError, match=rf"outputs\.{'depth' if 'depth' in off else 'normals'}"):
        sample.depth, sample.normals  # noqa: B018
    assert validate(tmp_path) == []
    annotation = json.loads((file := sample.folder / "annotation.json").read_text())
    annotation["instances"][0]["pixels"] -= 1
    file.write_text(json.dumps(annotation))
    assert validate(tmp_path)


def test_missing_lists_what_runs_asked_for_and_is_not_there(copy):
    assert copy.missing == []
    for index in (0, 2):
        shutil.rmtree(copy.sample(index).folder)
    (copy.root / "scenes/000/000002").touch()
    (copy.root / "scenes/000/2").mkdir()
    assert Dataset(copy.root).missing == [0, 2]
    assert sorted(index for split in SPLITS for index in Dataset(copy.root, split).missing) == [0, 2]


def test_validate_on_many_cores_finds_every_fault_in_order(copy):
    for index in range(3, 45):
        shutil.copytree(copy[0].folder, copy.sample(index).folder)
    assert list(dict.fromkeys(problem.index for problem in validate(copy.root))) == list(range(3, 45))


def test_a_newer_format_is_refused_by_name(copy):
    (copy.root / "dataset.json").write_text('{"format_version": 99}')
    with pytest.raises(BadInput, match="Upgrade"):
        Dataset(copy.root)


def test_a_failed_scene_is_recorded_and_the_run_says_so(tmp_path):
    settings = {**TINY, "objects.count": 2, "classes.include": "resistor", "visibility.min_pixels": 190}
    with pytest.raises(MixCountError, match=r"1 of 1 scenes failed.*objects\.count"):
        generate(
            {**settings, "image": {"width": 32, "height": 96}, "camera.elevation": 10},
            tmp_path,
            scenes=1,
            progress=False,
        )
    assert (tmp_path / "failures" / "000000.json").exists()
    assert len(Dataset(tmp_path)) == 0


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("classes.0.count", 99, "count"),
        ("classes.0.placed", 99, "placed"),
        ("classes.0.text.short", "walrus", "text"),
        ("classes.0.exemplars.0.box", [0, 0, 1, 1], "exemplar"),
        ("classes.0.exemplars.0.score", 2, "scores"),
        ("classes.0.exemplars", [], "exemplars"),
        ("instances.0.point", [0.5, 0.5], "point"),
        ("instances.0.point", [-1, 900], "point"),
        ("instances.0.box", [0, 0, 9, 9], "box"),
        ("instances.0.amodal_box", [0, 0, 1, 1], "amodal_box"),
        ("instances.0.pixels", 1, "pixels"),
        ("instances.0.amodal_pixels", 0, "amodal_pixels"),
        ("instances.0.visible_fraction", 0.01, "visible_fraction"),
        ("instances.0.counted", False, "counted"),
        ("instances.0.truncated", True, "truncated"),
        ("instances.0.container", 999, "container"),
        ("instances.0.id", 999, "instance ids"),
        ("instances.0.role", "prop", "role"),
        ("queries.0.instances", [], "query"),
        ("queries.0.ignored", [1], "ignored"),
        ("queries.0.negative.instances", [], "instances"),
        ("queries", [], "queries"),
        ("camera.K.0.0", 1, "camera.K"),
        ("camera.world_from_camera.2.3", 99, "world_from_camera"),
        ("width", 64, "shape"),
        ("index", 5, "index"),
    ],
)
def test_validate_finds_a_wrong_label(copy, path, value, named):
    file = copy[1].folder / "annotation.json"
    holder = annotation = json.loads(file.read_text())
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    holder[last] = value
    file.write_text(json.dumps(annotation))
    problems = validate(copy.root)
    assert {problem.index for problem in problems} == {1}
    assert any(named in problem.message for problem in problems)


@pytest.mark.parametrize("name", ["instances.png", "classes.png", "depth.tiff", "normals.png"])
def test_validate_finds_one_wrong_pixel(copy, name):
    x, y = copy[1].points()[0].astype(int)
    pixels = np.array(Image.open(copy[1].folder / name))
    pixels[y, x] = 0
    Image.fromarray(pixels).save(copy[1].folder / name)
    assert {problem.index for problem in validate(copy.root)} == {1}


@pytest.mark.parametrize("name", ["image.jpg", "instances.png", "depth.tiff", "annotation.json", "scene.json"])
@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_validate_names_a_file_that_is_cut_short(copy, name):
    file = copy[1].folder / name
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert [name in problem.message for problem in validate(copy.root)] == [True]


def test_other_libraries_read_the_same_depth(tiny):
    path = tiny[0].folder / MAP_FILES["depth"]
    assert np.array_equal(skimage.io.imread(path), tiny[0].depth)
    assert np.array_equal(cv2.imread(str(path), cv2.IMREAD_UNCHANGED), tiny[0].depth)
