"""What the settings' chances ask of one scene, and which of those a plan misses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations

from mixcount_gen.compose.sampling.plan import SELF_SIMILAR, Plan
from mixcount_gen.compose.sampling.recipes import as_list
from mixcount_gen.compose.sampling.request import SceneRequest
from mixcount_gen.config import Config, Draw
from mixcount_gen.core.random_streams import Rng, Streams

REMEDIES = {
    "classes.lookalike": "no classes that suit this scene meet it. Change it, or add to classes.include",
    "classes.size_lookalike": "no class that suits this scene can come in two sizes. Lower it",
    "classes.self_similar": "no classes that suit this scene meet it. Change it, or add to classes.include",
    "containers": "no container can hold these objects: each is too small, has holes that are too wide, or could be "
    "taken for a target. Lower objects.count or container.probability, or name other containers",
    "distractors.count": "every distractor could be taken for a target. Set it to 0, or add to assets.distractors",
    "ground.matched": "no repetitive ground suits this scene. Lower it, or add to ground.include",
}


@dataclass(frozen=True)
class Features:
    """The features that one scene should have, such as look-alikes or containers.

    They are drawn once, so that retrying the scene does not change their chances.
    """

    classes: int
    lookalike: bool
    size_twins: bool
    self_similar: bool
    containers: int
    spill: bool
    distractors: int
    matched_ground: bool

    @classmethod
    def draw(cls, streams: Streams, config: Config, request: SceneRequest) -> "Features":
        rng, settings = streams("features"), config.classes
        classes = settings.per_scene.whole(streams("class count"))
        lookalike, size_twins = (
            _needs_two_classes(rng, chance, classes, settings.per_scene)
            for chance in (settings.lookalike, settings.size_lookalike)
        )
        self_similar, is_contained, spill, matched_ground = (
            bool(rng.random() < chance)
            for chance in (
                settings.self_similar,
                config.container.probability,
                config.container.spill,
                config.ground.matched,
            )
        )
        is_posed = any(target.poses for target in request.targets or ())
        containers = config.container.count.whole(streams("containers")) if is_contained and not is_posed else 0
        return cls(
            int(settings.per_scene.at_least(2)) if classes == 1 and (lookalike or size_twins) else classes,
            lookalike,
            size_twins,
            self_similar,
            containers if request.containers is None else len(as_list(request.containers)),
            spill and not is_posed and not callable(request.layout),
            config.distractors.count.whole(streams("distractors")),
            matched_ground and request.ground is None,
        )

    def simplified(self, config: Config, request: SceneRequest, is_last_resort: bool) -> tuple["Features", list[str]]:
        """Return easier features for a scene that keeps failing, and the names of what changed.

        They have the fewest classes allowed and, as a last resort, no containers that only a default asks for.
        """
        min_classes = int(config.classes.per_scene.at_least(2 if self.lookalike or self.size_twins else 1))
        features, names = self, []
        if request.targets is None and min_classes < self.classes and config.objects.per == "scene":
            features, names = replace(features, classes=min_classes), ["classes.per_scene"]
        if is_last_resort and self.containers and not is_required("containers", config, request):
            features, names = replace(features, containers=0), [*names, "containers"]
        return features, names

    def missed_by_targets(self, plan: Plan, config: Config) -> Iterator[str]:
        """Yield the keys of the settings that the plan's classes do not meet. A recipe's classes are exempt."""
        if plan.request.targets is not None or not plan.count:
            return
        pairs = list(permutations(plan.targets, 2))
        if self.size_twins and pairs and not plan.size_twins:
            yield "classes.size_lookalike"
        is_barred = config.classes.lookalike == 0 and not plan.size_twins
        if pairs and (self.lookalike or is_barred) and any(a.resembles(b) for a, b in pairs) != self.lookalike:
            yield "classes.lookalike"
        is_barred = config.classes.self_similar == 0
        if (self.self_similar or is_barred) and (SELF_SIMILAR in plan.tags) != self.self_similar:
            yield "classes.self_similar"

    def missed_by_surroundings(self, plan: Plan) -> Iterator[str]:
        """Yield the keys of the settings that the plan's containers, distractors and ground do not meet."""
        if len(plan.containers) < self.containers_for(plan):
            yield "containers"
        if plan.request.distractors is None and len(plan.distractors) < self.distractors:
            yield "distractors.count"
        if self.matched_ground and plan.count and not plan.ground_matches:
            yield "ground.matched"

    def containers_for(self, plan: Plan) -> int:
        """Return how many containers the plan should have. Only a recipe can ask for more than there are targets."""
        return min(self.containers, max(plan.count, 1)) if plan.request.containers is None else self.containers


def is_required(key: str, config: Config, request: SceneRequest) -> bool:
    """Return whether a scene must fail rather than miss this setting, which is so if the user chose it."""
    if key == "containers":
        keys = ("container.probability", "container.count", "container.include", "container.spill")
        return request.containers is not None or not all(map(config.is_default, keys))
    return not config.is_default(key)


def _needs_two_classes(rng: Rng, chance: float, classes: int, per_scene: Draw) -> bool:
    """Return True with this chance over all scenes, as far as possible in those with two classes anyway."""
    options = per_scene.choices or range(int(per_scene.low), int(per_scene.high) + 1)
    have_two, drawn = sum(option > 1 for option in options) / len(options), rng.random()
    if classes > 1:
        return drawn < chance / have_two
    return have_two > 0 and drawn < (chance - have_two) / (1 - have_two)
