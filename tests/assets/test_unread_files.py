"""Files that may hold models are never passed over in silence."""

import pytest
from helpers.model_files import bolt, saved
from helpers.scenes import TINY, run

from mixcount_gen import BadInput, generate
from mixcount_gen.assets.gather import gather
from mixcount_gen.assets.prepare import Cache


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "parts").mkdir()
    for name in ("gear.SLDPRT", "vase.3ds", "shaft.prt.3", "more.tar.gz"):
        (tmp_path / "parts" / name).write_bytes(b"not read")
    return tmp_path / "parts"


def test_the_scan_lists_them_apart_from_copies_and_unpacked_archives(folder, tmp_path):
    saved(bolt(20), folder / "bolts" / "bolt.stl")
    for name in ("bolts/bolt.iges", "bolts.zip", "notes.txt"):
        (folder / name).touch()
    result = run("assets", "scan", folder, "--out", tmp_path / "out.csv")
    section = result.stdout.split("not read.")[1].split("\n\n")[0].splitlines()[1:]
    names = ["gear.SLDPRT", "more.tar.gz", "shaft.prt.3", "vase.3ds"]
    assert ([line.strip() for line in section], result.returncode) == ([str(folder / name) for name in names], 0)
    assert "vase.3ds" not in result.stderr


def test_a_folder_with_nothing_else_is_refused_with_their_names(folder, tmp_path):
    result = run("assets", "scan", folder, "--out", tmp_path / "out.csv")
    assert result.returncode and "gear.SLDPRT" in result.stderr
    with pytest.raises(BadInput, match=r"(?s)formats that are not read.*glTF.*vase\.3ds"):
        generate({**TINY, "assets.objects": folder}, tmp_path / "out", scenes=1, progress=False)


def test_a_run_warns_of_those_beside_its_models(folder, caplog):
    saved(bolt(20), folder / "bolt.stl")
    assert len(gather("objects", [str(folder)], Cache())) == 1
    assert "vase.3ds" in caplog.text
