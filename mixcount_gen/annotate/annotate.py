"""Assembling a scene's annotation."""

from collections.abc import Mapping, Sequence

from mixcount_gen.annotate.exemplars import best_exemplars, exemplar_scores
from mixcount_gen.annotate.instances import describe_instances
from mixcount_gen.annotate.queries import ask
from mixcount_gen.annotation import Annotation, CameraMatrices, Instance, TargetClass, exemplar_path
from mixcount_gen.counting import Sight
from mixcount_gen.scene import Scene


def annotate(scene: Scene, sight: Sight) -> Annotation:
    instances = describe_instances(scene, sight)
    scores = exemplar_scores(instances, scene.target_map(sight.maps.instances), sight.legibility)
    classes = [_target_class(class_id, scene, instances, scores) for class_id in scene.classes]
    camera = scene.camera
    return Annotation(
        index=scene.index,
        split=scene.split,
        width=camera.width,
        height=camera.height,
        camera=CameraMatrices(K=camera.K.tolist(), world_from_camera=camera.world_from_camera.tolist()),
        tags=list(scene.tags),
        classes=classes,
        instances=instances,
        queries=ask(scene, instances, scores),
    )


def _target_class(
    class_id: str, scene: Scene, instances: Sequence[Instance], scores: Mapping[int, float]
) -> TargetClass:
    description = scene.classes[class_id]
    counted = [instance for instance in instances if instance.is_target_of(class_id) and instance.counted]
    return TargetClass(
        id=class_id,
        category=description.category,
        attributes=dict(description.attributes),
        text=description.text,
        count=len(counted),
        placed=sum(target.asset.id == class_id for target in scene.targets),
        exemplars=best_exemplars(counted, scores),
        external_exemplar=exemplar_path(class_id),
    )
