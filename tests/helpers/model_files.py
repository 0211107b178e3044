"""Model files, made here as users' tools would save them."""

import json
import struct

import numpy as np
import trimesh
from manifold3d import Manifold
from PIL import Image

from mixcount_gen.assets.user.entry import Entry
from mixcount_gen.assets.user.importing.model import prepare_model
from mixcount_gen.assets.user.units import size_of
from mixcount_gen.core.mesh import Detail


def prepared(path, **said):
    """The model, its appearance, and its sides in millimetres."""
    entry = Entry(file=path, name=path.stem, **said)
    model, seen = prepare_model(entry, Detail())
    return (
        model,
        seen,
        np.ptp(model.vertices, axis=0) * size_of(entry, model.length, seen.metres_per_unit).metres * 1000,
    )


def mesh_of(solid):
    mesh = solid.to_mesh()
    return trimesh.Trimesh(mesh.vert_properties[:, :3], mesh.tri_verts)


def bolt(length, diameter=6, sides=6, segments=32):
    """In millimetres, with a hexagonal head, or with more sides a round one."""
    head = Manifold.cylinder(diameter * 2 / 3, diameter * 0.96, quality=sides)
    return mesh_of(head + Manifold.cylinder(length + diameter * 2 / 3, diameter / 2, quality=segments))


def nut(diameter=6, sides=6):
    hole = Manifold.cylinder(diameter, diameter / 2, quality=32)
    return mesh_of(Manifold.cylinder(diameter * 0.8, diameter * 0.96, quality=sides) - hole)


def bowl(radius=80, height=40):
    outer = Manifold.cylinder(height, 0.6 * radius, radius, 48)
    return mesh_of(outer - outer.translate((0, 0, 4)))


def ball(radius=0.02, detail=2):
    return trimesh.creation.icosphere(detail, radius)


def saved(mesh, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    mesh.export(path)
    return path


def painted(mesh, color, **material):
    """With a texture of one colour, or with this picture."""
    picture = Image.new("RGB", (8, 8), color) if isinstance(color, str) else color
    uv = (mesh.vertices[:, :2] - mesh.bounds[0, :2]) / mesh.extents[:2] * 0.998 + 0.001
    pbr = trimesh.visual.material.PBRMaterial(baseColorTexture=picture, **{"metallicFactor": 0, **material})
    return trimesh.Trimesh(mesh.vertices, mesh.faces, visual=trimesh.visual.TextureVisuals(uv, pbr), process=False)


def scan(folder, mesh, color, name="textured", texture="texture map.png", texture_folder="."):
    """An OBJ with an MTL and a texture."""
    for path in (folder, folder / texture_folder):
        path.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (8, 8), color).save(folder / texture_folder / texture)
    (folder / f"{name}.mtl").write_text(f"newmtl skin\r\nKd 1 1 1\r\nmap_Kd {texture}\r\n")
    lines = [f"mtllib {name}.mtl", *(f"v {x} {y} {z}" for x, y, z in mesh.vertices), "vt 0.5 0.5", "usemtl skin"]
    (folder / f"{name}.obj").write_text("\n".join([*lines, *(f"f {a}/1 {b}/1 {c}/1" for a, b, c in mesh.faces + 1)]))
    return folder / f"{name}.obj"


def edit_glb(path, change):
    """`change` is given the JSON document and the binary chunk, to change in place."""
    content = path.read_bytes()
    end = 20 + struct.unpack_from("<I", content, 12)[0]
    document, binary = json.loads(content[20:end]), bytearray(content[end:])
    change(document, memoryview(binary)[8:])
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    path.write_bytes(
        struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text) + len(binary), len(text), b"JSON") + text + binary
    )
    return path


def step_cylinder(radius, height, unit=".MILLI."):
    """A solid of two planes and a true cylinder, standing on Z."""
    lines = []

    def add(entity):
        lines.append(f"#{len(lines) + 1}={entity};")
        return f"#{len(lines)}"

    def point(x, z):
        return add(f"CARTESIAN_POINT('',({x:f},0.,{z:f}))")

    def loop(*edges):
        oriented = ",".join(add(f"ORIENTED_EDGE('',*,*,{edge},.{sense}.)") for edge, sense in edges)
        return add(f"""FACE_BOUND('',{add(f"EDGE_LOOP('',({oriented}))")},.T.)""")

    up, across = add("DIRECTION('',(0.,0.,1.))"), add("DIRECTION('',(1.,0.,0.))")
    frames = [add(f"AXIS2_PLACEMENT_3D('',{point(0, z)},{up},{across})") for z in (0, height)]
    corners = [add(f"VERTEX_POINT('',{point(radius, z)})") for z in (0, height)]
    circles = [add(f"CIRCLE('',{frame},{radius:f})") for frame in frames]
    low, high = (add(f"EDGE_CURVE('',{at},{at},{circle},.T.)") for at, circle in zip(corners, circles, strict=True))
    line = add(f"""LINE('',{point(radius, 0)},{add(f"VECTOR('',{up},1.)")})""")
    seam = add(f"EDGE_CURVE('',{corners[0]},{corners[1]},{line},.T.)")
    sides = [
        (
            loop((low, "T"), (seam, "T"), (high, "F"), (seam, "F")),
            f"CYLINDRICAL_SURFACE('',{frames[0]},{radius:f})",
            "T",
        ),
        (loop((low, "F")), f"PLANE('',{frames[0]})", "F"),
        (loop((high, "T")), f"PLANE('',{frames[1]})", "T"),
    ]
    faces = ",".join(add(f"ADVANCED_FACE('',({bound}),{add(surface)},.{sense}.)") for bound, surface, sense in sides)
    solid = add(f"""MANIFOLD_SOLID_BREP('',{add(f"CLOSED_SHELL('',({faces}))")})""")
    length = add(f"(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT({unit},.METRE.))")
    units = f"{length},{add('(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))')}"
    context = add(
        f"(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT(({units}))REPRESENTATION_CONTEXT('',''))"
    )
    shape, design = (
        add(f"ADVANCED_BREP_SHAPE_REPRESENTATION('',({solid}),{context})"),
        add("APPLICATION_CONTEXT('design')"),
    )
    product = add(f"""PRODUCT('pin','pin','',({add(f"PRODUCT_CONTEXT('',{design},'mechanical')")}))""")
    version, stage = (
        add(f"PRODUCT_DEFINITION_FORMATION('','',{product})"),
        add(f"PRODUCT_DEFINITION_CONTEXT('',{design},'design')"),
    )
    definition = add(f"PRODUCT_DEFINITION('','',{version},{stage})")
    add(f"""SHAPE_DEFINITION_REPRESENTATION({add(f"PRODUCT_DEFINITION_SHAPE('','',{definition})")},{shape})""")
    header = [
        "FILE_DESCRIPTION((''),'2;1');",
        "FILE_NAME('','',(''),(''),'','','');",
        "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));",
    ]
    return "\n".join(
        ["ISO-10303-21;", "HEADER;", *header, "ENDSEC;", "DATA;", *lines, "ENDSEC;", "END-ISO-10303-21;\n"]
    )


def turned_anyhow(mesh, seed):
    return mesh.copy().apply_transform(
        trimesh.transformations.random_rotation_matrix(np.random.default_rng(seed).random(3))
    )
