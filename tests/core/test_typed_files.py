"""Lists of names, YAML and invisible characters, in files as people write them."""

import pytest
from helpers.paths import INPUTS
from helpers.scenes import run, sampler_for

from mixcount_gen import BadInput, load_config
from mixcount_gen.assets.user.catalog_file import read_catalog
from mixcount_gen.core.parsing.yaml_text import parse_yaml
from mixcount_gen.evaluation import read_queries


def saved(tmp_path, name, text):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return tmp_path / name


def test_only_the_column_of_names_is_excluded():
    def classes(exclude):
        return {record.ref.id for record in sampler_for({"classes.exclude": exclude}).catalog.objects}

    left = classes(INPUTS / "exclude-columns/names.csv")
    assert left == classes(["lemon", "hex nut"]) < classes([])


@pytest.mark.parametrize("key", ["classes.exclude", "classes.include"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("n.csv", "Held out\r\n\r\nID;Category;Name\r\n1;food;Lemon\r\n# 3;a;b\r\n2;hardware;hex\xa0nut\r\n"),
        ("n.csv", ",label,why\n0,lemon,food\n1,hex nut,\n"),
        ("n.csv", "\ufeffName\nlemon\nhex nut"),
        ("n.csv", "lemon,3\nhex nut,4"),
        ("n.csv", 'lemon, "hex nut" ,'),
        ("n.txt", "class\tsource\nlemon\tfood\nhex nut\thardware"),
        ("n.txt", "le\xadmon\u200b # food, mostly\n\nhex nut"),
    ],
)
def test_a_list_gives_its_names_and_nothing_else(tmp_path, key, name, text):
    assert load_config({key: saved(tmp_path, name, text)}).value_of(key) == ("hex nut", "lemon")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("n.csv", "lemon,food\nhex nut,hardware", "none is headed 'name'"),
        ("n.txt", "lemon\tfood\nhex nut\thardware", "none is headed 'name'"),
        ("n.csv", "class,meaning\n1,lemon", "no names in its column 'class'"),
        ("n.txt", "# none yet", "there are no names"),
        ("n.txt", "lemon".encode("utf-16"), "Save it as UTF-8"),
        ("n.xlsx", "PK", "Save its sheet as 'CSV UTF-8'"),
    ],
)
def test_a_list_that_could_be_misread_is_refused(tmp_path, name, text, message):
    with pytest.raises(BadInput, match=f"classes.include: .*{message}"):
        load_config({"classes.include": saved(tmp_path, name, text)})


def test_a_workbook_is_no_catalog(tmp_path):
    with pytest.raises(BadInput, match="Save its sheet as 'CSV UTF-8'"):
        read_catalog(saved(tmp_path, "catalog.xlsx", "PK"))


def test_a_non_breaking_space_makes_no_second_class(tmp_path):
    as_json = saved(
        tmp_path, "counts.json", '{"a": {"red\xa0candy": 1, "green candy": 2}, "b": {"red candy\u200b": 1}}'
    )
    for path in (INPUTS / "non-breaking-space/counts.csv", as_json):
        assert {query.text for query in read_queries(path)} == {"red candy", "green candy"}


def test_a_config_pasted_from_a_web_page_reads_as_it_looks(tmp_path):
    pasted = "outputs:\xa0\n\xa0\xa0classes:\xa0false\u200b\nclasses:\n\xa0 include:\n\xa0 -\xa0hex\xa0nut\xa0# ours\n"
    clean = {"outputs.classes": False, "classes.include": "hex nut"}
    assert load_config(saved(tmp_path, "config.yaml", pasted)) == load_config(clean)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("c.csv", "fi\u200ble,name,finish\n9\u202fAM.stl\xa0,hex\xa0nut\u200b,red\xa0plastic"),
        ("c.yaml", "- file: 9\u202fAM.stl\n\xa0\xa0name: hex\xa0nut\u200b\n  finish: red\xa0plastic"),
    ],
)
def test_a_catalog_keeps_unusual_spaces_only_in_paths(tmp_path, name, text):
    [entry] = read_catalog(saved(tmp_path, name, text))
    assert (entry.file.name, entry.name, entry.finish) == ("9\u202fAM.stl", "hex nut", "red plastic")


def test_a_thousands_point_in_a_config_is_not_a_decimal():
    with pytest.raises(BadInput, match=r"scenes: got '10\.000'.*no point or comma"):
        load_config(None, ["scenes=10.000"])


def test_a_config_may_have_merge_keys():
    expected = load_config({"image": {"width": 96, "height": 96, "format": "png"}})
    assert load_config(INPUTS / "yaml-forms/merge_key.yaml") == expected


def test_own_keys_win_over_merged_ones_and_earlier_over_later():
    text = "[&a {x: 1, y: 1}, &b {<<: *a, y: 2, z: 2}, {X: 3, <<: [*b, *a]}]"
    assert parse_yaml(text, "text")[2] == {"X": "3", "y": "2", "z": "2"}


@pytest.mark.parametrize(("name", "message"), [("aliases", "aliases repeat over"), ("deep_nesting", " nest")])
def test_runaway_yaml_ends_with_status_2(tmp_path, name, message):
    result = run("generate", INPUTS / f"yaml-forms/{name}.yaml", "--out", "out", "--dry-run", cwd=tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True)


def doubling(form):
    return "[&a0 {k: v}, " + ", ".join(f"&a{level + 1} " + form.replace("*", f"*a{level}") for level in range(60)) + "]"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param(doubling("[*, *]"), "aliases repeat over", id="lists"),
        pytest.param(doubling("{<<: [*, *]}"), "aliases repeat over", id="merges"),
        pytest.param(doubling("[*]"), "nested over", id="chain"),
        pytest.param(f"[&a {'x' * 100_000}{', *a' * 1000}]", "aliases repeat over", id="text"),
        pytest.param("[" * 100_000, " nest", id="brackets"),
        ("[&a [*a]]", "must come after"),
        ("[{<<: text}]", "merges a mapping"),
        ("[{[a]: b}]", "a key is a list"),
    ],
)
def test_faulty_yaml_is_refused_wherever_it_is_read(tmp_path, text, message):
    path = saved(tmp_path, "file.yaml", text)
    for read in (load_config, read_catalog, lambda _: load_config(None, [f"classes.include={text}"])):
        with pytest.raises(BadInput, match=message):
            read(path)


def test_a_long_catalog_may_merge_the_same_fields_into_every_asset(tmp_path):
    rows = "".join(f"- <<: *first\n  file: {number}.stl\n" for number in range(2000))
    text = f"- &first {{file: a.stl, finish: zinc, unit: mm, up: z, licence: CC0, credit: Us, tags: [a, b]}}\n{rows}"
    assert [entry.finish for entry in read_catalog(saved(tmp_path, "catalog.yaml", text))] == ["zinc"] * 2001
