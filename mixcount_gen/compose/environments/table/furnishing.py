"""Giving a plan its containers, distractors and ground: those that its recipe names, or else as the settings say."""

from dataclasses import replace

from mixcount_gen.compose.environments.table.surroundings import Surroundings
from mixcount_gen.compose.sampling.features import Features
from mixcount_gen.compose.sampling.plan import REPETITIVE, Plan
from mixcount_gen.compose.sampling.recipes import as_list
from mixcount_gen.config import BUILTIN, Config
from mixcount_gen.core.random_streams import Streams, pick

_SPILLED_SHARE = (0.03, 0.14)
_CLEARER = 1.5  # times the usual contrast between the targets and what they lie on
_UNMATCHED_PATTERNS = 0.05  # the chance of a repetitive ground in its own colours


def furnished(plan: Plan, features: Features, config: Config, choose: Surroundings, streams: Streams) -> Plan:
    for step in (_with_containers, _with_distractors, _with_ground):
        plan = step(plan, features, config, choose, streams)
    return plan


def on_clearer_surfaces(plan: Plan, config: Config, choose: Surroundings, streams: Streams) -> Plan:
    features = Features.draw(streams, config, plan.request)
    if plan.ground_matches and config.is_default("ground.matched"):
        plan = plan.relaxing("ground.matched", ground_matches=None)
    features = replace(features, containers=len(plan.containers), matched_ground=plan.ground_matches is not None)
    clearer = furnished(plan, features, config, replace(choose, contrast=_CLEARER), streams)
    if len(clearer.containers) != len(plan.containers):
        return plan
    plan = plan.relaxing("containers", containers=clearer.containers)
    return plan.relaxing("ground", ground=clearer.ground, ground_matches=clearer.ground_matches)


def _with_containers(plan: Plan, features: Features, config: Config, choose: Surroundings, streams: Streams) -> Plan:
    named = plan.request.containers
    wanted = [None] * features.containers_for(plan) if named is None else as_list(named)
    options = [choose.options(streams.redrawn(f"container {n}"), "containers", each) for n, each in enumerate(wanted)]
    # What a user chose takes turns, so that all of it is used.
    takes_turns = named is None and (config.container.include or config.assets.containers != (BUILTIN,))
    due = streams.in_turn("container", choose.catalog.containers) if takes_turns else None
    containers = choose.containers(options, plan, due)
    spills = containers and plan.count > 1 and features.spill
    return replace(plan, containers=containers, spill=streams("spill").uniform(*_SPILLED_SHARE) if spills else 0.0)


def _with_distractors(plan: Plan, features: Features, config: Config, choose: Surroundings, streams: Streams) -> Plan:
    rng = streams.redrawn("distractors")
    if plan.request.distractors is None:
        return replace(plan, distractors=choose.distractors(rng, features.distractors))
    named = as_list(plan.request.distractors)
    return replace(plan, distractors=tuple(choose.options(rng, "distractors", each)[0] for each in named))


def _with_ground(plan: Plan, features: Features, config: Config, choose: Surroundings, streams: Streams) -> Plan:
    if config.ground.photo:
        return replace(plan, ground=choose.catalog.materials[0])
    is_matched = plan.count > 0 and features.matched_ground
    takes_turns = plan.request.ground is None and (config.ground.include or config.assets.materials != (BUILTIN,))
    grounds = [ground for ground in choose.catalog.materials if REPETITIVE in ground.tags or not is_matched]
    ground = choose.ground(
        choose.options(streams.redrawn("ground"), "materials", plan.request.ground),
        streams.in_turn("ground", grounds) if takes_turns else None,
        in_contact=bool(plan.spill) or not plan.containers,
        repetitive=is_matched or streams("repetitive").random() < _UNMATCHED_PATTERNS,
    )
    opaque = [each for each in plan.targets if not choose.store.body(each.ref).is_see_through] or plan.targets
    matches = pick(streams.redrawn("match"), opaque) if is_matched and REPETITIVE in ground.tags else None
    return replace(plan, ground=ground, ground_matches=matches)
