"""Furnishing a plan: giving it its containers, distractors and ground, as its recipe or else the settings say."""

from dataclasses import replace

from mixcount_gen.compose.environments.table.surroundings import SurroundingsPicker
from mixcount_gen.compose.sampling.features import Features
from mixcount_gen.compose.sampling.plan import REPETITIVE, Plan
from mixcount_gen.compose.sampling.recipes import as_list
from mixcount_gen.config import BUILTIN, Config
from mixcount_gen.core.random_streams import Streams, pick

_SPILLED_SHARE = (0.03, 0.14)
_CLEARER_CONTRAST = 1.5  # times the usual contrast between the targets and what they lie on
_UNMATCHED_PATTERNS = 0.05  # the chance of a repetitive ground in its own colours


def with_surroundings(
    plan: Plan, features: Features, config: Config, picker: SurroundingsPicker, streams: Streams
) -> Plan:
    """Return the plan with its containers, then its distractors, and then a ground that suits them."""
    for step in (_with_containers, _with_distractors, _with_ground):
        plan = step(plan, features, config, picker, streams)
    return plan


def on_clearer_surfaces(plan: Plan, config: Config, picker: SurroundingsPicker, streams: Streams) -> Plan:
    """Return the plan with containers and a ground that contrast more with the targets, if there are such."""
    features = Features.draw(streams, config, plan.request)
    if plan.ground_matches and config.is_default("ground.matched"):
        plan = plan.relaxing("ground.matched", ground_matches=None)
    features = replace(features, containers=len(plan.containers), matched_ground=plan.ground_matches is not None)
    clearer = with_surroundings(plan, features, config, replace(picker, contrast=_CLEARER_CONTRAST), streams)
    if len(clearer.containers) != len(plan.containers):
        return plan
    plan = plan.relaxing("containers", containers=clearer.containers)
    return plan.relaxing("ground", ground=clearer.ground, ground_matches=clearer.ground_matches)


def _with_containers(
    plan: Plan, features: Features, config: Config, picker: SurroundingsPicker, streams: Streams
) -> Plan:
    named = plan.request.containers
    wanted = [None] * features.containers_for(plan) if named is None else as_list(named)
    options = [
        picker.options(streams.redrawn(f"container {number}"), "containers", choice)
        for number, choice in enumerate(wanted)
    ]
    # What a user chose takes turns, so that all of it is used.
    takes_turns = named is None and (config.container.include or config.assets.containers != (BUILTIN,))
    scheduled = streams.in_turn("container", picker.catalog.containers) if takes_turns else None
    containers = picker.containers(options, plan, scheduled)
    spills = containers and plan.count > 1 and features.spill
    return replace(plan, containers=containers, spill=streams("spill").uniform(*_SPILLED_SHARE) if spills else 0.0)


def _with_distractors(
    plan: Plan, features: Features, config: Config, picker: SurroundingsPicker, streams: Streams
) -> Plan:
    rng = streams.redrawn("distractors")
    if plan.request.distractors is None:
        return replace(plan, distractors=picker.distractors(rng, features.distractors))
    named = as_list(plan.request.distractors)
    return replace(plan, distractors=tuple(picker.options(rng, "distractors", choice)[0] for choice in named))


def _with_ground(plan: Plan, features: Features, config: Config, picker: SurroundingsPicker, streams: Streams) -> Plan:
    if config.ground.photo:
        return replace(plan, ground=picker.catalog.materials[0])
    is_matched = plan.count > 0 and features.matched_ground
    takes_turns = plan.request.ground is None and (config.ground.include or config.assets.materials != (BUILTIN,))
    grounds = [ground for ground in picker.catalog.materials if REPETITIVE in ground.tags or not is_matched]
    ground = picker.ground(
        picker.options(streams.redrawn("ground"), "materials", plan.request.ground),
        streams.in_turn("ground", grounds) if takes_turns else None,
        in_contact=bool(plan.spill) or not plan.containers,
        repetitive=is_matched or streams("repetitive").random() < _UNMATCHED_PATTERNS,
    )
    opaque = [target for target in plan.targets if not picker.store.body(target.ref).is_see_through] or plan.targets
    matches = pick(streams.redrawn("match"), opaque) if is_matched and REPETITIVE in ground.tags else None
    return replace(plan, ground=ground, ground_matches=matches)
