"""From a user's file to a model that is straight, upright, smoothly shaded and visible."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from mixcount_gen.assets.modelling.mesh import Mesh
from mixcount_gen.assets.prepare.inside import holds_things, pool_along
from mixcount_gen.assets.prepare.measure import share_of_surface
from mixcount_gen.assets.user.appearance import Appearance
from mixcount_gen.assets.user.entry import AXES, Entry
from mixcount_gen.assets.user.finishes import finish_named, finish_suggested_by
from mixcount_gen.assets.user.importing.backdrop import KEEP_BACKDROP
from mixcount_gen.assets.user.importing.measuring import measure_appearance
from mixcount_gen.assets.user.importing.own_axes import straightening
from mixcount_gen.assets.user.importing.parts import Imported, import_model
from mixcount_gen.assets.user.references import GLTF_SUFFIXES
from mixcount_gen.assets.user.text.names import parse_name
from mixcount_gen.assets.user.units import CAD_SUFFIXES, STEP_SUFFIXES, Size, is_wide_enough_to_fill, size_of
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.catalog import slug
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import ALPHA_THRESHOLD, Detail, Model, Part

_CREASE = 28  # degrees: under a 30 degree chamfer, over the facets of a meshed cylinder
_CREASE_OF_SCANS = 50
_Z_UP_FROM_GLTF = Rotation.from_euler("x", 90, degrees=True)  # what Blender does on import
_NO_UP_AXIS = (".obj", ".ply", ".off", *CAD_SUFFIXES)
_MIN_ALPHA = 0.1
_MAX_PIECE_NAMES = 50


def prepare_model(entry: Entry, detail: Detail) -> tuple[Model, Appearance]:
    """Return an entry's model, ready to be placed in scenes, and what was measured of it."""
    suffix = entry.file.suffix.lower()
    imported = import_model(
        entry.file, detail, keep_backdrop=KEEP_BACKDROP in map(slug, entry.tags), with_materials=not entry.finish
    )
    if suffix in STEP_SUFFIXES:
        imported = _as_step_part(imported)
    finish = entry.finish or (suggested_finish(entry) if _is_bare(imported, suffix) else "")
    parts = list(_visible(imported.parts, finish))
    if not any(part.face_areas.any() for part in imported.parts):
        raise BadInput("its triangles have no area. Export it again.")
    if not parts:
        raise BadInput("it is wholly transparent. Correct its opacity, or give it a finish in a catalog.")
    model = _straightened(Model.of(_smoothed(part, suffix in CAD_SUFFIXES) for part in parts))
    size = size_of(entry, model.length, imported.metres_per_unit)
    if entry.up:
        up = entry.up
    elif suffix in GLTF_SUFFIXES:
        up = "y"
    else:
        up = _up_of(size, model) if suffix in _NO_UP_AXIS else "z"
    model = _upright(model, _Z_UP_FROM_GLTF.apply(AXES[up]) if suffix in GLTF_SUFFIXES else np.array(AXES[up]))
    appearance = measure_appearance(model)
    return model, replace(
        appearance,
        up=up,
        metres_per_unit=imported.metres_per_unit,
        finish=finish,
        notes=tuple(imported.notes),
        piece_names=tuple(imported.piece_names[:_MAX_PIECE_NAMES]) if appearance.pieces > 1 else (),
    )


def suggested_finish(entry: Entry) -> str:
    """Return the finish that an entry's attributes and name suggest."""
    name = parse_name(entry.name)
    material, color = (entry.attributes.get(key, "").lower() for key in ("material", "color"))
    return finish_suggested_by([material, *name.words], list(filter(None, [color, *name.colors])))


def _as_step_part(imported: Imported) -> Imported:
    """Return a STEP model without the effects of passing through glTF, which turns it and makes it rough metal."""
    paints = {part.material: replace(part.material, metallic=0.0, roughness=0.35) for part in imported.parts}
    parts = [replace(part, material=paints[part.material]) for part in imported.parts]
    return replace(imported, parts=[_turned(part, _Z_UP_FROM_GLTF.inv().as_matrix().round()) for part in parts])


def _is_bare(imported: Imported, suffix: str) -> bool:
    """Return whether the model has no colours of its own. A CAD program's default shade does not count."""
    if any(part.colors is not None for part in imported.parts):
        return False
    color, *others = {part.material.color for part in imported.parts}
    is_default = suffix in STEP_SUFFIXES and not others and min(color) > 0.55 * max(color) > 0.1
    return is_default or not imported.has_materials


def _visible(parts: list[Part], finish: str) -> Iterator[Part]:
    """Yield the parts that can be seen, with the finish if there is one. What is invisible must not be labelled."""
    material = finish and finish_named(finish).material
    for part in parts:
        if material:
            yield replace(part, material=material, uv=None, colors=None)
        elif part.material.alpha >= _MIN_ALPHA and part.face_areas.any():
            is_cut_away = (
                part.material.alpha_map is not None
                and share_of_surface(Model((part,), 1), "alpha") < ALPHA_THRESHOLD / 50
            )
            if not is_cut_away:
                yield part


def _smoothed(part: Part, is_cad: bool) -> Part:
    """Return the part with normals that are smooth except at sharp edges, unless it has its own."""
    if part.normals is not None:
        return part
    is_scan = not is_cad and (part.material.color_map is not None or part.colors is not None)
    vertices, renumbered = np.unique(part.vertices, axis=0, return_inverse=True)
    crease = _CREASE_OF_SCANS if is_scan else _CREASE
    welded = Mesh((vertices - vertices[0]) / np.ptp(vertices, axis=0).max(), renumbered.ravel()[part.faces])
    return replace(part, normals=welded.part(part.material, crease=crease).normals)


def _straightened(model: Model) -> Model:
    """Return the model turned to lie along its own axes. A container stays as it was saved."""
    turn = straightening(model)
    if turn is None or holds_things(model):
        return model
    straight = Model.of(_turned(part, turn) for part in model.parts)
    return replace(straight, length=straight.length * model.length)


def _up_of(size: Size, model: Model) -> str:
    """Return the up axis for a format that has none: Z, unless that lays a bowl or a tray on its side or its face."""
    if not is_wide_enough_to_fill(size, np.ptp(model.vertices, axis=0).tolist()):
        return "z"
    volumes = {name: pool_along(model, np.array(axis, float))[0] for name, axis in AXES.items()}
    best = max(volumes, key=volumes.__getitem__)
    return best if volumes[best] > 2 * volumes["z"] and holds_things(_upright(model, np.array(AXES[best]))) else "z"


def _upright(model: Model, up: Array) -> Model:
    """Return the model turned so that this axis points along +Z."""
    if up[2] > 0.5:
        return model
    turn = Rotation.from_rotvec([np.pi, 0, 0] if up[2] < -0.5 else np.cross(up, [0, 0, 1]) * np.pi / 2)
    return replace(model, parts=tuple(_turned(part, turn.as_matrix().round()) for part in model.parts))


def _turned(part: Part, rotation: Array) -> Part:
    matrix = rotation.astype(np.float32).T
    return replace(
        part, vertices=part.vertices @ matrix, normals=None if part.normals is None else part.normals @ matrix
    )
