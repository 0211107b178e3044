"""Assembling a scene's annotation."""

from collections.abc import Mapping, Sequence

from mixcount_gen.core.counting import LabelPass
from mixcount_gen.core.scene import Scene
from mixcount_gen.labels.exemplars import best_exemplars, exemplar_scores
from mixcount_gen.labels.instances import describe_instances
from mixcount_gen.labels.queries import ask
from mixcount_gen.labels.schema import Annotation, CameraMatrices, Instance, TargetClass, exemplar_path


def annotate(scene: Scene, label_pass: LabelPass) -> Annotation:
    """Return a scene's instances, classes and queries, computed from its label pass."""
    instances = describe_instances(scene, label_pass)
    scores = exemplar_scores(instances, scene.world.target_map(label_pass.maps.instances), label_pass.legibility)
    classes = [_target_class(class_id, scene, instances, scores) for class_id in scene.world.classes]
    camera = scene.view.camera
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
    description = scene.world.classes[class_id]
    counted = [instance for instance in instances if instance.is_target_of(class_id) and instance.counted]
    return TargetClass(
        id=class_id,
        category=description.category,
        attributes=dict(description.attributes),
        text=description.text,
        count=len(counted),
        placed=sum(target.asset.id == class_id for target in scene.world.targets),
        exemplars=best_exemplars(counted, scores),
        external_exemplar=exemplar_path(class_id),
    )
