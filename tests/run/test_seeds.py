"""A scene depends on the settings, the assets, the seed and its index, and on nothing else."""

import os
import shutil

from helpers.scenes import TINY, TINY_ARGUMENTS, contents, run

from mixcount_gen import generate
from mixcount_gen.core.splits import split_of


def test_seed_0_is_a_seed(tiny, tmp_path):
    zero, one = (
        generate({**TINY, "seed": 5}, tmp_path / str(seed), scenes=1, seed=seed, workers=0, progress=False)
        for seed in (0, 1)
    )
    assert contents(zero[0].folder) == contents(tiny[0].folder)
    assert one[0].scene.world.placements != tiny[0].scene.world.placements


def test_a_scene_is_the_same_alone_in_a_new_process_with_a_cold_cache_and_another_hash_seed(tiny, tmp_path):
    copy = shutil.copytree(tiny.root, tmp_path / "copy")
    shutil.rmtree(copy / "scenes" / "000" / "000002")
    arguments = ["--out", copy, "--scenes", 3, "--cache", tmp_path / "cold", *TINY_ARGUMENTS]
    result = run("generate", *arguments, env={**os.environ, "PYTHONHASHSEED": "4321"})
    assert result.returncode == 0, result.stderr
    assert contents(copy / "scenes") == contents(tiny.root / "scenes")


def test_splits_follow_their_shares():
    splits = [split_of(0, index, {"train": 0.75, "val": 0.25, "test": 0}) for index in range(1000)]
    assert 700 < splits.count("train") < 800
    assert "test" not in splits
