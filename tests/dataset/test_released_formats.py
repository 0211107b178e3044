"""Datasets and catalogs that a release wrote still open. Those in data/format-1 were made by commit d8b236d."""

import shutil

import pytest
from helpers.paths import DATA
from helpers.scenes import TINY, contents, sampler_for

from mixcount_gen import BadInput, Dataset, Prediction, evaluate, export, generate, read_queries, validate, write_report
from mixcount_gen.exports import FORMATS
from mixcount_gen.run.status import status

RELEASED = DATA / "format-1"


def test_every_label_of_a_released_dataset_reads_and_validates():
    dataset = Dataset(RELEASED / "dataset")
    assert (len(dataset), status(dataset.root).missing, validate(dataset.root)) == (3, 0, [])
    for sample in dataset:
        assert sample.image.shape == sample.normals.shape == (72, 96, 3)
        assert 5 <= sample.count == len(sample.scene.world.targets) == len(sample.points())
        assert [len(sample.boxes(query)) for query in sample.annotation.queries] == [
            query.count for query in sample.annotation.queries
        ]


def test_a_released_dataset_is_scored_and_reported_on(tmp_path):
    truth = {query.id: Prediction(points=query.points) for query in read_queries(RELEASED / "dataset")}
    assert {result.error for result in evaluate(RELEASED / "dataset", truth).results} == {0}
    assert "red die" in write_report(RELEASED / "dataset", tmp_path / "report", predictions=truth).read_text()


@pytest.mark.parametrize("name", FORMATS)
def test_a_released_dataset_exports(tmp_path, name):
    assert sum(export(RELEASED / "dataset", name, tmp_path).scenes.values()) == 3


def test_scenes_of_a_later_content_version_are_not_added_to_it(tmp_path):
    copy = shutil.copytree(RELEASED / "dataset", tmp_path / "copy")
    with pytest.raises(BadInput, match="content version is 1"):
        generate(TINY, copy, scenes=4)
    assert contents(copy) == contents(RELEASED / "dataset")


def test_validate_finds_the_normals_that_blender_5_0_smeared():
    (problem,) = validate(RELEASED / "smeared-normals")
    assert "normals contradict the depth is [1, 2, 3]" in problem.message


@pytest.mark.parametrize("name", ["catalog.yaml", "catalog.csv"])
def test_a_released_catalog_gives_its_classes(name):
    records = sampler_for({"assets.objects": RELEASED / name}).catalog.objects
    assert {record.description.text.short: record.size for record in records} == pytest.approx(
        {"steel block": 0.03, "steel nut": 0.015, "steel plate": 0.06}
    )
