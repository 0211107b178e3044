"""From a user's file to the parts of the object alone, with a note on all that it declares and that is not drawn."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath

import numpy as np

from mixcount_gen.assets.user.importing.backdrop import KEEP_BACKDROP, find_backdrop
from mixcount_gen.assets.user.importing.blender.declared import Source
from mixcount_gen.assets.user.importing.blender.loading import Piece, loaded
from mixcount_gen.assets.user.importing.blender.models import parts_of
from mixcount_gen.assets.user.importing.blender.polygons import edited, polygons_of
from mixcount_gen.assets.user.importing.blender.surfaces import SurfaceReader
from mixcount_gen.assets.user.importing.blender.textures import Pictures
from mixcount_gen.assets.user.importing.doubled_faces import GAP, find_doubled_faces
from mixcount_gen.assets.user.importing.readers import read_source
from mixcount_gen.assets.user.references import locate, missing_file
from mixcount_gen.core.errors import first_few
from mixcount_gen.core.mesh import Detail, Part


@dataclass(frozen=True)
class Imported:
    parts: list[Part]  # Z up
    metres_per_unit: float | None  # None if the file does not say
    piece_names: list[str]
    has_materials: bool
    notes: list[str]


def import_model(path: Path, detail: Detail, *, keep_backdrop: bool = False, with_materials: bool = True) -> Imported:
    """Return the parts of the object in a file, and notes on what was left out."""
    path = path.absolute()
    with read_source(path) as source, loaded(source) as whole:
        if with_materials and source.missing:
            raise missing_file(path, source.missing[0])
        pieces, notes = _object_alone(whole, keep_backdrop)
        if not with_materials:
            for piece in pieces:
                piece.mesh.materials.clear()
        pictures = Pictures(partial(locate, path), detail.texture)
        surfaces = SurfaceReader(pictures)
        parts = parts_of(pieces, surfaces, detail.triangles)
        notes += _losses(source, surfaces, pictures) if with_materials else ()
        has_materials = any(any(piece.mesh.materials) for piece in pieces)
        return Imported(parts, source.metres_per_unit, [piece.name for piece in pieces], has_materials, notes)


def _object_alone(pieces: list[Piece], keep_backdrop: bool) -> tuple[list[Piece], list[str]]:
    """Return the pieces without a backdrop and without doubled faces, and a note on the backdrop."""
    polygons, notes = polygons_of(pieces), []
    if not polygons.area_vectors.any():
        return pieces, []
    is_object = np.ones(len(polygons.sizes), bool)
    if backdrop := None if keep_backdrop else find_backdrop(polygons):
        if backdrop.is_certain:
            is_object = ~backdrop.polygons
            notes.append(f"a floor or backdrop ('{backdrop.name}') was left out; the tag '{KEEP_BACKDROP}' keeps it")
        else:
            notes.append(f"part of it ('{backdrop.name}') may be a floor or backdrop; if so, export it without that")
    repairs = find_doubled_faces(polygons, is_object)
    length = np.ptp(polygons.vertices[polygons.corners[is_object.repeat(polygons.sizes)]], axis=0).max()
    return edited(pieces, ~is_object | repairs.removed, repairs.lifted, GAP * length), notes


def _losses(source: Source, surfaces: SurfaceReader, pictures: Pictures) -> Iterator[str]:
    """Yield a note for each thing that the file declares and that is not drawn."""
    yield from source.notes
    for lost, materials in surfaces.lost.items():
        yield f"not drawn: {lost} (in {first_few([repr(name) for name in dict.fromkeys(materials)], 2)})"
    if source.textures and not pictures.count:
        names = dict.fromkeys(PureWindowsPath(name).name.encode(errors="replace").decode() for name in source.textures)
        yield f"not drawn: {first_few(list(names), 2)}, which no material that could be read shows"
