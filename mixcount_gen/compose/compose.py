"""Composing a scene in which every target is at rest and the visibility policy holds.

Three bounded loops are nested, from the cheapest change to the largest:

1. A round of *repair* moves only the targets that have a problem, and lets them settle.
2. If that stalls, the next *attempt* relaxes the plan and lays everything out again.
3. If the attempts fail, a *redraw* samples a new plan, usually with other classes.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from mixcount_gen.compose.assemble import assemble_scene, with_appearance_seeds
from mixcount_gen.compose.checks import CoarseLabeller, ProblemsById, judge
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

_MAX_REDRAWS = 6
_MAX_DRAWS_OF_THE_SAME_CLASSES = 2
_MAX_ATTEMPTS = 5  # for each draw
_MAX_REPAIR_ROUNDS = 30
_PATIENCE, _MIN_PROGRESS = 5, 0.9  # within so many rounds, the number of targets to repair must fall to this share
_MAX_FLOOR_ENLARGEMENTS = 24
_MAX_ISOLATED_CASES = 3  # up to so many objects with one problem say nothing about their class
# Other classes are more likely to solve these problems than a relaxed plan is, so they get fewer attempts.
_CLASS_PROBLEMS = ("small", "faint", "alike", "merged")
_MAX_ATTEMPTS_AT_A_CLASS_PROBLEM = 3


def compose(streams: Streams, sampler: Sampler, render_labels: RenderLabels) -> tuple[Scene, LabelPass]:
    """Return a scene and its label pass, or raise `SceneFailed`. `render_labels` decides what counts."""
    times_drawn = Counter[tuple[frozenset[str], int, int]]()
    for redraw in range(_MAX_REDRAWS):
        plan = sampler.plan(replace(streams, redraw=redraw))
        class_ids = frozenset(record.ref.id for record in plan.targets)
        draw = class_ids, plan.count, len(plan.containers)
        times_drawn[draw] += 1
        first_class_ids, _, _ = next(iter(times_drawn))
        if class_ids != first_class_ids:
            plan = plan.relaxing("classes")
        if times_drawn[draw] > _MAX_DRAWS_OF_THE_SAME_CLASSES:
            continue
        is_last_chance = redraw == _MAX_REDRAWS - 1 or times_drawn[draw] == _MAX_DRAWS_OF_THE_SAME_CLASSES
        for attempt in range(1, _MAX_ATTEMPTS + 1):
            try:
                plan, pile = _lay_out(streams(f"layout {redraw}.{attempt}"), plan, sampler)
                outcome = _check_and_repair(streams, plan, pile, sampler, render_labels)
            except Crowded:
                outcome = "crowded"
            if not isinstance(outcome, str):
                scene, label_pass = outcome
                return with_appearance_seeds(streams("appearance"), scene), label_pass
            explanation = explain(outcome, plan, sampler.config)
            if outcome in _CLASS_PROBLEMS and attempt >= _MAX_ATTEMPTS_AT_A_CLASS_PROBLEM and not is_last_chance:
                break
            plan = relax_plan(replace(streams, redraw=redraw), plan, outcome, attempt, sampler)
    raise SceneFailed(f"{plan.count:,} objects cannot all be counted: {explanation}.")


def _lay_out(rng: Rng, plan: Plan, sampler: Sampler) -> tuple[Plan, Pile]:
    """Return a settled pile and its plan, enlarging the floor until the layout finds room.

    A fixed camera's floor cannot grow. Raises `Crowded` if there is no room in the end.
    """
    for _ in range(0 if plan.camera.fixed else _MAX_FLOOR_ENLARGEMENTS):
        try:
            return plan, Pile(rng, plan, sampler.config, sampler.store)
        except Crowded as crowded:
            plan = replace(plan, coverage=min(max(crowded.fitted, 0.5), 0.85) * plan.coverage)
    return plan, Pile(rng, plan, sampler.config, sampler.store)


def _check_and_repair(
    streams: Streams, plan: Plan, pile: Pile, sampler: Sampler, render_labels: RenderLabels
) -> tuple[Scene, LabelPass] | Problem:
    """Move targets until none has a problem. Return the scene and its label pass, or the problem that remains.

    Each round is checked with cheap, coarse labels. The full label pass is rendered only when it can decide the matter.
    """
    is_exact = sampler.config.visibility.policy == "exact"
    can_move_targets = plan.layout.repair is not None
    failing_counts: list[int] = []  # for each round, how many targets needed repair
    coarse_labeller = CoarseLabeller(pile.unit, sampler.store)
    while True:
        scene = assemble_scene(streams, plan, pile, sampler)
        unsettled = pile.unsettled()
        if is_exact or plan.camera.fixed:
            unsettled = unsettled | pile.strays()
        coarse = coarse_labeller(scene)
        problems = judge(scene, plan, coarse, is_exact)
        if not unsettled and (not problems or not can_move_targets):
            label_pass = render_labels(scene)
            problems = judge(scene, plan, label_pass, is_exact)
            if not problems:
                return with_absent_class(scene, label_pass.maps.instances, plan, sampler.store), label_pass
        if class_problem := _problem_of_a_whole_class(scene, problems, was_repaired=len(failing_counts) > 1):
            return class_problem
        failing = unsettled | problems.keys()
        failing_counts.append(len(failing))
        if _has_stalled(failing_counts) or (problems and not unsettled and not can_move_targets):
            frequencies = Counter(problem for id_, problem in problems.items() if id_ not in unsettled)
            return frequencies.most_common(1)[0][0] if frequencies else "unsettled"
        to_lay_apart = {id_ for id_, problem in problems.items() if problem in ("alike", "merged")}
        pile.repair(failing, to_lay_apart, coarse.camera, coarse.instances)


def _has_stalled(failing_counts: Sequence[int]) -> bool:
    """Return whether the rounds of repair are used up, or the latest ones did little better than those before."""
    if len(failing_counts) == _MAX_REPAIR_ROUNDS:
        return True
    recent, earlier = failing_counts[-_PATIENCE:], failing_counts[:-_PATIENCE]
    return bool(earlier) and min(recent) > _MIN_PROGRESS * min(earlier)


def _problem_of_a_whole_class(scene: Scene, problems: ProblemsById, was_repaired: bool) -> Problem | None:
    """Return a problem that most copies of some class share, so that moving them will not solve it, or None."""
    targets = scene.world.targets
    copies = Counter(target.asset.id for target in targets)
    cases = Counter((target.asset.id, problems[target.id]) for target in targets if target.id in problems)
    for (class_id, problem), count in cases.most_common():
        is_widespread = count > max(copies[class_id] / 2, _MAX_ISOLATED_CASES)
        if is_widespread and (was_repaired or problem in ("small", "faint")):
            return problem
    return None
