"""STEP, meshed by Open CASCADE."""

from pathlib import Path

from mixcount_gen.assets.user.importing.blender.declared import Source
from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.mesh import cut_short


def read(path: Path, scratch: Path) -> Source:
    """Mesh the part into a glTF, in metres, whose axes are still the STEP file's."""
    content = path.read_bytes()
    if b"END-ISO-10303-21" not in content[-4096:]:
        raise cut_short()
    try:
        import cascadio
    except ImportError:
        raise BadInput("STEP files need an extra. Install mixcount-gen[step], or export it as STL.") from None
    meshed = cascadio.load(content, tol_linear=0.01, tol_angular=0.2, tol_relative=True, use_parallel=False)
    if not meshed:
        raise BadInput("it holds no solid that can be read. Export it again.")
    (glb := scratch / "part.glb").write_bytes(meshed)
    return Source(glb, 1.0)
