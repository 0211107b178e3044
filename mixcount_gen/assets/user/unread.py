"""The files of a folder that may hold models, but are in formats that are not read."""

import re
from collections.abc import Sequence
from pathlib import Path

from mixcount_gen.assets.user.folders import identity, is_model

ADVICE = "Unpack archives, and export models as glTF, or parts as STEP or STL."
_MESHES = (
    "3ds|abc|ac|amf|ase|b3d|bgeo|ctm|drc|gts|iqm|lwo|lxo|md2|md3|md5mesh|mdl|mesh|ms3d|msh|pmx|u3d|vdb|vox|vrm|vrml"
    "|vtk|vtp|vtu|wrl|wrz|x|x3d|x3db|x3dv"
)
_PROJECTS = "c4d|hip|ma|max|mb|reality|skp|uasset|unitypackage|zpr|ztl"
_CAD = (
    r"3dm|3dxml|brep|catpart|catproduct|dwg|dxf|f3d|f3z|fcstd|iam|ifc|iges|igs|ipt|jt|par|(prt|asm)(\.\d+)?|psm|rfa|rvt"
    "|sab|sat|scad|sldasm|sldprt|stpz|x_b|x_t"
)
_POINT_CLOUDS = "e57|las|laz|pcd|pts|splat|spz|xyz"
_MODEL = re.compile(rf".+\.({_MESHES}|{_PROJECTS}|{_CAD}|{_POINT_CLOUDS})", re.IGNORECASE)
_ARCHIVE = re.compile(r"(?P<stem>.+?)(\.tar)?\.(zip|7z|rar|tar|tgz|gz|bz2|xz|zst)", re.IGNORECASE)


def unread_among(files: Sequence[Path]) -> list[Path]:
    """Return such files, apart from copies of a model that is read and archives that lie beside their contents."""
    suspects = [path for path in files if _MODEL.fullmatch(path.name) or _is_still_packed(path)]
    read = {identity(path) for path in files if is_model(path)} if suspects else set()
    return [path for path in suspects if _ARCHIVE.fullmatch(path.name) or identity(path) not in read]


def _is_still_packed(path: Path) -> bool:
    archive = _ARCHIVE.fullmatch(path.name)
    return archive is not None and not (path.parent / archive["stem"]).exists()
