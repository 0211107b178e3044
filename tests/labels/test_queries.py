"""Each query's text is read back, by rules written here, and its objects are found again from the scene."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from helpers.scenes import (
    BALL,
    CUBE,
    ROD,
    camera_at,
    composed,
    place,
    ray_cast_labels,
    sampler_for,
    scene_of,
    store_of,
    world_mesh,
)
from scipy.spatial.transform import Rotation

from mixcount_gen.assets.user.text.wording import describe_by_name
from mixcount_gen.core.catalog import Text
from mixcount_gen.labels.annotate import annotate
from mixcount_gen.labels.queries.names import attribute_of

SETTINGS = {
    "image": {"width": 384, "height": 384},
    "objects.count": [5, 14],
    "classes": {
        "include": [
            "red-die",
            "blue-die",
            "white-die",
            "brass-hex-nut",
            "copper-hex-nut",
            "slim-spool-of-red-thread",
            "wooden-spool-of-blue-thread",
        ],
        "lookalike": 0.8,
        "size_lookalike": 0.25,
    },
    "layout": {"grid": 3, "scatter": 2, "clusters": 1, "drop": 1},
    "container": {"count": [1, 2], "spill": 0.5, "include": ["plate", "tray"]},
    "camera.elevation": [55, 80],
    "distractors.count": 0,
    "ground.include": "linen",
}
TYPES = {"class", "category", "color", "material", "size", "location", "orientation", "exclusion", "absent"}


@pytest.fixture(scope="module")
def scenes():
    exact, natural = (
        sampler_for(SETTINGS),
        sampler_for({**SETTINGS, "visibility": {"policy": "natural", "min_fraction": 0.9}}),
    )
    outcomes = [composed(natural if index % 4 == 3 else exact, index) for index in range(36)]
    return [(scene, label_pass, annotate(scene, label_pass), exact.store) for scene, label_pass in outcomes]


def meant_by(text, name, scene, label_pass, store):
    """The ids of the targets in view that a text describes, given the noun that it is built on."""
    in_view = [placement for placement in scene.world.targets if label_pass.pixels[placement.id]]
    if named := [
        class_id
        for class_id, description in {**scene.world.classes, **scene.absent}.items()
        if description.text.short == text
    ]:
        return {placement.id for placement in in_view if placement.asset.id in named}
    placements = [
        placement
        for placement in in_view
        if name
        in (scene.world.classes[placement.asset.id].category, scene.world.classes[placement.asset.id].text.short)
    ]
    words = " ".join(text.replace(name, "", 1).split())
    return {placement.id for placement in placements if fits(placement, words, placements, scene, label_pass, store)}


def fits(target, words, placements, scene, label_pass, store):
    attributes = scene.world.classes[target.asset.id].attributes
    if match := re.fullmatch(r"(?:that is )?not (?:made of )?(.*)", words):
        return not fits(target, match[1], placements, scene, label_pass, store)
    if match := re.fullmatch(r"in the (\w+) half of the image", words):
        rows, columns = np.nonzero(label_pass.maps.instances == target.id)
        side = (columns if match[1] in ("left", "right") else rows) < 192
        assert side.all() or not side.any(), "it lies on the dividing line"
        return side.all() == (match[1] in ("left", "top"))
    if match := re.fullmatch(r"in the (top|bottom) row", words):
        ahead = np.array([placement.position[1] for placement in scene.world.targets]) * (
            1 if match[1] == "top" else -1
        )
        return ahead.max() - ahead[target.id - 1] < 0.45 * min(placement.size for placement in scene.world.targets)
    if match := re.fullmatch(r"(in|on|outside) the (.+)", words):
        (container,) = (
            placement
            for placement in scene.world.placements
            if placement.role == "container" and match[2].replace(" ", "-") in placement.asset.id
        )
        is_above_it = world_mesh(container, store).ray.intersects_any([target.position], [(0, 0, -1)])[0]
        return is_above_it != (match[1] == "outside")
    if words in ("larger", "smaller"):
        areas = [label_pass.amodal_pixels(placement.id) for placement in placements]
        sizes = [placement.size for placement in placements]
        is_large = target.size > np.sqrt(min(sizes) * max(sizes))
        assert (
            sum(area < label_pass.amodal_pixels(target.id) for area in areas)
            >= sum(size < np.sqrt(min(sizes) * max(sizes)) for size in sizes)
        ) == is_large
        return is_large == (words == "larger")
    if words in ("upright", "lying down"):
        tilt = np.degrees(
            np.arccos(
                Rotation.from_quat(target.rotation_xyzw).apply(scene.world.classes[target.asset.id].up)[2].clip(-1, 1)
            )
        )
        assert tilt < 20 or 65 < tilt < 115, "it leans"
        return (tilt < 20) == (words == "upright")
    return not words or words.replace("wooden", "wood").removesuffix("-colored") in (
        attributes.get("color"),
        attributes.get("material"),
    )


@pytest.mark.parametrize("type_", sorted(TYPES))
def test_each_type_of_query_agrees_with_a_recomputation(scenes, type_):
    checked = 0
    for scene, label_pass, annotation, store in scenes:
        counted = {placement.id for placement in scene.world.targets if label_pass.counts(placement.id, scene.rule)}
        for query in (query for query in annotation.queries if query.type == type_):
            meant = meant_by(query.text, query.category, scene, label_pass, store)
            assert (query.instances, query.ignored) == (sorted(meant & counted), sorted(meant - counted)), query.text
            assert query.count == len(query.instances)
            assert (query.count == 0) == (type_ == "absent") or type_ == "class"
            assert set(query.exemplars) <= set(query.instances)
            if query.negative:
                assert query.negative.instances == sorted(
                    meant_by(query.negative.text, query.category, scene, label_pass, store) & counted
                )
                assert set(query.negative.instances).isdisjoint(query.instances)
                assert query.negative.exemplars
            checked += 1
    assert checked >= 4


def test_every_kind_of_place_is_asked_about_in_good_english(scenes):
    queries = [query for _, _, annotation, _ in scenes for query in annotation.queries]
    places = Counter(
        re.sub(r".* (half|row|plate|tray).*", r"\1", query.text) for query in queries if query.type == "location"
    )
    assert set(places) == {"half", "row", "plate", "tray"}
    assert len({query.id for _, _, annotation, _ in scenes for query in annotation.queries}) == len(queries)
    forms = {query.text: (query.plural, query.question) for query in queries}
    assert forms["red die"] == ("red dice", "How many red dice are there?")
    assert forms["die that is not red"] == ("dice that are not red", "How many dice are not red?")
    assert forms["die that is not on the plate"][1] == "How many dice are not on the plate?"
    assert not any("outside the plate" in text for text in forms)
    assert forms["die in the top row"] == ("dice in the top row", "How many dice are in the top row?")


def texts(placements, colors=("red", "blue"), **changes):
    """The queries of a scene of two classes of bead."""
    bead = describe_by_name("bead")
    described = [
        replace(
            shape, description=replace(bead, text=describe_by_name(f"{color} bead").text, attributes={"color": color})
        )
        for shape, color in zip((BALL, CUBE), colors, strict=True)
    ]
    scene = scene_of(placements, camera_at(10), described, **changes)
    return {query.text: query.type for query in annotate(scene, ray_cast_labels(store_of(BALL, CUBE))(scene)).queries}


PAIR = [place(1, BALL, (-2, 2, 0.5)), place(2, CUBE, (2, 0.1, 0.5))]


@pytest.mark.parametrize(
    ("short", "category", "attribute"),
    [
        ("pink pin", "pin", "pink"),
        ("orange orange", "orange", "orange"),
        ("pair of red scissors", "pair of scissors", "red"),
        ("Red Nut", "nut", "Red"),
    ],
)
def test_an_attribute_is_whole_words(short, category, attribute):
    assert attribute_of(replace(BALL.description, category=category, text=Text(short, short, short))) == attribute


def test_an_object_on_the_dividing_line_leaves_the_query_out():
    assert "bead in the left half of the image" in texts(PAIR)
    assert "bead in the top half of the image" not in texts(PAIR)


@pytest.mark.parametrize(("turn", "is_asked"), [(0, False), (90, True)])
def test_a_small_object_that_lies_pointing_away_leaves_the_query_out(turn, is_asked):
    block = replace(CUBE, description=replace(CUBE.description, up=(0, 0, 1)))
    placements = [place(1, block, (2, 0, 0.5)), place(2, block, (0, 0, 0.5), degrees=(-90, 0, turn))]
    scene = scene_of(placements, camera_at(10, 45), [block])
    queries = annotate(scene, ray_cast_labels(store_of(block))(scene)).queries
    assert ("orientation" in {query.type for query in queries}) == is_asked


def test_a_third_size_in_the_picture_leaves_the_query_out():
    def size_queries(third):
        shapes = (CUBE, replace(CUBE, ref=replace(CUBE.ref, id="large")), third)
        beads = [
            replace(shape, description=replace(describe_by_name("bead"), text=describe_by_name(f"{color} bead").text))
            for shape, color in zip(shapes, ("red", "blue", "green"), strict=True)
        ]
        placements = [place(i + 1, bead, (3 * i - 3, 0, 1), 2 if i == 1 else 1) for i, bead in enumerate(beads)]
        scene = scene_of(placements, camera_at(10, width=256, height=256, focal_px=256), beads)
        return [
            query for query in annotate(scene, ray_cast_labels(store_of(*beads))(scene)).queries if query.type == "size"
        ]

    assert len(size_queries(replace(CUBE, ref=replace(CUBE.ref, id="another")))) == 2
    assert size_queries(ROD) == []


def test_sizes_too_close_leave_the_query_out():
    assert "larger bead" in texts([PAIR[0], replace(PAIR[1], size=1.6)])
    assert "larger bead" not in texts([PAIR[0], replace(PAIR[1], size=1.3)])


@pytest.mark.parametrize("colors", [("red", "amber"), ("yellow", "gold"), ("red", "red and white")])
def test_a_colour_between_two_names_leaves_the_query_out(colors):
    assert "exclusion" in texts(PAIR).values()
    assert {"color", "exclusion"}.isdisjoint(texts(PAIR, colors).values())


def test_a_class_of_two_colours_leaves_the_query_out():
    sampler = sampler_for(
        {
            **SETTINGS,
            "classes": {"include": ["black-and-gold-aa-battery", "solid-blue-aa-battery"], "size_lookalike": 0},
        }
    )
    annotation = annotate(*composed(sampler))
    assert {"color", "exclusion", "category"} & {query.type for query in annotation.queries} == {"category"}


def test_a_distractor_that_fits_the_words_leaves_the_query_out():
    assert "bead" in texts(PAIR)
    assert not any(text.startswith("bead") for text in texts(PAIR, descriptions={0: describe_by_name("bead curtain")}))
