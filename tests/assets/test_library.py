"""Every built-in family, built and checked. `-k NAME` picks one."""

import re
from collections import Counter
from itertools import groupby

import inflect
import numpy as np
import pytest
from helpers.paths import ROOT

from mixcount_gen.assets.builtin.library import builtin_records
from mixcount_gen.assets.prepare.cache import bytes_in
from mixcount_gen.assets.prepare.inside import measure_inside
from mixcount_gen.assets.prepare.measure import measure_body
from mixcount_gen.labels.queries.names import attribute_of

KINDS = ("objects", "containers", "distractors", "materials")
MAX_TRIANGLES = {"objects": 12_000, "containers": 80_000, "distractors": 60_000}
SIZES = {"objects": (0.003, 0.35), "containers": (0.08, 0.7), "distractors": (0.07, 0.6), "materials": (0.08, 1.5)}


def families(*kinds):
    return [
        pytest.param(kind, list(records), id=f"{kind}-{name}")
        for kind in kinds
        for name, records in groupby(builtin_records(kind), lambda record: record.family)
    ]


def one_of_each_category(records):
    return list({record.description.category: record for record in records}.values())


def plurals_of(category, english):
    if category in ("jalapeno", "habanero"):  # inflect takes them for tomatoes
        return {f"{category}s"}
    head, of, rest = category.partition(" of ")
    *modifiers, noun = head.split()
    return {
        " ".join([*modifiers, plural]) + of + rest
        for plural in (english.plural_noun(noun), english.plural_noun(head).split()[-1])
    }


def check_model(model, max_triangles):
    assert 100 <= len(model.faces) <= max_triangles
    assert bytes_in(model) < 30_000_000
    assert np.ptp(model.vertices, axis=0).max() == pytest.approx(1)
    for part in model.parts:
        material = part.material
        assert np.isfinite(part.vertices).all()
        assert np.isfinite(part.normals).all()
        assert part.colors is None or (part.colors.shape == part.vertices.shape and part.colors.min() >= 0)
        maps = [material.color_map, material.roughness_map, material.metallic_map, material.normal_map]
        for pixels in (pixels for pixels in maps if pixels is not None):
            assert part.uv is not None
            assert pixels.dtype == np.uint8
    a, b, c = model.vertices[model.faces.T]
    assert (np.cross(a, b) * c).sum() > 0, "the mesh is inside out"


@pytest.mark.parametrize(("kind", "records"), families(*KINDS))
def test_text_is_whole_and_grammatical(kind, records):
    english = inflect.engine()
    for record in records:
        description, text = record.description, record.description.text
        assert SIZES[kind][0] <= record.size <= SIZES[kind][1]
        assert description.category.removeprefix("pair of ") in text.short
        assert not re.search(r"\w pairs? of", f"{text.short}, {description.plural}".replace(", pair", ","))
        assert set(attribute_of(description).split()) <= set(text.short.split())
        assert description.category_plural.lower() in plurals_of(description.category.lower(), english)
        assert len(text.short.split()) <= min(6, len(text.concise.split()))
        assert len(text.concise.split()) <= min(11, len(text.detailed.split()))
        assert re.fullmatch(r"[A-Z].*\.", text.detailed)
        for tier in (text.short, text.concise, text.detailed):
            assert tier.isascii()
            assert not re.search(r"[{}]|\s[,.]|\b(\w+) \1\b|\b(True|False|None)\b", tier), tier
            for article, word in re.findall(r"(?:^| )([Aa]n?) ([\w-]+)", tier):
                assert f"{article.lower()} {word}" == english.a(word), tier


def test_the_library_is_as_large_as_the_manual_says():
    manual = (ROOT / "docs" / "assets.md").read_text()
    for kind, title in zip(KINDS, ("Objects", "Containers", "Distractors", "Grounds"), strict=True):
        records = builtin_records(kind)
        assert f"| {title} | {len({record.family for record in records})} | {len(records):,} |" in manual
    assert len({record.family for record in builtin_records("objects") if "self-similar" in record.tags}) >= 8


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_classes_share_a_text(kind):
    for tier in ("short", "concise", "detailed"):
        texts = Counter(getattr(record.description.text, tier) for record in builtin_records(kind))
        assert [text for text, uses in texts.items() if uses > 1] == []
    assert len({record.ref.id for record in builtin_records(kind)}) == len(builtin_records(kind))


@pytest.mark.parametrize(("kind", "records"), families("objects", "distractors"))
def test_each_category_builds_a_sound_mesh(kind, records):
    for record in one_of_each_category(records):
        check_model(record.load(0), MAX_TRIANGLES[kind])


@pytest.mark.parametrize(("kind", "records"), families("objects"))
def test_shapes_are_repeatable_and_vary_where_promised(kind, records):
    record = records[-1]
    first, again = record.load(0), record.load(0)
    assert np.array_equal(first.vertices, again.vertices)
    if record.variation.shapes > 1:
        other = record.load(1)
        assert not all(map(np.array_equal, shape_and_colors(first), shape_and_colors(other)))
    body = measure_body(first)
    assert 0.005 < body.footprint < 1.5


def shape_and_colors(model):
    colors = [part.colors if part.material.color_map is None else part.material.color_map for part in model.parts]
    return [model.vertices, *colors]


@pytest.mark.parametrize(("kind", "records"), families("containers"))
def test_each_container_has_a_floor_to_drop_on(kind, records):
    for record in one_of_each_category(records):
        check_model(model := record.load(0), MAX_TRIANGLES[kind])
        inside = measure_inside(model)
        assert len(inside.spots) * inside.cell**2 > 0.1
        assert 0.01 < inside.depth < 0.3


@pytest.mark.parametrize(("kind", "records"), families("materials"))
def test_each_ground_tiles_without_a_seam(kind, records):
    record = records[-1]
    material = record.load(0)
    picture = material.color_map.astype(float)
    for rows in (picture, picture.transpose(1, 0, 2)):
        steps = np.abs(np.diff(rows, axis=0)).mean(axis=(1, 2))
        assert np.abs(rows[0] - rows[-1]).mean() <= 1.5 * steps.max() + 0.5
    assert (material.motif is not None) == ("repetitive" in record.tags)
    if material.motif:
        assert material.motif.mask.shape == picture.shape[:2]
        assert 0.02 < material.motif.width < 0.3


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "records"), families("objects", "containers", "distractors"))
def test_every_class_builds(kind, records):
    for record in records:
        check_model(record.load(0), MAX_TRIANGLES[kind])
