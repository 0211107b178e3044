"""What `status` makes of a folder."""

import json
import shutil
from datetime import timedelta

import pytest
from helpers.scenes import contents, run

from mixcount_gen.dataset.records import RunRecord, now
from mixcount_gen.run.status import status


@pytest.fixture
def copy(tiny, tmp_path):
    return shutil.copytree(tiny.root, tmp_path / "copy")


def add_run(root, hours_ago, hours, made, shard, state="running"):
    started = now() - timedelta(hours=hours_ago)
    record = RunRecord(
        state=state, started=started, updated=started + timedelta(hours=hours), scenes=303, made=made, shard=shard
    )
    (root / "runs" / f"{record.id}.json").write_text(record.model_dump_json())


def test_the_rate_is_that_of_the_latest_runs_together(copy):
    shutil.rmtree(copy / "runs")
    (copy / "runs").mkdir()
    add_run(copy, 50, 1, 9999, (0, 1), "ended")
    add_run(copy, 2, 1, 100, (0, 3))  # killed outright
    add_run(copy, 2, 2, 150, (1, 3))
    add_run(copy, 1, 1, 50, (2, 3))
    found = status(copy)
    assert (found.scenes, found.done, found.missing, found.running) == (303, 3, 300, 2)
    assert (found.scenes_per_hour, found.hours_left) == pytest.approx((150, 2), rel=0.01)


def test_disk_use_is_measured_and_projected(copy):
    add_run(copy, 0, 0, 0, (0, 1), "submitted")
    scenes, classes = (sum(map(len, contents(copy / part).values())) for part in ("scenes", "classes"))
    found = status(copy)
    assert found.disk.bytes == pytest.approx(scenes + classes, abs=2)
    assert found.disk.files == 3 * 8 + len(contents(copy / "classes"))
    assert found.projected_disk.bytes == pytest.approx(101 * scenes, rel=0.05)


def test_the_command_shows_failures_that_still_stand(copy):
    shutil.rmtree(copy / "scenes/000/000002")
    (copy / "failures").mkdir()
    for index in (1, 2):
        (copy / f"failures/00000{index}.json").write_text(json.dumps({"index": index, "reason": "bad\nluck"}))
    lines = [" ".join(line.split()) for line in run("status", copy).stdout.splitlines()]
    assert lines[:4] == ["done 2 of 3", "missing 1", "failed 1", "scene 2: bad luck"]
    assert json.loads(run("status", copy, "--json").stdout)["failed"][0]["reason"] == "bad\nluck"


def test_a_dataset_with_no_scenes_yet_has_no_rate(tiny, tmp_path):
    assert run("status", tmp_path).returncode == 2
    shutil.copy(tiny.root / "dataset.json", tmp_path)
    assert "not known yet" in str(status(tmp_path))
