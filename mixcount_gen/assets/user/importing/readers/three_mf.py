"""3MF, through the consortium's own library."""

import re
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from mixcount_gen.assets.user.importing.blender.declared import DeclaredMaterial, DeclaredMesh, Source, Texture, Wrap
from mixcount_gen.core.arrays import Array
from mixcount_gen.core.camera import transformed
from mixcount_gen.core.color import from_srgb
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import check_triangle_count, cut_short

_METRES = {"MicroMeter": 1e-6, "MilliMeter": 0.001, "CentiMeter": 0.01, "Inch": 0.0254, "Foot": 0.3048, "Meter": 1.0}
_WRAPS: dict[int, Wrap] = {0: "REPEAT", 1: "MIRROR"}
_MAX_UNPACKED_BYTES = 4_000_000_000
_COST_OF_A_MESH = 200  # in triangles, so that components of components of tiny meshes reach the limit too
_PAINT = DeclaredMaterial("paint", (1.0, 1.0, 1.0), roughness=0.35)
_UNPAINTED = 0.8
_BLACK = 0.01  # vertex colours that are all zero are taken for an unused layer
_UNREAD_FEATURES = {
    rb"multiproperties ": "not drawn: colours that are laid one over another",
    rb"beamlattice ": "not drawn: its lattice of beams",
    rb"paint_color=|mmu_segmentation=": "not drawn: the colours that were painted on it in a slicer",
    rb"modifier_part|negative_part|ParameterModifier|NegativeVolume": "its slicer's modifiers are drawn as solid parts",
}


def read(path: Path, scratch: Path) -> Source:
    import lib3mf

    notes, model = _check_archive(path), lib3mf.get_wrapper().CreateModel()
    try:
        model.QueryReader("3mf").ReadFromFile(str(path))
        placed, triangles = [], 0
        for mesh, pose in _built_meshes(model):
            placed.append((mesh, pose))
            check_triangle_count(triangles := triangles + max(mesh.GetTriangleCount(), _COST_OF_A_MESH))
        painter = _Painter(model, scratch)
        meshes = [_mesh(mesh, pose, painter) for mesh, pose in placed if mesh.GetTriangleCount()]
    except lib3mf.ELib3MFException as error:
        raise BadInput(f"it cannot be read: {error.error_message or error}. Export it again.") from error
    return Source(meshes, _METRES[model.GetUnit().name], notes=notes)


def _check_archive(path: Path) -> list[str]:
    """Return notes on what the package holds and is not read."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise BadInput(f"it unpacks to over {_MAX_UNPACKED_BYTES / 1e9:.0f} GB. Export it with less detail.")
            texts = [archive.read(name) for name in archive.namelist() if name.endswith((".model", ".config"))]
    except zipfile.BadZipFile as error:
        raise cut_short() from error
    return [note for pattern, note in _UNREAD_FEATURES.items() if any(re.search(pattern, text) for text in texts)]


def _built_meshes(model: Any) -> Iterator[tuple[Any, Array]]:
    items = model.GetBuildItems()
    while items.MoveNext():
        item = items.GetCurrent()
        yield from _meshes_in(model, item.GetObjectResource(), _matrix(item.GetObjectTransform()))


def _meshes_in(model: Any, resource: Any, pose: Array) -> Iterator[tuple[Any, Array]]:
    if resource.IsMeshObject() and "Support" not in resource.GetType().name:
        yield model.GetMeshObjectByID(resource.GetUniqueResourceID()), pose
    elif resource.IsComponentsObject():
        group = model.GetComponentsObjectByID(resource.GetUniqueResourceID())
        for component in map(group.GetComponent, range(group.GetComponentCount())):
            yield from _meshes_in(model, component.GetObjectResource(), pose @ _matrix(component.GetTransform()))


def _matrix(transform: Any) -> Array:
    return np.vstack([np.array(transform.Fields).T, [0, 0, 0, 1]])


def _table(structures: list[Any], dtype: type) -> Array:
    """Return a list of the library's C structures as an array, with a row for each."""
    return np.frombuffer(b"".join(map(bytes, structures)), dtype).reshape(len(structures), -1)


def _mesh(mesh: Any, pose: Array, painter: "_Painter") -> DeclaredMesh:
    faces = _table(mesh.GetTriangleIndices(), np.uint32)
    # A triangle names a resource, and an entry in it for each corner. One that names none has its object's.
    properties = _table(mesh.GetAllTriangleProperties(), np.uint32).copy()
    resource, entry, has_default = mesh.GetObjectLevelProperty()
    properties[properties[:, 0] == 0] = (resource, entry, entry, entry) if has_default else 0
    order = [0, 1, 2] if np.linalg.det(pose) > 0 else [2, 1, 0]
    keys = np.column_stack([properties[:, 0].repeat(3), properties[:, 1:][:, order].ravel()])
    distinct, which = np.unique(keys, axis=0, return_inverse=True)
    materials, values = zip(*(painter.paint(*key) for key in distinct.tolist()), strict=True)
    slots = list(dict.fromkeys(materials))
    per_corner = np.array(values)[which.ravel()]
    return DeclaredMesh(
        mesh.GetName() or "part",
        transformed(pose, _table(mesh.GetVertices(), np.float32)),
        faces[:, order].ravel(),
        np.full(len(faces), 3),
        slots,
        np.array([slots.index(material) for material in materials])[which.ravel()[::3]],
        uv=per_corner[:, 3:] if any(material and isinstance(material.color, Texture) for material in slots) else None,
        colors=per_corner[:, :3] if _PAINT in slots else None,
    )


class _Painter:
    """Looks up what the entries of a model's property resources look like."""

    def __init__(self, model: Any, scratch: Path) -> None:
        self._model, self._scratch = model, scratch
        self._texture_material = cache(self._textured)

    def paint(self, resource: int, entry: int) -> tuple[DeclaredMaterial | None, list[float]]:
        """Return a corner's material, and its red, green, blue, u and v."""
        model = self._model
        match model.GetPropertyTypeByID(resource).name if resource else "":
            case "BaseMaterial":
                return _PAINT, [*_linear(model.GetBaseMaterialGroupByID(resource).GetDisplayColor(entry)), 0, 0]
            case "Colors":
                return _PAINT, [*_linear(model.GetColorGroupByID(resource).GetColor(entry)), 0, 0]
            case "Composite":
                mixes = model.GetCompositeMaterialsByID(resource)
                base, shares = mixes.GetBaseMaterialGroup(), mixes.GetComposite(entry)
                colors = [_linear(base.GetDisplayColor(share.PropertyID)) for share in shares]
                weights = [share.MixingRatio + 1e-9 for share in shares]
                return _PAINT, [*np.average(colors, axis=0, weights=weights), 0, 0]
            case "TexCoord":
                point = model.GetTexture2DGroupByID(resource).GetTex2Coord(entry)
                return self._texture_material(resource), [1, 1, 1, point.U, point.V]
            case "Multi":
                layers = model.GetMultiPropertyGroupByID(resource)
                top, entries = layers.GetLayerCount() - 1, layers.GetMultiProperty(entry)
                return self.paint(layers.GetLayer(top).ResourceID, entries[top])
        return None, [_UNPAINTED] * 3 + [0, 0]

    def _textured(self, resource: int) -> DeclaredMaterial:
        texture = self._model.GetTexture2DGroupByID(resource).GetTexture2D()
        attachment = texture.GetAttachment()
        file = self._scratch / f"{texture.GetUniqueResourceID()}{Path(attachment.GetPath()).suffix}"
        attachment.WriteToFile(str(file))
        wrap = _WRAPS.get(texture.GetTileStyleUV()[0], "EXTEND")
        return DeclaredMaterial(Path(attachment.GetPath()).stem, Texture(str(file), wrap), roughness=_PAINT.roughness)


def _linear(color: Any) -> Array:
    return from_srgb(np.array([color.Red, color.Green, color.Blue]) / 255).clip(_BLACK)
