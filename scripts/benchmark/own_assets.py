"""Time the indexing of a heavy scan, and the opening of a large library in DTC's layout."""

import argparse
import json
import os
import resource
import struct
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image

from mixcount_gen import load_config
from mixcount_gen.assets.gather import open_catalog
from mixcount_gen.assets.prepare import Cache
from mixcount_gen.assets.user.scan import scan

PADDED_BYTES = 50_000_000
KINDS = ("Bowl", "TeaPot", "Vase", "Dino", "BirdHouse", "Shoe", "Figurine", "Block", "FakeFruit", "Candle")


def random_blob(seed, detail, texture_side):
    rng = np.random.default_rng(seed)
    mesh = trimesh.creation.icosphere(detail)
    waves = 1 + 0.1 * np.sin(mesh.vertices @ rng.normal(0, 2, (3, 3))).sum(axis=1, keepdims=True)
    color, normal = (
        Image.fromarray((np.array(mean) + rng.integers(0, 6, (texture_side, texture_side, 3))).astype(np.uint8))
        for mean in (rng.integers(0, 250, 3), (125, 125, 249))
    )
    material = trimesh.visual.material.PBRMaterial(baseColorTexture=color, normalTexture=normal, metallicFactor=0)
    visual = trimesh.visual.TextureVisuals(mesh.vertices[:, :2] / 2 + 0.5, material)
    return trimesh.Trimesh(mesh.vertices * waves * rng.uniform(0.02, 0.08, 3), mesh.faces, visual=visual)


def make_library(folder, assets, distinct):
    """Write small models, padded to 50 MB with zeros that take no disk space, and link them under many names."""
    paths = [folder / f"{KINDS[i % len(KINDS)]}_B0{i:08}_Plain" / "3d-asset.glb" for i in range(assets)]
    for number, path in enumerate(paths):
        path.parent.mkdir(parents=True)
        path.with_name("metadata.json").write_text(json.dumps({"license": "CC BY-SA"}))
        path.with_name("CC_BY-SA.txt").touch()
        if number < distinct:
            content = random_blob(number, 2, 16).export(file_type="glb")
            padding = struct.pack("<I4s", PADDED_BYTES - len(content) - 8, b"ZERO")  # a chunk that readers pass over
            path.write_bytes(content[:8] + struct.pack("<I", PADDED_BYTES) + content[12:] + padding)
            os.truncate(path, PADDED_BYTES)
        else:
            path.hardlink_to(paths[number % distinct])


@contextmanager
def timed(what):
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    yield
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
    wall, cpu = time.perf_counter() - wall, sum(os.times()[:4]) - cpu
    print(f"{what}: {wall:.2f} s, {cpu:.2f} CPU s; the largest worker so far took {peak:.1f} GB", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the files and the cache; what is there is used again")
    parser.add_argument("--assets", type=int, default=2000)
    parser.add_argument("--distinct", type=int, default=200)
    arguments = parser.parse_args()
    folder = arguments.folder.absolute()
    library, heavy, cache = folder / "library", folder / "heavy.glb", Cache(folder / "cache")
    if not library.exists():
        make_library(library, arguments.assets, arguments.distinct)
        random_blob(0, 7, 4096).export(heavy)

    def opened(source):
        return open_catalog(load_config({"assets.objects": source}), cache)

    with timed(f"Indexing {arguments.assets:,} assets"):
        opened(library)
    with timed(f"Indexing one of {heavy.stat().st_size / 1e6:.0f} MB, with a worker's start"):
        opened(heavy)
    for source in (library, folder / "catalog.csv", folder / "catalog.yaml"):
        if source != library:
            with timed(f"Scanning into {source.name}"):
                scan(library, source, cache, {})
        opened(source)
        with timed(f"Opening {source.name}"):
            opened(source)


if __name__ == "__main__":
    main()
