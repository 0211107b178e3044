import numpy as np
import pytest

from mixcount_gen import BadInput, Config, load_config
from mixcount_gen.config import Draw, fit_settings
from mixcount_gen.core.files import data_folder

CLEAN = "seed: 3\nobjects:\n  count: [5, 20]\nimage: {format: jpg}\nclasses:\n  include: [die]\n"


def written(tmp_path, text, encoding="utf-8"):
    (tmp_path / "config.yaml").write_bytes(text.encode(encoding))
    return tmp_path / "config.yaml"


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n", "objects:\n"])
def test_an_empty_file_gives_the_defaults(tmp_path, text):
    assert load_config(written(tmp_path, text)).content_settings() == Config().content_settings()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN.replace("seed", "Seed").replace("jpg", "JPEG").replace("objects", "OBJECTS"), "utf-8"),
        ("seed: '3'\n\n\nobjects.count:\n  - 5\n  - 20.0\nimage.format: jpg\nclasses: {include: die}", "utf-8"),
    ],
)
def test_files_as_people_save_them_give_the_same_config(tmp_path, text, encoding):
    assert load_config(written(tmp_path, text, encoding)) == load_config(written(tmp_path, CLEAN))


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("objects.cuont=5", r"objects\.cuont: unknown key. Did you mean 'count'"),
        ("colour=red", "colour: unknown key"),
        ("objects=5", r"objects: .*objects\.count"),
        ("objects.count=many", r"objects\.count: got 'many'. Write a whole number"),
        ("objects.count=2.5", r"objects\.count: .*whole number"),
        ("objects.count=[50, 10]", r"objects\.count: .*reversed. Write \[10, 50\]"),
        ("objects.count=[1, 2, 3]", r"objects\.count: .*choice"),
        ("objects.count=20001", r"objects\.count: .*20,000"),
        ("objects.count=[5,", r"objects\.count.* not valid YAML"),
        ("image.width=8193", r"image\.width: .*8,192"),
        ("container.probability=nan", r"container\.probability: "),
        ("render.quality=best", r"render\.quality: .*draft, high, standard"),
        ("assets.objects=no/such/folder", r"assets\.objects: .*no/such/folder does not exist"),
        ("splits={train: 0, val: 0, test: 0}", "splits: .*all 0"),
        ("seed", "KEY=VALUE"),
        ("layout=heap", r"layout: .*visibility\.policy to natural"),
        ("camera.close_up=0.5", r"camera\.close_up: .*visibility\.policy to natural"),
        ("objects.region=[0, 0, 1, 1]", r"objects\.region: needs a fixed camera"),
        ("camera.pose=[1, 2]", r"camera\.pose: .*4 rows of 4"),
        ("camera.pose=[[1,0,0,0],[0,1,0,0],[0,0,1,1],[0,0,0,1]]", r"camera\.pose: .*look down"),
        ("image.monochrome=maybe", r"image\.monochrome: "),
        ("classes.exclude=nowhere.txt", r"classes\.exclude: .*nowhere\.txt"),
    ],
)
def test_bad_settings_name_the_key_and_the_fix(setting, message):
    with pytest.raises(BadInput, match=message):
        load_config(None, [setting])


def test_a_key_given_twice_is_refused_with_its_line(tmp_path):
    with pytest.raises(BadInput, match=r"line 2.*'seed' is given twice"):
        load_config(written(tmp_path, "seed: 1\nSeed: 2\n"))


def test_a_config_never_runs_code(tmp_path):
    with pytest.raises(BadInput):
        load_config(written(tmp_path, f"seed: !!python/object/apply:os.mkdir ['{tmp_path}/ran']"))
    assert not (tmp_path / "ran").exists()


def test_paths_start_at_the_file_but_overrides_at_the_working_folder(tmp_path, monkeypatch):
    for name in ("project/parts #1", "skies"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    assets = load_config(written(tmp_path / "project", "assets: {objects: 'parts #1'}"), ["assets.hdris=skies"]).assets
    assert (assets.objects, assets.hdris) == ((str(tmp_path / "project/parts #1"),), (str(tmp_path / "skies"),))


def test_defaults_are_adjusted_but_given_values_are_not():
    assert fit_settings(load_config({"objects.count": 1})).classes.per_scene == Draw(1, 1)
    assert fit_settings(load_config({"classes.per_scene": 30})).objects.count == Draw(30, 200)
    assert fit_settings(load_config({"image": {"width": 64, "height": 64}})).objects.count.high < 20
    with pytest.raises(BadInput, match=r"objects\.count.*classes\.per_scene"):
        fit_settings(load_config({"objects.count": 2, "classes.per_scene": 3}))


def test_a_given_split_share_stands():
    assert load_config({"splits.train": 1}).splits.weights == {"train": 1, "val": 0, "test": 0}


def test_a_range_of_counts_is_log_uniform_with_both_ends():
    rng = np.random.default_rng(0)
    counts = [Draw(10, 200).log_whole(rng) for _ in range(8000)]
    assert (min(counts), max(counts)) == (10, 200)
    assert np.median(counts) == pytest.approx(np.sqrt(10 * 200), rel=0.06)
    choice = load_config({"objects.count": {"choice": [3, 90]}}).objects.count
    assert {choice.log_whole(rng) for _ in range(50)} == {3, 90}


@pytest.mark.parametrize("preset", [path.stem for path in data_folder("configs").glob("*.yaml")])
def test_presets_load_by_name(preset):
    assert fit_settings(load_config(preset)) != fit_settings(Config())
