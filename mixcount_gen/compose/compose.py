"""Laying out, looking and repairing, until every target is at rest and the visibility policy holds."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from mixcount_gen.compose.assemble import assemble_scene, with_appearance_seeds
from mixcount_gen.compose.checks import CoarseLabeller, Verdict, judge
from mixcount_gen.compose.layouts import Crowded
from mixcount_gen.compose.pile import Pile
from mixcount_gen.compose.relax import Problem, explain, relax_plan
from mixcount_gen.compose.sampling.absent import with_absent_class
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.sampler import Sampler
from mixcount_gen.core.counting import LabelPass
from mixcount_gen.core.errors import SceneFailed
from mixcount_gen.core.random_streams import Rng, Streams
from mixcount_gen.core.scene import Scene

RenderLabels = Callable[[Scene], LabelPass]

_REDRAWS, _TRIES_OF_THE_SAME_CLASSES = 6, 2
_ATTEMPTS_PER_DRAW = 5
_MAX_ROUNDS = 30
_PATIENCE, _PROGRESS = 5, 0.9  # in so many rounds, the objects to mend must fall to this share
_GROWTH_STEPS = 24
_FEW = 3
_SELDOM_EASED = ("small", "faint", "alike", "merged")  # other classes are the likelier cure


def compose(streams: Streams, sampler: Sampler, render_labels: RenderLabels) -> tuple[Scene, LabelPass]:
    """A scene, and what `look`, which has the last word on what counts, saw of it."""
    tried = Counter[tuple[frozenset[str], int, int]]()
    for redraw in range(_REDRAWS):
        plan = sampler.plan(replace(streams, redraw=redraw))
        class_ids = frozenset(record.ref.id for record in plan.targets)
        tried[draw := (class_ids, plan.count, len(plan.containers))] += 1
        if class_ids != next(iter(tried))[0]:
            plan = plan.relaxing("classes")
        if tried[draw] > _TRIES_OF_THE_SAME_CLASSES:
            continue
        for attempt in range(1, _ATTEMPTS_PER_DRAW + 1):
            try:
                plan, pile = _laid_out(streams(f"layout {redraw}.{attempt}"), plan, sampler)
                outcome = _repaired(streams, plan, pile, sampler, render_labels)
            except Crowded:
                outcome = "crowded"
            if not isinstance(outcome, str):
                scene, label_pass = outcome
                return with_appearance_seeds(streams("appearance"), scene), label_pass
            conflict = explain(outcome, plan, sampler.config)
            is_last_chance = redraw == _REDRAWS - 1 or tried[draw] == _TRIES_OF_THE_SAME_CLASSES
            if outcome in _SELDOM_EASED and attempt >= _FEW and not is_last_chance:
                break
            plan = relax_plan(replace(streams, redraw=redraw), plan, outcome, attempt, sampler)
    raise SceneFailed(f"{plan.count:,} objects cannot all be counted: {conflict}.")


def _laid_out(rng: Rng, plan: Plan, sampler: Sampler) -> tuple[Plan, Pile]:
    """On the smallest floor that the layout finds room on."""
    for _ in range(0 if plan.camera.fixed else _GROWTH_STEPS):
        try:
            return plan, Pile(rng, plan, sampler.config, sampler.store)
        except Crowded as crowded:
            plan = replace(plan, coverage=min(max(crowded.fitted, 0.5), 0.85) * plan.coverage)
    return plan, Pile(rng, plan, sampler.config, sampler.store)


def _repaired(
    streams: Streams, plan: Plan, pile: Pile, sampler: Sampler, render_labels: RenderLabels
) -> tuple[Scene, LabelPass] | Problem:
    is_exact = sampler.config.visibility.policy == "exact"
    history: list[int] = []
    estimate = CoarseLabeller(pile.unit, sampler.store)
    while True:
        scene = assemble_scene(streams, plan, pile, sampler)
        restless = pile.unsettled() | (pile.strays() if is_exact or plan.camera.fixed else set())
        guess = estimate(scene)
        verdict = judge(scene, plan, guess, is_exact)
        is_immovable = plan.layout.repair is None
        if not restless and (not verdict or is_immovable):
            label_pass = render_labels(scene)
            if not (verdict := judge(scene, plan, label_pass, is_exact)):
                return with_absent_class(scene, label_pass.maps.instances, plan, sampler.store), label_pass
        if trouble := _trouble_of_a_whole_class(scene, verdict, has_been_mended=len(history) > 1):
            return trouble
        history.append(len(restless | verdict.keys()))
        lately, earlier = history[-_PATIENCE:], history[:-_PATIENCE]
        has_stalled = len(history) == _MAX_ROUNDS or (bool(earlier) and min(lately) > _PROGRESS * min(earlier))
        if has_stalled or (is_immovable and verdict and not restless):
            troubles = Counter(trouble for id_, trouble in verdict.items() if id_ not in restless)
            return troubles.most_common(1)[0][0] if troubles else "restless"
        by_hand = {id_ for id_, trouble in verdict.items() if trouble in ("alike", "merged")}
        pile.repair(restless | verdict.keys(), by_hand, guess.camera, guess.instances)


def _trouble_of_a_whole_class(scene: Scene, verdict: Verdict, has_been_mended: bool) -> Problem | None:
    """One that moving its objects about will not mend."""
    copies = Counter(target.asset.id for target in scene.world.targets)
    troubled = Counter((target.asset.id, verdict[target.id]) for target in scene.world.targets if target.id in verdict)
    for (class_id, trouble), number in troubled.most_common():
        if number > max(copies[class_id] / 2, _FEW) and (has_been_mended or trouble in ("small", "faint")):
            return trouble
    return None
