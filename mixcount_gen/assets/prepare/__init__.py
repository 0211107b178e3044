"""From assets to cached meshes, colliders, measurements and exemplars."""

from mixcount_gen.assets.prepare.cache import Cache, default_cache_folder
from mixcount_gen.assets.prepare.store import Store

__all__ = ["Cache", "Store", "default_cache_folder"]
