"""Libraries' layouts, and the text that their names give."""

import json
import string

import numpy as np
import pytest
from helpers.paths import INPUTS
from helpers.scenes import run

from mixcount_gen import BadInput
from mixcount_gen.assets.gather import gather
from mixcount_gen.assets.prepare import Cache
from mixcount_gen.assets.user.appearance import Appearance
from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.listing import entries_in
from mixcount_gen.assets.user.text.names import is_generated_id, parse_name
from mixcount_gen.assets.user.text.wording import describe_by_name, describe_model

LAYOUTS = {
    "bop": (
        [
            f"{folder}/obj_000001.ply"
            for folder in (
                *("tless/models_cad", "tless/models_eval", "tless/models_reconst"),
                *("ycbv/models", "ycbv/models_eval", "ycbv/models_fine"),
            )
        ],
        {"tless obj_000001": "models_reconst/obj_000001.ply", "ycbv obj_000001": "models/obj_000001.ply"},
    ),
    "numbered": (
        ["benchmark/models/0001.ply", "mugs/models/0002.ply", "schrauben/0003.ply"],
        {"0001": "1.ply", "mugs 0002": "2.ply", "schrauben 0003": "3.ply"},
    ),
    "one stem for several things": (
        [
            *("lens_convex_25.stl", "lens_convex_50.stl", "lens_concave.stl", "mug.obj", "mug_convex.obj"),
            *("resistor_1k.fbx", "resistor_2k.fbx", "pens/model.glb", "pens/scene.glb", "pens/model.obj"),
        ],
        {
            "lens_convex_25": "25.stl",
            "lens_convex_50": "50.stl",
            "lens_concave": "concave.stl",
            "mug": "mug.obj",
            "resistor_1k": "1k.fbx",
            "resistor_2k": "2k.fbx",
            "pens model": "model.glb",
            "pens scene": "scene.glb",
        },
    ),
    "dtc": (
        [
            "TeaPot_B084G3K8TD_Blue/" + name
            for name in ("3d-asset.glb", "3d-asset-manifold.glb", "3d-asset-manifold-10k.glb")
        ],
        {"TeaPot_B084G3K8TD_Blue": "3d-asset.glb"},
    ),
    "gso": (
        ["Red_Mug/meshes/model.obj", "Red_Mug/materials/textures/texture.png", "Red_Mug/thumbnails/0.jpg"],
        {"Red_Mug": "model.obj"},
    ),
    "ycb": (
        [
            f"011_banana/{name}"
            for name in (
                "google_16k/textured.obj",
                "google_16k/nontextured.ply",
                "google_16k/nontextured.stl",
                "poisson/nontextured.ply",
                "tsdf/textured.obj",
                "clouds/merged_cloud.ply",
            )
        ],
        {"011_banana": "google_16k/textured.obj"},
    ),
    "repackaged": (
        ["mug/mug.obj", "mug/collision.obj", "mug/mug_vhacd.obj", "mug/collision/piece_0.stl"],
        {"mug": "mug.obj"},
    ),
    "poly haven": (
        [
            "vase/vase_1k.gltf",
            "vase/vase_4k.blend",
            "vase/textures/vase_diff_1k.jpg",
            "vase/textures/vase_nor_gl_4k.exr",
            "barn_2k.exr",
            "oak/oak_diff_1k.jpg",
            "oak/oak_rough_1k.exr",
        ],
        {"vase": "vase_1k.gltf", "barn_2k": "barn_2k.exr", "oak": "oak_diff_1k.jpg"},
    ),
    "ambientcg": (
        [
            "Metal007/Metal007_2K-JPG_Color.jpg",
            "Metal007/Metal007_2K-JPG_Metalness.jpg",
            "Metal007/Metal007_2K-JPG.usdc",
            "Metal007/Metal007.png",
        ],
        {"Metal007": "_Color.jpg"},
    ),
    "levels of detail": (
        ["car_LOD0.fbx", "car_LOD1.fbx", "__MACOSX/._car.fbx", "van_LOD2.FBX"],
        {"car": "LOD0.fbx", "van": "LOD2.FBX"},
    ),
    "parts": (
        [
            "brass/nut.stl",
            "steel/nut.stl",
            "bolts/M6x20.step",
            "resistor_1k.stl",
            "resistor_10k.stl",
            "collision_sensor.stl",
            "pegs/model1.obj",
            "pegs/model2.obj",
        ],
        {
            "brass nut": "brass/nut.stl",
            "steel nut": "steel/nut.stl",
            "bolts M6x20": ".step",
            "resistor_1k": "1k.stl",
            "resistor_10k": "10k.stl",
            "collision_sensor": ".stl",
            "pegs 1": "1.obj",
            "pegs 2": "2.obj",
        },
    ),
}


def made(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_library_gives_one_named_asset_for_each_thing(tmp_path, layout):
    files, expected = LAYOUTS[layout]
    entries = entries_in(made(tmp_path / "my assets", files))
    assert sorted(entry.name for entry in entries) == sorted(expected)
    assert all(entry.file.as_posix().endswith(expected[entry.name]) for entry in entries)


def test_a_link_that_leads_back_is_not_followed(tmp_path):
    made(tmp_path, ["a/cup.obj", "b/pen.obj"])
    (tmp_path / "a" / "again").symlink_to(tmp_path)
    (tmp_path / "a" / "other").symlink_to(tmp_path / "b")
    (tmp_path / "b" / "other").symlink_to(tmp_path / "a")
    assert {entry.file.name for entry in entries_in(tmp_path / "a")} == {"cup.obj", "pen.obj"}


def test_a_name_that_is_not_utf_8_is_refused(tmp_path):
    with pytest.raises(BadInput, match="Rename it"):
        entries_in(made(tmp_path, ["\udce9crou.stl"]))


def test_licences_and_credits_are_read_from_beside_the_files(tmp_path):
    made(tmp_path, ["Bowl/3d-asset.glb", "Bowl/CC_BY-SA.txt", "Mug/meshes/model.obj", "0412/model.glb", "pen.obj"])
    (tmp_path / "LICENSE.md").write_text("Creative Commons Attribution-NonCommercial 4.0 International")
    (tmp_path / "0412" / "metadata.json").write_text(json.dumps({"category": "birdhouse", "license": "CC0"}))
    (tmp_path / "Mug" / "model.config").write_text(
        "<model><name>Mug</name><author>\n<name>Scan &amp; Co</name></author>"
        "<description>Under the Creative Commons Attribution 4.0 International licence</description></model>"
    )
    assert {entry.name: (entry.licence, entry.credit) for entry in entries_in(tmp_path)} == {
        "birdhouse 0412": ("CC0", ""),
        "Bowl": ("CC BY-SA", ""),
        "Mug": ("CC BY 4.0", "Scan & Co"),
        "pen": ("CC BY-NC 4.0", ""),
    }


def test_a_scanned_objects_licence_and_category_are_read_from_gazebos_files(tmp_path):
    made(tmp_path, ["Grand_Prix/meshes/model.obj", "Red_Mug/meshes/model.obj"])
    (tmp_path / "Grand_Prix" / "metadata.pbtxt").write_text(
        'name: "Grand_Prix"\nlegal {\n  copyright: "Copyright 2020 Scan Co."\n'
        '  license: "Creative Commons Attribution 4.0 International"\n}\ncategories {\n  first: "Shoe"\n}\n'
    )
    (tmp_path / "Red_Mug" / "model.sdf").write_text(
        "<!--\nUnder the Creative Commons\nAttribution 4.0 licence.--><sdf/>"
    )
    assert [(entry.category, entry.licence, entry.credit) for entry in entries_in(tmp_path)] == [
        ("shoe", "CC BY 4.0", "Copyright 2020 Scan Co."),
        ("", "CC BY 4.0", ""),
    ]


@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("Acme_Dinner_Plate_Square_Rim_White_Porcelain", "dinner plate"),
        ("Acme_Pro_Ink_Cartridge_Magenta_1pack", "ink cartridge"),
        ("Acme M185 Wireless Mouse, 2.4GHz with USB Receiver", "wireless mouse"),
        ("Acme Stapler with 1000 Staples, Black", "acme stapler"),
        ("Mens_Deck_Boat_Shoe_in_Tan_Leather_k3Xb7Qw9ZpL", "boat shoe"),
        ("coffee_table_round_01", "round coffee table"),
        ("bottle_of_water", "bottle"),
        ("socket_head_cap_screws_M6x20", "cap screw"),
        ("PTFE_trap", "ptfe trap"),
        ("belt_tensioner", "belt tensioner"),
        ("b_cups", "cup"),
        ("pan_dulce", "pan dulce"),
        ("Sechskant_Mutter_M8", "sechskant mutter"),
    ],
)
def test_a_name_that_is_clear_gives_its_noun_with_no_doubt(name, category):
    assert (parse_name(name).category, parse_name(name).doubt) == (category, None)


@pytest.mark.parametrize(
    ("name", "noun"),
    [
        ("Acme_Hardware_Bowl_Scirocco", "bowl"),
        ("Acme_Kitchen_Towels_2_count", "towel"),
        ("Acme_Glucosamine_Formula_120_Caps", "cap"),
        ("Acme_Whey_Protein_Fuel_Chocolate", "chocolate"),
        ("Acme_ZIGSTORM", "zigstorm"),
        ("Acme - Rivet Modern Ceramic Vase, White", "vase"),
        ("printer_timing_belt_tensioner", "tensioner"),
    ],
)
def test_a_noun_that_may_be_wrong_is_said_to_be_a_guess(name, noun):
    assert f"guessed to be '{noun}'" in parse_name(name).doubt


def test_generated_ids_and_a_datasets_numbers_give_no_noun():
    rng, alphabet = np.random.default_rng(0), [*string.ascii_letters, *string.digits]
    ids = ["8476c4170df24cf5bbe6967222d1a42d", *("".join(rng.choice(alphabet, 27)) for _ in range(200))]
    assert all(map(is_generated_id, ids))
    for name in [*ids, "tless obj_000012", "lm obj_01", "0b4f3a58-62f3-037c-7092-206e75c6f2a3"]:
        assert "does not say what it is" in parse_name(name).doubt, name
    assert not any(map(is_generated_id, ["StainlessSteelHexBoltM6x20A", "SechskantschraubeM6x20Stahl", "mug"]))


def test_the_scan_finds_the_nouns_of_products(tmp_path):
    run("assets", "scan", INPUTS / "product-names", "--out", tmp_path / "out.yaml")
    records = gather("objects", [str(tmp_path / "out.yaml")], Cache())
    assert [record.description.category for record in records] == [
        "alarm clock",
        "orchid pot",
        "hard drive",
        "cake pan",
    ]


def test_the_scan_points_out_the_numbered_models_of_a_bop_dataset(tmp_path):
    said = run("assets", "scan", INPUTS / "bop-names", "--out", tmp_path / "out.csv").stdout
    assert all(f"obj_00000{number}: its name does not say what it is" in said for number in (1, 2))
    assert "steel lm" not in said


def described(name, sides_said=0, **seen):
    return describe_model(
        Entry(file="x.obj", name=name),
        parse_name(name),
        Appearance((1, 1, 1), **seen),
        (24, 11.5, 10) * ("finish" in seen),
        sides_said,
    )


@pytest.mark.parametrize(
    ("name", "seen", "short", "plural"),
    [
        ("b_cups", {"colors": ("blue",)}, "blue cup", "blue cups"),
        ("040_large_marker", {}, "marker", "markers"),
        ("dice", {"colors": ("white",)}, "white die", "white dice"),
        ("scissors", {}, "scissors", "pairs of scissors"),
        ("WineGlass_02", {"colors": ("green",)}, "green wine glass", "green wine glasses"),
        ("orange", {"colors": ("orange",)}, "orange", "oranges"),
        ("bananas", {}, "banana", "bananas"),
        ("a_lego_duplo", {}, "lego duplo", "lego duplos"),
        ("TeaPot_B084G3K8TD_YellowBlackSunflowers_TU", {"colors": ("yellow",)}, "yellow tea pot", "yellow tea pots"),
        (
            "Threshold_Porcelain_Teapot_White",
            {"colors": ("white",)},
            "white threshold porcelain teapot",
            "white threshold porcelain teapots",
        ),
        (
            "Black_Decker_Stainless_Steel_Bread_Toaster_4_oz",
            {"colors": ("gray",)},
            "gray bread toaster",
            "gray bread toasters",
        ),
        ("Dog_Bowl_with_Bones_k3Xb7Qw9ZpL", {}, "dog bowl", "dog bowls"),
        ("8476c4170df24cf5bbe6967222d1a42d", {"colors": ("red",)}, "red object", "red objects"),
        ("hex_bolts_M6x20", {"finish": "steel"}, "M6x20 steel hex bolt", "M6x20 steel hex bolts"),
        (
            "Screw m2,5 x 10 (ISO 4762)",
            {"finish": "zinc"},
            "M2.5x10 zinc-plated steel screw ISO 4762",
            "M2.5x10 zinc-plated steel screws ISO 4762",
        ),
        ("brass_spacer_12mm_rev2", {"finish": "brass"}, "12mm brass spacer", "12mm brass spacers"),
        ("4711-03", {"finish": "red plastic"}, "red plastic part 4711-03", "red plastic parts 4711-03"),
        ("Großer_Würfel", {}, "großer würfel", "großer würfel"),
        ("螺丝", {}, "螺丝", "螺丝"),
    ],
)
def test_text_comes_from_the_name_and_from_what_was_measured(name, seen, short, plural):
    description = described(name, **seen)
    assert (description.text.short, description.plural) == (short, plural)


def test_the_longer_tiers_add_what_was_measured():
    text = described(
        "Mug_B000FK3VZ6_Polka", colors=("red",), traces=("white",), form="cylindrical", is_hollow=True
    ).text
    assert text.concise == "cylindrical red mug with some white"
    assert text.detailed == 'A cylindrical red mug. It is hollow and shows some white. It is listed as "mug polka".'


def test_a_vague_text_is_known_to_fit_other_things():
    assert described("apple", colors=("red",)).fits_text_of(described("0412", colors=("red",)))
    assert described("bolt M6x20", finish="steel").fits_text_of(described("bolt M6", finish="steel"))
    assert described("bolt M6x20", finish="steel").fits_text_of(described("bolt", sides_said=1, finish="steel"))
    assert described("baseball", colors=("white",)).fits_text_of(described("ball", colors=("white",)))
    assert not described("bolt M6x20", finish="steel").fits_text_of(described("bolt M6x25", finish="steel"))


def test_any_name_gives_text_and_an_id_of_its_own():
    rng, pieces = (
        np.random.default_rng(0),
        [*"aZ_- .(é螺'7", "M6", "x20", "with", "the", "Red", "s", "set", "mm", "plastic"],
    )
    for name in {"".join(rng.choice(pieces, rng.integers(1, 7))) for _ in range(400)}:
        for description in (described(name), described(name, finish="steel", pieces=2), describe_by_name(name)):
            assert all([description.category, description.plural, *vars(description.text).values()]), name
        assert Entry(file="x.obj", name=name).id.isascii()
    assert len({Entry(file="x.obj", name=name).id for name in ("螺丝 1", "螺母 1", "1")}) == 3
