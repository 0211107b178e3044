"""Writers that race, and what dead ones leave behind."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from helpers.scenes import TINY, contents

from mixcount_gen import BadInput, Catalog, load_config
from mixcount_gen.core.files import sweep, whole_folder, write_once
from mixcount_gen.dataset.manifest import Manifest
from mixcount_gen.dataset.write import Writer


def test_of_runs_with_different_settings_that_start_at_once_one_wins(tmp_path):
    manifests = [Manifest.of(load_config(TINY, {"seed": seed}), Catalog()) for seed in range(6)]
    barrier = Barrier(len(manifests))

    def wins(root, manifest):
        barrier.wait()
        try:
            return bool(Writer(root, manifest))
        except BadInput as error:
            assert "seed was" in str(error)
            return False

    with ThreadPoolExecutor(len(manifests)) as pool:
        for root in (tmp_path / str(number) for number in range(20)):
            won = list(pool.map(wins, [root] * len(manifests), manifests))
            assert won == [manifest == Manifest.read(root / "dataset.json") for manifest in manifests]
            assert sum(won) == 1


def test_the_first_file_stands_where_there_are_no_links(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    for content in (b"first", b"second"):
        write_once(tmp_path / "file", content, tmp_path / ".work")
    assert contents(tmp_path) == {"file": b"first"}


def test_every_file_is_on_disk_before_its_folder_appears(tmp_path, monkeypatch):
    flushed = {}
    monkeypatch.setattr(os, "fsync", lambda file: flushed.update({os.fstat(file).st_ino: (tmp_path / "a").exists()}))
    with whole_folder(tmp_path / "a", tmp_path / ".work") as folder:
        (folder / "b").write_text("b")
    assert flushed == {(tmp_path / name).stat().st_ino: False for name in ("a", "a/b")}


def test_a_killed_start_is_swept_away_and_a_live_writer_is_left_alone(tmp_path):
    program = f"""
import os, pathlib
from mixcount_gen.core.files import whole_folder
with whole_folder(pathlib.Path("never"), pathlib.Path({str(tmp_path / ".work")!r})) as folder:
    (folder / "dataset.json").write_text("{{")
    os._exit(0)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
    assert len(contents(tmp_path)) == 1
    Writer(tmp_path, Manifest.of(load_config(TINY), Catalog()))
    with whole_folder(tmp_path / "live", tmp_path / ".work") as folder:
        (folder / "file").touch()
        sweep(tmp_path / ".work")
    assert list(contents(tmp_path)) == ["dataset.json", "live/file"]


@pytest.mark.parametrize(("hours", "stays"), [(1, True), (25, False)])
def test_another_machines_temporary_stays_for_a_day(tmp_path, hours, stays):
    for name in (f"00000000-1-{'a' * 32}.partial", "mine.partial"):
        (tmp_path / name).mkdir()
        os.utime(tmp_path / name, (then := tmp_path.stat().st_mtime - hours * 3600, then))
    sweep(tmp_path)
    assert len(list(tmp_path.iterdir())) == 1 + stays
