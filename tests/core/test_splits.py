"""Held-out and excluded classes stay unseen."""

from collections import defaultdict
from itertools import combinations

import pytest
from helpers.scenes import sampler_for

from mixcount_gen import BadInput
from mixcount_gen.core.random_streams import Streams


@pytest.mark.parametrize("hold_out", ["class", "category"])
def test_no_split_shows_or_names_what_another_holds_out(hold_out):
    settings = {
        "classes.include": ["die", "capsule", "nut", "brick"],
        "container.probability": 0,
        "ground.include": "linen",
    }
    sampler = sampler_for({**settings, "splits": {"train": 0.4, "val": 0.3, "test": 0.3, "hold_out": hold_out}})
    named = defaultdict(set)
    for streams in (Streams(0, index) for index in range(30)):
        plan = sampler.plan(streams)
        for record in (*plan.targets, *plan.absent):
            named[sampler.split_of(streams)].add(
                record.description.category if hold_out == "category" else record.ref.digest
            )
    assert len(named) == 3
    assert all(a.isdisjoint(b) for a, b in combinations(named.values(), 2))


def test_a_held_out_class_is_no_container_or_distractor_in_training():
    whole = sampler_for({}).catalog
    objects = tuple(
        next(record for record in records if record.family == family)
        for records, family in ((whole.containers, "bowl"), (whole.distractors, "mug"))
    )
    for seed in range(3):
        splits = sampler_for(
            {"seed": seed, "splits": {"train": 0.5, "test": 0.5, "hold_out": "category"}}, objects=objects
        ).splits
        (held_out,) = splits["test"].objects
        assert held_out.family not in {
            record.family for record in splits["train"].containers + splits["train"].distractors
        }


def test_too_few_classes_to_hold_out_is_refused():
    with pytest.raises(BadInput, match=r"splits\.hold_out"):
        sampler_for({"classes.include": "red-die", "splits.hold_out": "class"})


@pytest.mark.parametrize(
    "content",
    [
        "marbles\nnuts\nbowls\n",
        '\ufeff# held out\r\n\r\nMarbles ; NUTS\r\n"bowls"',
        "2.jpg\tmarbles\n3.jpg\tnuts\n4.jpg\tbowl",
    ],
)
def test_a_file_of_names_keeps_them_out_of_targets_and_surroundings(tmp_path, content):
    (tmp_path / "names.txt").write_text(content, newline="")
    catalog = sampler_for({"classes.exclude": tmp_path / "names.txt"}).catalog
    families = {record.family for record in catalog.objects + catalog.containers}
    assert families.isdisjoint({"marble", "nut", "wing-nut", "bowl"})
    assert {"bolt", "plate"} <= families
