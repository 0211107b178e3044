"""Which folders `--out` may name."""

import pytest

from mixcount_gen import BadInput
from mixcount_gen.core.out_folder import check_out_folder


def test_only_a_recursive_check_finds_a_foreign_file_in_a_subfolder(tmp_path):
    (tmp_path / "scenes").mkdir()
    for name in ("scenes/1.js", "scenes/Thumbs.db"):
        (tmp_path / name).touch()
    may_hold = {"scenes", "scenes/1.js"}.__contains__
    check_out_folder(tmp_path, may_hold, recursive=True)
    (tmp_path / "scenes/notes.txt").touch()
    check_out_folder(tmp_path, may_hold)
    with pytest.raises(BadInput, match=r"holds scenes/notes\.txt, which is left alone"):
        check_out_folder(tmp_path, may_hold, recursive=True)
