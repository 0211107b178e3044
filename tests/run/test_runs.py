"""Long runs on one machine: failures, signals, a full disk, resuming and shards."""

import json
import logging
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import time

import psutil
import pytest
from helpers.cluster import wait_until
from helpers.paths import ROOT
from helpers.scenes import TINY, TINY_ARGUMENTS, contents
from PIL import Image

from mixcount_gen import BadInput, Dataset, MixCountError, SceneRequest, generate, validate
from mixcount_gen.assets.gather import open_catalog
from mixcount_gen.core.errors import SceneFailed
from mixcount_gen.core.random_streams import Streams
from mixcount_gen.run import scene_worker, session
from mixcount_gen.run.spec import Shard
from mixcount_gen.run.status import status

SCRIPTS = ROOT / "scripts"


@pytest.fixture
def copy(tiny, tmp_path):
    return shutil.copytree(tiny.root, tmp_path / "copy")


def start(out, *arguments, **options):
    command = [sys.executable, "-m", "mixcount_gen", "generate", "--out", out, *TINY_ARGUMENTS, *arguments]
    return psutil.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def recipe_with(mishaps):
    """The default scenes, but for a mishap in some. A recipe can tell scenes apart only by its random numbers."""
    by_draw = {Streams(0, index)("recipe").random(): mishap for index, mishap in mishaps.items()}

    def recipe(rng, catalog):
        by_draw.get(rng.random(), lambda: None)()
        return SceneRequest()

    return recipe


def test_a_scene_that_keeps_failing_is_recorded_and_one_that_fails_once_is_made(tiny, tmp_path):
    marker, out = tmp_path / "has crashed", tmp_path / "out"

    def crash_once():
        if not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)

    recipe = recipe_with({1: crash_once, 3: lambda: os.kill(os.getpid(), signal.SIGSEGV), 4: lambda: 1 / 0})
    with pytest.raises(MixCountError, match="2 of 5 scenes failed") as raised:
        generate(TINY, out, scenes=5, recipe=recipe, workers=2, progress=False)
    assert raised.value.exit_status == 1
    assert [(sample.scene, sample.image.tobytes()) for sample in Dataset(out)] == [
        (sample.scene, sample.image.tobytes()) for sample in tiny
    ]
    crashed, mistaken = status(out).failed
    assert (crashed.index, "SIGSEGV" in crashed.reason, "ZeroDivisionError" in mistaken.reason) == (3, True, True)


@pytest.mark.slow
def test_a_recipe_that_hangs_on_the_first_scene_is_recorded(tmp_path):
    with pytest.raises(MixCountError, match="Scene 0: Its worker hung"):
        generate(TINY, tmp_path, scenes=1, recipe=recipe_with({0: lambda: time.sleep(600)}), timeout=0.5)


def test_an_unforeseen_error_is_recorded_with_its_traceback_and_reported_without(tmp_path, monkeypatch):
    monkeypatch.setattr(scene_worker, "make_scene", lambda *_: {}["key"])
    with pytest.raises(MixCountError, match=r"Scene 0: Its worker raised KeyError: 'key'$"):
        generate(TINY, tmp_path, scenes=1, workers=0, progress=False)
    assert "test_runs.py" in status(tmp_path).failed[0].traceback


def test_a_warning_about_the_assets_is_given_once(tmp_path, monkeypatch, caplog):
    def open_and_warn(*arguments):
        logging.getLogger("mixcount_gen").warning("Leaving one out")
        return open_catalog(*arguments)

    monkeypatch.setattr(session, "open_catalog", open_and_warn)
    generate(TINY, tmp_path, scenes=1, recipe=recipe_with({}), workers=0, progress=False)
    assert caplog.messages == ["Leaving one out"]


def test_a_run_where_everything_fails_stops_early_and_old_failures_do_not_hold_up_new_scenes(tmp_path):
    options = {"recipe": recipe_with(dict.fromkeys(range(1, 16), lambda: 1 / 0)), "workers": 0, "progress": False}
    generate(TINY, tmp_path, scenes=1, **options)
    with pytest.raises(MixCountError, match="10 of 17 scenes failed, and the run stopped early"):
        generate(TINY, tmp_path, scenes=17, **options)
    with pytest.raises(MixCountError, match="15 of 17 scenes failed;"):
        generate(TINY, tmp_path, scenes=17, **options)
    assert Dataset(tmp_path).indices == [0, 16]


def test_failures_are_shown_as_they_come_are_not_progress_and_stop_a_run_at_three_in_ten(
    tmp_path, monkeypatch, caplog, capsys
):
    def make_or_fail(index, *_):
        if index % 10 < 3:
            raise SceneFailed("they do not fit")
        return scene_worker.Outcome()

    monkeypatch.setattr(scene_worker, "write_scene", make_or_fail)
    with pytest.raises(MixCountError, match="stopped early, as that is 10 of the last 31"):
        generate(TINY, tmp_path, scenes=5000, workers=0)
    assert caplog.messages[3] == "Scene 10 failed: they do not fit"
    assert re.search(r" 21/5000 .*10 failed", capsys.readouterr().err)


@pytest.mark.parametrize("delay", [0, 0.15, 0.4])
def test_ctrl_c_while_blender_loads_stops_the_run(tmp_path, delay):
    parent = start(tmp_path, "--scenes", 500, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    while not any("bpy/__init__" in mapped.path for mapped in parent.memory_maps()):
        time.sleep(0.005)
    time.sleep(delay)
    parent.send_signal(signal.SIGINT)
    errors = parent.communicate(timeout=60)[1]
    assert (parent.returncode, "Traceback" in errors) == (130, False)


@pytest.mark.parametrize("number", [pytest.param(signal.SIGINT, marks=pytest.mark.slow), signal.SIGTERM])
def test_a_signal_ends_the_run_and_leaves_nothing_behind(copy, tmp_path, number):
    (temporary := tmp_path / "tmp").mkdir()
    parent = start(
        copy,
        *("--scenes", 500, "--workers", 2),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        env={**os.environ, "TMPDIR": str(temporary)},
    )
    wait_until(lambda: len(Dataset(copy)) > 3)
    workers = parent.children(recursive=True)
    assert status(copy).running == 1
    os.killpg(parent.pid, number) if number == signal.SIGINT else parent.terminate()  # as a terminal and `kill` do
    errors = parent.communicate(timeout=60)[1]
    assert (parent.returncode, "Traceback" in errors, "same command" in errors) == (128 + number, False, True)
    assert [worker.is_running() for worker in workers] == [False, False]
    assert [*(copy / ".work").iterdir(), *temporary.glob("*.partial")] == []
    assert (validate(copy), status(copy).running) == ([], 0)


def test_a_disk_that_takes_no_more_gives_a_clear_error_and_harms_nothing(tiny, tmp_path):
    """A real, small file system, mounted where only these processes see it."""
    if subprocess.run("unshare -rm mount -t tmpfs none /mnt", shell=True, capture_output=True).returncode:
        pytest.skip("a small file system cannot be mounted here")
    (disk := tmp_path / "disk").mkdir()
    script = 'mount -t tmpfs -o size=420k none disk; "$@"; status=$?; cp -r disk rescued; exit $status'
    command = [sys.executable, "-m", "mixcount_gen", "generate", "--out", disk, "--scenes", "9", *TINY_ARGUMENTS]
    result = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script, "-", *command], cwd=tmp_path, capture_output=True, text=True
    )
    assert (result.returncode, "No space left" in result.stderr, "Traceback" in result.stderr) == (1, True, False)
    assert f"Cannot write {disk}/" in result.stderr
    rescued = tmp_path / "rescued"
    assert (validate(rescued), status(rescued).failed, contents(rescued / ".work")) == ([], [], {})
    assert 0 < len(Dataset(rescued)) < 9


@pytest.mark.parametrize("command", ["generate", "export", "report"])
@pytest.mark.parametrize("disk", ["ro", "size=8k"])
def test_a_read_only_or_full_disk_is_named(tiny, tmp_path, command, disk):
    if subprocess.run("unshare -rm mount -t tmpfs none /mnt", shell=True, capture_output=True).returncode:
        pytest.skip("a small file system cannot be mounted here")
    (tmp_path / "disk").mkdir()
    inputs = {"generate": TINY_ARGUMENTS, "export": [tiny.root, "--format", "coco"], "report": [tiny.root]}[command]
    arguments = [sys.executable, "-m", "mixcount_gen", command, *inputs, "--out", tmp_path / "disk/out"]
    script = f'mount -t tmpfs -o {disk} none disk; "$@"'
    result = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script, "-", *arguments], cwd=tmp_path, capture_output=True, text=True
    )
    assert (result.returncode > 0, str(tmp_path / "disk") in result.stderr, "Traceback" in result.stderr) == (
        True,
        True,
        False,
    )


def test_resuming_a_moved_dataset_makes_only_what_is_missing(tiny, copy):
    shutil.rmtree(copy / "scenes/000/000001")
    (copy / "failures").mkdir()
    (copy / "failures/000001.json").write_text('{"index": 1, "reason": "bad luck"}')
    generate(TINY, copy, scenes=4, workers=0, progress=False)
    assert contents(tiny.root / "scenes").items() < contents(copy / "scenes").items()
    assert sorted(json.loads(path.read_text())["made"] for path in copy.glob("runs/*")) == [2, 3]
    assert contents(copy / "failures") == {}


def test_a_refusal_says_what_differs(copy):
    before = contents(copy)
    changed = {
        **TINY,
        "seed": 3,
        "outputs.depth": False,
        "classes.include": ["red-die", "lemon", "steel-hex-nut", "lime"],
    }
    with pytest.raises(BadInput) as refusal:
        generate(changed, copy, recipe=recipe_with({}))
    facts = (
        "seed was 0 and is now 3",
        "outputs.depth was true and is now false",
        "another recipe",
        "lime added",
        "blue-die gone",
    )
    assert [fact for fact in facts if fact not in str(refusal.value)] == []
    assert contents(copy) == before


def test_moved_assets_resume_and_a_changed_one_is_named(tmp_path):
    (mine := tmp_path / "mine").mkdir()
    Image.new("RGB", (64, 64), "teal").save(mine / "felt_color.png")
    options = {"workers": 0, "progress": False}
    settings = {key: value for key, value in TINY.items() if key != "ground.include"}
    generate({**settings, "assets.materials": mine}, tmp_path / "out", scenes=1, **options)
    settings["assets.materials"] = moved = mine.rename(tmp_path / "moved")
    assert len(generate(settings, tmp_path / "out", scenes=2, **options)) == 2
    Image.new("RGB", (64, 64), "navy").save(moved / "felt_color.png")
    with pytest.raises(BadInput, match=r"assets\.materials: \S+ changed"):
        generate(settings, tmp_path / "out", scenes=3, **options)


def test_shards_from_separate_folders_combine_by_copying(tiny, tmp_path):
    for number in range(2):
        part = generate(TINY, tmp_path / str(number), scenes=3, shard=(number, 2), workers=0, progress=False)
        assert (part.indices, part.missing) == ([[0, 2], [1]][number], [[1], [0, 2]][number])
        shutil.copytree(part.root, tmp_path / "all", dirs_exist_ok=True)
    assert contents(tmp_path / "all/scenes") == contents(tiny.root / "scenes")
    assert (validate(tmp_path / "all"), Dataset(tmp_path / "all").missing) == ([], [])


@pytest.mark.slow
def test_overlapping_shards_start_at_once_on_a_cold_cache(tiny, tmp_path):
    out = tmp_path / "out"
    shards = [
        start(out, "--scenes", 3, "--shard", shard, "--cache", tmp_path / "cold") for shard in ("0/2", "1/2", "0/1")
    ]
    assert [(shard.communicate()[1].count("Error"), shard.returncode) for shard in shards] == [(0, 0)] * 3
    for part in ("scenes", "classes"):
        assert contents(out / part) == contents(tiny.root / part)
    assert contents(out / ".work") == {}


def test_shards_cover_every_scene_once_however_they_are_divided():
    for total, parts in ((1, 1), (1, 7), (3, 4), (60, 2)):
        shards = [part for number in range(total) for part in Shard.read(f"{number} / {total}").divided(parts)]
        assert sorted(index for shard in shards for index in range(shard.number, 50, shard.total)) == list(range(50))


@pytest.mark.parametrize(
    "wrong",
    [{"shard": "2/2"}, {"shard": "1"}, {"shard": "-1/2"}, {"shard": (0, 0)}, {"workers": -1}, {"timeout": 0}],
    ids=str,
)
def test_a_bad_option_is_refused(tmp_path, wrong):
    with pytest.raises(BadInput, match=f"--{next(iter(wrong))}"):
        generate(TINY, tmp_path / "out", **wrong)
    assert not (tmp_path / "out").exists()


def test_a_plain_script_may_use_a_recipe_of_its_own_and_ends_cleanly(tmp_path):
    (tmp_path / "script.py").write_text(f"""
import functools
from mixcount_gen import SceneRequest, Target, generate

@functools.cache
def count():
    return 4

recipe = lambda rng, catalog: SceneRequest(targets=[Target("die", count())])
print(generate({TINY!r}, "out", scenes=1, recipe=recipe, progress=False)[0].count)
""")
    result = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "4\n", "")


@pytest.mark.parametrize("workers", [0, 1])
def test_a_recipe_imports_the_modules_beside_it_and_its_folder_then_leaves_the_path(tmp_path, workers):
    (tmp_path / f"early_{workers}.py").write_text("NAME = 'die'")
    (tmp_path / f"late_{workers}.py").write_text("COUNT = 4")
    (tmp_path / "recipe.py").write_text(f"""
from early_{workers} import NAME
from mixcount_gen import SceneRequest, Target

def recipe(rng, catalog):
    from late_{workers} import COUNT
    return SceneRequest(targets=[Target(NAME, COUNT)])
""")
    options = {"scenes": 1, "workers": workers, "progress": False}
    assert generate(TINY, tmp_path / "out", recipe=f"{tmp_path / 'recipe.py'}:recipe", **options)[0].count == 4
    assert str(tmp_path) not in sys.path
    with pytest.raises(BadInput, match="no function 'absent'"):
        generate(TINY, tmp_path / "out", recipe=f"{tmp_path / 'recipe.py'}:absent", **options)
    assert str(tmp_path) not in sys.path


def test_a_recipe_that_cannot_travel_is_refused(tmp_path):
    lock = threading.Lock()
    with pytest.raises(BadInput, match="--workers 0"):
        generate(TINY, tmp_path / "out", recipe=lambda rng, catalog: lock and SceneRequest())
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_kills_at_random_moments_change_no_byte():
    script = [sys.executable, SCRIPTS / "faults.py", "--kills=6", "--scenes=12", "--seed=1"]
    assert "Kills: 6." in subprocess.check_output(script, text=True)


@pytest.mark.slow
def test_a_workers_memory_and_data_blocks_stay_flat(tmp_path):
    script = [sys.executable, SCRIPTS / "benchmark/long_run.py", "--scenes=200", "--block=20"]
    said = subprocess.run(script, capture_output=True, text=True).stdout
    memory, blocks = map(float, re.search(r"memory ([\d.]+), data blocks ([\d.]+)", said).groups())
    assert (memory < 1.1, blocks) == (True, 1)
