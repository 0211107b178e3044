"""Completing a recipe's request into a plan, with choices drawn from the settings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from mixcount_gen.compose.environments.environment import Environment, environments_in_use
from mixcount_gen.compose.sampling.absent import absent_candidates
from mixcount_gen.compose.sampling.class_groups import with_even_sizes, with_fewer_copies
from mixcount_gen.compose.sampling.class_sampler import ClassSampler
from mixcount_gen.compose.sampling.classes import Compatible, can_share_a_scene, differ_without_color, distinct_classes
from mixcount_gen.compose.sampling.feasibility import (
    NO_CONTACT_COVERAGE,
    has_tiny_class,
    looks_feasible,
    merging_classes,
)
from mixcount_gen.compose.sampling.features import REMEDIES, Features, is_required
from mixcount_gen.compose.sampling.plan import Plan
from mixcount_gen.compose.sampling.recipes import ask, layout_for
from mixcount_gen.compose.sampling.refusals import check_classes_can_appear, with_possible_chances
from mixcount_gen.compose.sampling.request import Recipe, SceneRequest, default_recipe
from mixcount_gen.compose.sampling.selection import by_split, selected
from mixcount_gen.compose.sampling.size_twins import twins_of
from mixcount_gen.config import Config, fit_settings, fit_to_catalog
from mixcount_gen.config.fit import at_true_scale, has_default_count
from mixcount_gen.core.catalog import AssetStore, Catalog, Record
from mixcount_gen.core.errors import BadInput, SceneFailed
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.random_streams import Streams, pick, pick_by_weight
from mixcount_gen.core.splits import split_of

_MAX_CANDIDATES, _STRICT_CANDIDATES = 14, 6  # plans in one draw; the strict ones must have every feature
_STRICT_DRAWS = 2  # after these, a scene gets simpler features and fewer objects
_SHARE_KEPT_PER_STEP = 0.7


@dataclass(frozen=True)
class Sampler:
    """Draws the plan of any scene of a dataset."""

    config: Config
    catalog: Catalog
    splits: Mapping[str, Catalog]
    store: AssetStore
    recipe: Recipe = default_recipe

    @classmethod
    def fitted(cls, config: Config, catalog: Catalog, store: AssetStore, recipe: Recipe = default_recipe) -> "Sampler":
        """Return a sampler with the catalog filtered and divided among the splits, and the defaults adapted to it."""
        config = fit_settings(config)
        catalog = selected(catalog, config)
        sampler = cls(config, catalog, by_split(catalog, config.splits, config.seed), store, recipe)
        wanted = int(config.classes.per_scene.high)
        distinct = (distinct_classes(split.objects, wanted, sampler.compatible) for split in sampler.splits.values())
        config = fit_to_catalog(config, min(map(len, distinct)))
        config = with_possible_chances(config, list(sampler.splits.values()), sampler.compatible)
        sampler = replace(sampler, config=config)
        if recipe is default_recipe:
            for environment in sampler.environments.values():
                check_classes_can_appear(environment, catalog)
        return sampler

    @cached_property
    def environments(self) -> dict[str, Environment]:
        return {kind.name: kind(self.config, self.store) for kind in environments_in_use(self.config)}

    @cached_property
    def classes(self) -> tuple[Record[Model], ...]:
        """Every class that a scene may hold, in the order of the class table."""
        resizable = self.catalog.objects if self.config.classes.size_lookalike else ()
        return *self.catalog.objects, *(twin for record in resizable for twin in twins_of(record))

    @property
    def compatible(self) -> Compatible:
        return differ_without_color if self.config.image.monochrome else can_share_a_scene

    def split_of(self, streams: Streams) -> str:
        return split_of(streams.seed, streams.index, self.config.splits.weights)

    def catalog_of(self, streams: Streams) -> Catalog:
        """Return the assets that this scene's split may use."""
        return self.splits[self.split_of(streams)]

    def request(self, streams: Streams) -> SceneRequest:
        return ask(self.recipe, streams("recipe"), self.catalog_of(streams), self.config)

    def plan(self, streams: Streams) -> Plan:
        """Return the first of several candidate plans that has the scene's features and looks feasible.

        Candidates differ in their classes and surroundings, but have the same layout and camera. The later ones may
        miss what only a default asks for, and have fewer objects than a default count.
        """
        request = self.request(streams)
        config = at_true_scale(self.config) if request.camera else self.config
        features = Features.draw(streams, config, request)
        simplified: list[str] = []
        if streams.redraw >= _STRICT_DRAWS:
            features, simplified = features.simplified(config, request, is_last_resort=streams.redraw > _STRICT_DRAWS)
        for candidate in range(_MAX_CANDIDATES):
            candidate_streams = replace(streams, candidate=candidate)
            is_last = candidate == _MAX_CANDIDATES - 1
            plan = self._with_targets(candidate_streams, request, features, config)
            missed = list(features.missed_by_targets(plan, config))
            if not is_last and (
                _blocking(missed, candidate, plan, config) or not looks_feasible(plan, config, self.store)
            ):
                continue
            plan = plan.environment.furnish(candidate_streams, plan, features, self.catalog_of(streams))
            missed += features.missed_by_surroundings(plan)
            blocking = _blocking(missed, candidate, plan, config)
            if not blocking:
                plan = replace(plan, relaxed=tuple(sorted({*plan.relaxed, *simplified, *missed})))
                records = self.catalog_of(streams).objects
                return replace(
                    plan, absent=absent_candidates(candidate_streams("absent"), plan, records, config.image.monochrome)
                )
        if blocking[0] == "containers" and request.containers is not None:
            raise BadInput(f"The recipe's containers cannot be used: {REMEDIES['containers']}.")
        raise SceneFailed(f"{blocking[0]}: {REMEDIES[blocking[0]]}.")

    def _with_targets(self, streams: Streams, request: SceneRequest, features: Features, config: Config) -> Plan:
        """Return a plan with its targets, layout, camera and light, but no surroundings yet."""
        catalog = self.catalog_of(streams)
        environment = self.environments[pick_by_weight(streams("environment"), config.environment)]
        camera_plan = environment.draw_camera(streams("camera"), request)
        class_sampler = ClassSampler(config, catalog, self.store, self.compatible, features, environment)
        groups = class_sampler.groups(streams, request.targets, camera_plan.fixed)
        layout = layout_for(request.layout or pick_by_weight(streams("layout"), config.layout), groups)
        if layout.max_size_ratio and request.targets is None:
            groups = with_even_sizes(groups, layout.max_size_ratio, config.objects.sizes, self.store)
        density = layout.denser_when_natural if config.visibility.policy == "natural" else 1
        plan = Plan(
            request,
            environment,
            groups,
            layout,
            coverage=streams.redrawn("coverage").uniform(*layout.coverage) * density,
            camera=camera_plan,
            ground=catalog.materials[0],  # until the containers are known, which decide what it must contrast with
            hdri=pick(streams.redrawn("hdri"), catalog.find(request.hdri, "hdris") if request.hdri else catalog.hdris),
            lamp=(request.lamp or pick_by_weight(streams("lamp"), config.lighting.lamps)).lower(),
        )
        is_counted_by_recipe = any(target.count is not None or target.poses for target in request.targets or ())
        if has_default_count(config) and not is_counted_by_recipe:
            steps = max(streams.candidate - _STRICT_CANDIDATES, 0) + max(streams.redraw + 1 - _STRICT_DRAWS, 0)
            min_total = int(config.objects.count.low) * (len(groups) if config.objects.per == "class" else 1)
            plan = plan.relaxing(
                "objects.count", groups=with_fewer_copies(groups, _SHARE_KEPT_PER_STEP**steps, min_total)
            )
        return self._made_legible(plan, config)

    def _made_legible(self, plan: Plan, config: Config) -> Plan:
        """Return the plan with even sizes or more spacing, where failed attempts would lead to that anyway."""
        can_resize = plan.request.targets is None and not plan.camera.fixed
        if can_resize and (has_tiny_class(plan, self.store) or not looks_feasible(plan, config, self.store)):
            plan = plan.relaxing(
                "objects.sizes", groups=with_even_sizes(plan.groups, 1.0, config.objects.sizes, self.store)
            )
        layout = plan.layout
        is_poured = layout.repair and not layout.keeps_apart and not layout.piles_up
        if is_poured and (merging := merging_classes(plan, config, self.store)):
            plan = plan.relaxing("spacing", laid_apart=merging, coverage=min(plan.coverage, NO_CONTACT_COVERAGE))
        return plan


def _blocking(missed: list[str], candidate: int, plan: Plan, config: Config) -> list[str]:
    """Return those of the missed settings that rule out the candidate plan with this number."""
    return [key for key in missed if candidate < _STRICT_CANDIDATES or is_required(key, config, plan.request)]
