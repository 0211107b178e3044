"""From a folder of parts, through a catalog, to scenes in which every class can be told from the others."""

import csv
import io
import re
from itertools import combinations

import pytest
import trimesh
from helpers.model_files import ball, bolt, edit_glb, nut, painted, saved, turned_anyhow
from helpers.scenes import TINY, contents, run, sampler_for

from mixcount_gen import BadInput, generate
from mixcount_gen.assets.gather import gather
from mixcount_gen.assets.prepare import Cache
from mixcount_gen.assets.user.catalog_file import read_catalog
from mixcount_gen.assets.user.scan import scan
from mixcount_gen.compose.sampling.classes import can_share_a_scene
from mixcount_gen.core.random_streams import Streams

UID = "8476c4170df24cf5bbe6967222d1a42d"


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogs") / "our parts"
    meshes = {
        "bolt_M6x20": bolt(20),
        "bolt_M6x25": bolt(25),
        "nut_a": nut(6),
        "nut_b": nut(8),
        "écrou": turned_anyhow(nut(6), 1),
    }
    for name, mesh in meshes.items():
        saved(mesh, folder / f"{name}.stl")
    apart = trimesh.util.concatenate([ball(0.01), ball(0.01).apply_translation((0.05, 0, 0))])
    saved(painted(apart, "#20a030"), folder / "dumbbell.glb")
    lumps = [ball(0.01).apply_translation((0.019 * i, 0.012 * (i % 2), 0.012 * (i // 2))) for i in range(4)]
    saved(painted(trimesh.util.concatenate(lumps), "#1840c8"), folder / "marbles.glb")
    extras = {"title": "Clown Nose", "author": "a maker", "license": "CC-BY-4.0"}
    edit_glb(
        saved(painted(ball(2), "#d01818"), folder / f"{UID}.glb"),
        lambda document, _: document["asset"].update(extras=extras),
    )
    return folder


def objects(source):
    return {record.ref.id: record for record in gather("objects", [str(source)], Cache())}


def texts(source):
    return {name: record.description.text.short for name, record in objects(source).items()}


def scanned(parts, path):
    scan(parts, path, Cache(), {})
    return path


def edit(path, name, **cells):
    rows = list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))
    with path.open("w", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0] | cells)
        writer.writeheader()
        writer.writerows(row | cells if row["name"] == name else row for row in rows)


def test_scan_reports_sizes_groups_and_the_pairs_kept_apart(parts, tmp_path):
    before = contents(parts)
    result = run("assets", "scan", parts, "--licence", "CC0", cwd=tmp_path)
    assert re.search(
        r"bolt_M6x25 +29.0 x 11.5 x 10.0 mm \(unit assumed: mm\) +object, distractor +long M6x25 steel bolt",
        result.stdout,
    )
    assert re.search(r"Several loose things.*\n  dumbbell\n  marbles\n", result.stdout)
    assert re.findall(r"  (.*): they look the same", result.stdout) == ["nut_a and écrou"]
    found = objects(tmp_path / "catalog.yaml")
    assert (found["nut-a"].credit, found[UID].credit) == ("nut_a (CC0)", "a maker (CC-BY-4.0)")
    assert (result.returncode, contents(parts)) == (0, before)


def test_parts_are_told_apart_by_their_names_or_by_their_sizes(parts):
    assert texts(parts) == {
        UID: "red clown nose",
        "bolt-m6x20": "M6x20 steel bolt",
        "bolt-m6x25": "M6x25 steel bolt",
        "ecrou": "steel écrou",
        "nut-a": "11.5mm steel nut",
        "nut-b": "15.4mm steel nut",
    }


@pytest.mark.parametrize("settings", [{}, {"layout": "grid"}, {"image.monochrome": True}])
def test_two_lengths_of_bolt_meet_at_their_true_sizes_and_near_duplicates_never_do(parts, settings):
    sampler = sampler_for(
        {**TINY, "assets.objects": parts, "classes.include": [], "classes.size_lookalike": 0.5, **settings}
    )
    plans = [sampler.plan(Streams(0, index)) for index in range(40)]
    met = {pair for plan in plans for pair in combinations(sorted(record.ref.id for record in plan.targets), 2)}
    assert {("bolt-m6x20", "bolt-m6x25"), ("nut-a", "nut-b")} <= met
    assert ("ecrou", "nut-a") not in met
    sizes = {round(group.size, 6) for plan in plans for group in plan.groups if group.record.ref.id.startswith("bolt")}
    assert sizes == {0.024, 0.029}


def test_parts_that_differ_in_size_alone_do_not_meet_once_sizes_are_made_equal(parts):
    catalog = sampler_for({"assets.objects": parts, "objects.sizes": "normalized"}).catalog
    assert not can_share_a_scene(*catalog.find("nut"))


@pytest.mark.parametrize("hold_out", ["class", "category"])
def test_near_duplicates_never_straddle_held_out_splits(parts, hold_out):
    for seed in range(6):
        splits = sampler_for({"seed": seed, "assets.objects": parts, "splits.hold_out": hold_out}).splits.values()
        assert sorted(sum(record.ref.id in ("ecrou", "nut-a") for record in split.objects) for split in splits) == [
            0,
            0,
            2,
        ]


@pytest.mark.parametrize("suffix", ["yaml", "csv", "tsv"])
def test_a_catalog_without_edits_is_its_folder(parts, tmp_path, suffix):
    def facts(source):
        return [
            (record.ref, record.description, record.size, record.tags, record.credit, record.near_duplicates)
            for record in objects(source).values()
        ]

    path = scanned(parts, tmp_path / f"catalog.{suffix}")
    assert facts(path) == facts(parts)
    assert path.read_bytes() == scanned(parts, path).read_bytes()


def test_text_follows_edits_and_scanning_again_keeps_them(parts, tmp_path):
    path = scanned(parts, tmp_path / "catalog.csv")
    edit(path, "bolt_M6x20", finish="Brass", notes="=from Zoë's bin, top shelf")
    edit(path, "bolt_M6x25", category="hex screw", same_as="nut_b")
    edit(path, "écrou", short="lock nut with flange", differs_from="NUT_A", size_mm="13,5")
    edit(path, "dumbbell", role="Object")
    edit(path, UID, role="ignore")
    for _ in range(2):
        found = objects(path)
        assert [found[name].description.plural for name in ("bolt-m6x20", "bolt-m6x25", "ecrou", "dumbbell")] == [
            *("M6x20 brass bolts", "M6x25 steel hex screws", "lock nuts with flange", "green dumbbells")
        ]
        assert (found["ecrou"].size, UID in found) == (0.0135, False)
        assert can_share_a_scene(found["ecrou"], found["nut-a"])
        assert not can_share_a_scene(found["nut-b"], found["bolt-m6x25"])
        scanned(parts, path)
    assert "M6x20 brass bolt" in path.read_text()
    assert "'=from Zoë's bin, top shelf" in path.read_text()


def test_scanning_again_keeps_comments_and_adds_new_files(parts, tmp_path):
    (path := tmp_path / "catalog.yaml").write_text(
        f"# Line 3\n- File: {parts}/nut_a.stl\n  License: ours  # ask first\n  bin: [7, 8]\n  name: 010\n"
    )
    entries = read_catalog(scanned(parts, path))
    assert (len(entries), entries[0].licence, entries[0].name) == (8, "ours", "010")
    assert re.search(r"(?s)# Line 3.*License: ours +# ask first\n  bin: \[7, 8\]", path.read_text())


def test_scanning_keeps_merge_keys_and_passes_on_nothing_that_it_filled_in(parts, tmp_path):
    (path := tmp_path / "catalog.yaml").write_text(
        f"- &first\n  file: {parts}/bolt_M6x20.stl\n  finish: brass\n- <<: *first\n  file: {parts}/nut_a.stl\n"
        f"- <<: *first\n  file: {parts}/{UID}.glb\n  Finish: red plastic\n"
    )
    before = read_catalog(path)
    assert [entry.finish for entry in before] == ["brass", "brass", "red plastic"]
    assert read_catalog(scanned(parts, path))[:3] == before
    assert path.read_bytes() == scanned(parts, path).read_bytes()
    path.write_text(path.read_text().replace("finish: brass", "finish: zinc", 1))
    assert [entry.finish for entry in read_catalog(path)[:3]] == ["zinc", "zinc", "red plastic"]


def test_a_catalog_reads_the_same_as_a_spreadsheet_saves_it(parts, tmp_path):
    clean = scanned(parts, tmp_path / "clean.csv")
    header, *rows = csv.reader(io.StringIO(clean.read_text("utf-8-sig")))
    with (tmp_path / "saved.csv").open("w", encoding="utf-8-sig", newline="") as file:
        local = [[cell.replace(".", ",") if re.fullmatch(r"[\d.]+", cell) else cell for cell in row] for row in rows]
        titles = [name.replace("_", " ").title() for name in header]
        csv.writer(file, delimiter=";").writerows(
            [["Our parts"], [], titles, *local[:3], [""] * len(header), *local[3:]]
        )
    assert read_catalog(tmp_path / "saved.csv") == read_catalog(clean)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("{file: a.stl, categroy: nut}", "line 1: 'categroy' is not a field.*Did you mean 'category'"),
        ("{file: a.stl, finish: bras}", "finish: 'bras' is not a finish. Did you mean 'brass'"),
        ("{file: a.stl, size_mm: '1,250'}", "thousands or a decimal"),
        ("{file: a.stl, size_mm: -3}", "above 0"),
        ("{file: a.stl, up: w}", "up: got 'w'"),
        ("{file: a.stl, role: hdri}", "cannot be used as 'hdri'"),
        ("{file: a.stl, name: a, Name: b}", "'name' is given twice"),
        ("{file: a.stl, size: 1, size_mm: 2}", "a field twice"),
        ("{file: a.stl, attributes: {color: [red]}}", "attributes: "),
        ("{file: a.stl, short: [a, b]}", "short: "),
        ("{file: a.stl, attributes: red}", "Write pairs"),
        ("{file: a.stl, same_as: b}", "which it does not list"),
        ("{file: a.txt}", "not a model"),
        ("{name: nut}", "names no file"),
        ("{file: a.stl}\n- {file: a.stl}", "line 2: 'a' is listed twice"),
        ("a.stl", "a list of assets"),
        ("{file: a.stl", "not valid YAML"),
    ],
)
def test_a_mistake_in_a_catalog_is_named_and_nothing_is_overwritten(parts, tmp_path, row, message):
    (path := tmp_path / "catalog.yaml").write_text(f"- {row}\n")
    with pytest.raises(BadInput, match=message):
        scanned(parts, path)
    assert path.read_text() == f"- {row}\n"


def test_scan_lists_bad_files_and_they_stay_refused_until_they_are_ignored(tmp_path):
    saved(nut(), tmp_path / "in" / "nut.stl")
    for name in ("one.stl", "two.glb"):
        (tmp_path / "in" / name).write_text("not a model")
    result = run("assets", "scan", "in", "--out", "parts.csv", cwd=tmp_path)
    assert (result.returncode, re.findall(r"(\w+\.\w+): it is cut short", result.stderr)) == (2, ["one.stl", "two.glb"])
    edit(tmp_path / "parts.csv", "one", role="ignore")
    edit(tmp_path / "parts.csv", "two", role="Ignore")
    assert texts(tmp_path / "parts.csv") == {"nut": "steel nut"}


def test_credits_travel_with_the_dataset(parts, tmp_path):
    settings = {**TINY, "assets.objects": parts, "classes.include": UID, "classes.size_lookalike": 0}
    sample = generate(settings, tmp_path, scenes=1, progress=False)[0]
    assert sample.scene.credits[UID] == "a maker (CC-BY-4.0)"
    assert "a maker (CC-BY-4.0)" in (tmp_path / "classes" / f"{UID}.json").read_text()
