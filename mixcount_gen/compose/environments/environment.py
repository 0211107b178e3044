"""What the composer needs of a kind of place."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module

from mixcount_gen.compose.environments.site import Outlines, Site
from mixcount_gen.compose.sampling.features import Features
from mixcount_gen.compose.sampling.plan import CameraPlan, Plan
from mixcount_gen.compose.sampling.request import SceneRequest
from mixcount_gen.config import Config
from mixcount_gen.core.arrays import Vec2
from mixcount_gen.core.camera import Camera
from mixcount_gen.core.catalog import AssetRef, AssetStore, Catalog
from mixcount_gen.core.random_streams import Rng, Streams
from mixcount_gen.core.scene import Ground, Lighting, Placement


class Environment(ABC):
    """One kind of place: its fixed geometry, where objects may be, its clutter, and how it is lit and photographed."""

    name: str

    def __init__(self, config: Config, store: AssetStore) -> None:
        self.config, self.store = config, store

    @staticmethod
    @abstractmethod
    def check_settings(config: Config) -> None:
        """Raise `BadInput` if no scene here could meet the settings, whatever the assets."""

    # Planning

    @abstractmethod
    def draw_camera(self, rng: Rng, request: SceneRequest) -> CameraPlan:
        """Return how the objects will be framed, or the fixed camera."""

    @abstractmethod
    def room_in_view(self, camera: Camera) -> Vec2:
        """Return the sides, in metres, of the area where a fixed camera sees objects lie."""

    @abstractmethod
    def furnish(self, streams: Streams, plan: Plan, features: Features, catalog: Catalog) -> Plan:
        """Return the plan with its containers, distractors and ground."""

    def with_clearer_background(self, streams: Streams, plan: Plan, catalog: Catalog) -> Plan:
        """Return a plan whose targets stand out better from what is behind them, if there is one."""
        return plan

    def with_shallower_containers(self, rng: Rng, plan: Plan, catalog: Catalog, count: int) -> Plan:
        """Return a plan with so many containers, whose walls hide less, if there is one."""
        return plan

    # Making the world

    @abstractmethod
    def build_site(self, rng: Rng, plan: Plan, targets: Sequence[Placement]) -> Site:
        """Return all that is fixed, and the area of each target. Raises `Crowded` if there is no room."""

    @abstractmethod
    def ground(self, rng: Rng, plan: Plan, site: Site) -> Ground | None:
        """Return the ground as it is rendered."""

    # Making a view

    @abstractmethod
    def frame(self, camera_plan: CameraPlan, site: Site, outlines: Outlines) -> Camera:
        """Return the camera on objects that have settled."""

    @abstractmethod
    def light(self, rng: Rng, hdri: AssetRef, lamp: str, camera: Camera) -> Lighting:
        """Return the sky's turn and strength, and a lamp of that kind unless it is "none"."""


def environment_class(name: str) -> type[Environment]:
    """Return the class of the environment with this name, importing it on first use."""
    return import_module(f"{__package__}.{name}").ENVIRONMENT


def environments_in_use(config: Config) -> list[type[Environment]]:
    """Return the classes of the environments that the settings give a weight above 0."""
    return [environment_class(name) for name, weight in config.environment.items() if weight]
