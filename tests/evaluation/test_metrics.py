"""The metrics, against examples worked by hand and a search of every pairing."""

from itertools import permutations

import numpy as np
import pytest
from helpers.scoring import query

from mixcount_gen import BadInput
from mixcount_gen.evaluation import Prediction, evaluate

LEFT, RIGHT, FAR = [0, 0, 10, 10], [20, 0, 30, 10], [100, 100, 110, 110]


def tally(truth, points, **options):
    return tuple(evaluate([truth], {truth.id: Prediction(points=points)}, **options).results[0].match.tally)


def test_count_errors_match_a_worked_example():
    truth = [query("a", 10), query("b", 20), query("c", 0), query("d", 4)]
    overall = evaluate(truth, {"a": 13, "b": 16, "c": 1, "d": 4}).overall
    assert (overall.queries, overall.mae, overall.bias) == (4, (3 + 4 + 1) / 4, 0)
    assert overall.rmse == pytest.approx(((9 + 16 + 1) / 4) ** 0.5)
    assert overall.nae == pytest.approx((0.3 + 0.2 + 0) / 3)
    assert overall.precision is None


def test_point_metrics_match_a_worked_example():
    truth = [query("a", boxes=[LEFT, RIGHT]), query("b", boxes=[LEFT, RIGHT, FAR]), query("c", boxes=[])]
    points = {"a": [[5, 5], [6, 6], [25, 5]], "b": [[2, 9]], "c": []}
    overall = evaluate(truth, {id_: Prediction(points=predicted) for id_, predicted in points.items()}).overall
    assert (overall.true_points, overall.false_points, overall.missed_objects) == (3, 1, 2)
    assert (overall.precision, overall.recall, overall.mae) == (3 / 4, 3 / 5, 1)
    assert overall.f1 == pytest.approx(2 * 0.75 * 0.6 / 1.35)


def test_what_is_undefined_is_none_and_a_dash():
    scores = evaluate([query("a", boxes=[])], {"a": Prediction(points=[])})
    assert (scores.overall.nae, scores.overall.precision, scores.overall.recall, scores.overall.f1) == (None,) * 4
    assert str(scores).splitlines()[1].split() == ["Overall", "1", "0.00", "0.00", "-", "+0.00", "-", "-", "-"]


def test_groups_hold_their_own_queries_in_order():
    truth = [
        query("a", 100, classes=10, hidden=0.3, tags=["drop", "lookalike"], type="color"),
        query("b", 9, classes=2, hidden=1 - 0.95, tags=["drop"]),
        query("c", 5, classes=2, hidden=0.049),
        query("d", 0, classes=2, type="absent"),
    ]
    by = evaluate(truth, {"a": 108, "b": 5, "c": 7, "d": 1}).by
    errors = {name: [(label, metrics.mae) for label, metrics in group.items()] for name, group in by.items()}
    assert errors["count"] == [("0", 1), ("5-9", 3), ("100-199", 8)]
    assert errors["classes"] == [("2", 7 / 3), ("10", 8)]
    assert errors["type"] == [("absent", 1), ("class", 3), ("color", 8)]
    assert errors["occlusion"] == [("0-5%", 2), ("5-15%", 4), ("30-100%", 8)]
    assert errors["tag"] == [("drop", 6), ("lookalike", 8)]


def test_boxes_stand_for_their_centres_and_a_stated_count_is_kept():
    overall = evaluate([query("a", boxes=[LEFT, RIGHT])], {"a": Prediction(2.5, boxes=[[-5, -5, 15, 15], FAR])}).overall
    assert (overall.mae, overall.precision, overall.recall) == (0.5, 0.5, 0.5)


def test_a_point_on_an_ignored_object_is_neither_true_nor_false():
    truth = query("a", boxes=[LEFT], ignored=[RIGHT])
    assert tally(truth, [[5, 5], [25, 5]]) == (1, 0, 1, 0)
    assert tally(truth, [[5, 5], [25, 5]], radius=1) == (1, 0, 1, 0)
    assert tally(truth, [[5, 5]]) == (1, 0, 0, 0)
    assert tally(truth, [[25, 5], [26, 5]]) == (0, 1, 1, 1)
    assert tally(query("a", boxes=[LEFT], crowds=[RIGHT]), [[25, 5], [26, 5]]) == (0, 0, 2, 1)


def test_a_radius_replaces_the_box():
    truth = query("a", boxes=[LEFT])
    assert [tally(truth, [[8, 9]], radius=radius)[0] for radius in (None, 4.9, 5)] == [1, 0, 1]
    assert [tally(truth, [[15, 5]], radius=radius)[0] for radius in (None, 10)] == [0, 1]
    with pytest.raises(BadInput, match="radius"):
        tally(truth, [[8, 9]], radius=float("nan"))


def best_by_search(points, boxes, ignored, crowd):
    """Return the best numbers of true points and (negated) false ones, by trying every pairing."""

    def inside(point, box):
        return box is not None and (box[:2] <= point).all() and (point <= box[2:]).all()

    slots, outcomes = [*boxes, *ignored, None], []
    for order in permutations(range(len(slots))):
        hits = [inside(point, slots[slot]) for point, slot in zip(points, order, strict=False)]
        true = sum(hit and slot < len(boxes) for hit, slot in zip(hits, order, strict=False))
        false = sum(not hit and not inside(point, crowd) for hit, point in zip(hits, points, strict=True))
        outcomes.append((true, -false))
    return max(outcomes)


def test_no_pairing_beats_the_one_found():
    rng = np.random.default_rng(0)
    for _ in range(150):
        corners = rng.integers(2, 12, (5, 2))
        *objects, crowd = np.hstack([corners, corners + rng.integers(3, 10, (5, 2))])
        counted, points = rng.integers(5), rng.integers(4, 17, (rng.integers(6), 2))
        truth = query("a", boxes=objects[:counted], ignored=objects[counted:], crowds=[crowd])
        true, false, ignored, missed = tally(truth, points)
        assert (true, -false) == best_by_search(points, objects[:counted], objects[counted:], crowd)
        assert (true + false + ignored, true + missed) == (len(points), counted)
