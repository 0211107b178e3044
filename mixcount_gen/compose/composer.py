"""Laying out, looking and repairing, until every target is at rest and the visibility policy holds."""

from collections.abc import Callable
from dataclasses import replace

from mixcount_gen.compose.dress import dress
from mixcount_gen.compose.easing import CONFLICTS, Trouble, eased
from mixcount_gen.compose.estimate import Estimator, judge
from mixcount_gen.compose.layouts import Crowded
from mixcount_gen.compose.pile import Pile
from mixcount_gen.compose.plan import Plan
from mixcount_gen.compose.sampler import Sampler
from mixcount_gen.counting import Sight
from mixcount_gen.errors import SceneFailed
from mixcount_gen.scene import Scene
from mixcount_gen.streams import Rng, Streams

Look = Callable[[Scene], Sight]

_REDRAWS = 4
_ATTEMPTS_PER_DRAW = 5
_MOST_ROUNDS = 30
_PATIENCE, _PROGRESS = 5, 0.9  # in so many rounds, the objects to mend must fall to this share
_GROWTH_STEPS = 24


def compose(streams: Streams, sampler: Sampler, look: Look) -> tuple[Scene, Sight]:
    """A scene, and what `look`, which has the last word on what counts, saw of it."""
    for redraw in range(_REDRAWS):
        plan = sampler.plan(replace(streams, redraw=redraw))
        for attempt in range(1, _ATTEMPTS_PER_DRAW + 1):
            try:
                plan, pile = _laid_out(streams(f"layout {redraw}.{attempt}"), plan, sampler)
                outcome = _repaired(streams, plan, pile, sampler, look)
            except Crowded:
                outcome = "crowded"
            if not isinstance(outcome, str):
                return outcome
            plan, conflict = eased(streams, plan, outcome, attempt, sampler), CONFLICTS[outcome]
    raise SceneFailed(f"{plan.count:,} objects cannot all be counted: {conflict}.")


def _laid_out(rng: Rng, plan: Plan, sampler: Sampler) -> tuple[Plan, Pile]:
    """On the smallest floor that the layout finds room on."""
    for _ in range(0 if plan.view.fixed else _GROWTH_STEPS):
        try:
            return plan, Pile(rng, plan, sampler.config.objects, sampler.store)
        except Crowded as crowded:
            plan = replace(plan, coverage=min(max(crowded.fitted, 0.5), 0.85) * plan.coverage)
    return plan, Pile(rng, plan, sampler.config.objects, sampler.store)


def _repaired(streams: Streams, plan: Plan, pile: Pile, sampler: Sampler, look: Look) -> tuple[Scene, Sight] | Trouble:
    is_exact = sampler.config.visibility.policy == "exact"
    history: list[int] = []
    estimate = Estimator(pile.unit, sampler.store)
    while True:
        scene = dress(streams, plan, pile, sampler)
        restless = pile.unsettled() | (pile.strays() if is_exact or plan.view.fixed else set())
        guess = estimate(scene)
        verdict = judge(scene, plan, guess, is_exact)
        if not restless and not verdict.unclear:
            sight = look(scene)
            if not (verdict := judge(scene, plan, sight, is_exact)).unclear:
                return scene, sight
        history.append(len(restless | verdict.unclear))
        lately, earlier = history[-_PATIENCE:], history[:-_PATIENCE]
        has_stalled = len(history) == _MOST_ROUNDS or (bool(earlier) and min(lately) > _PROGRESS * min(earlier))
        is_last = has_stalled or (plan.layout.repair is None and verdict.unclear)
        if len(verdict.too_small) > (len(verdict.unclear) / 2 if is_last else plan.count / 4):
            return "small"
        if is_last:
            return "hidden" if verdict.unclear - restless else "restless"
        pile.repair(restless | verdict.unclear, guess.camera, guess.instances)
