"""Rigid bodies that fall and come to rest. The only module that imports rapier."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from mixcount_gen.core.arrays import Array, Vec2, Vec3, quaternion, vec3
from mixcount_gen.core.camera import transformed
from mixcount_gen.core.catalog import AssetRef, AssetStore
from mixcount_gen.core.mesh import Model
from mixcount_gen.core.pool import allotted_cpus
from mixcount_gen.core.scene import Placement

with suppress(ModuleNotFoundError):  # absent where nothing renders, which `check_can_render` reports
    import rapier3d as rapier

# Lengths here are in units of a typical object, so that a bead behaves like a box.
_GRAVITY = 30.0
_STEPS_PER_SECOND = 60
_FRICTION = 0.6
_HALF_THICKNESS_OF_A_SLAB = 10.0
_MAX_OVERLAP = 0.02
_MAX_OVERLAP_WHEN_LAID = 0.05  # a rounded hull can rock a corner into the floor, and would again if it were laid anew
_CROWD_SIZE = 800  # with more objects than this, they get simpler hulls
_STEPS_BETWEEN_CHECKS = 15


class _Phase(NamedTuple):
    """A stretch of simulation with one damping. It ends early once everything is slower than `rest_speed`."""

    linear_damping: float
    angular_damping: float
    max_seconds: float = 1.0
    rest_speed: float = 0.03


# Heavier and heavier damping stops what would roll for ever.
_LIGHT, _MEDIUM, _HEAVY = _Phase(0.4, 2.5, max_seconds=1.5), _Phase(1.5, 8.0), _Phase(4.0, 25.0)
_PHASES = (_LIGHT, _MEDIUM, _MEDIUM, *[_HEAVY] * 5)
# Some shapes creep over a bare floor without end, in a pose that a picture cannot tell from rest.
_GENTLE_PHASES = (*[_HEAVY] * 4, _HEAVY._replace(rest_speed=0.1))


def convex_pieces(model: Model) -> list[Array]:
    """Return the corners of convex pieces that together approximate a concave model."""
    shape = rapier.SharedShape.convex_decomposition(model.vertices.astype(np.float32), model.faces.astype(np.uint32))
    compound = shape.as_compound()
    polyhedra = [piece.as_convex_polyhedron() for _, piece in compound.shapes()] if compound else []
    return [np.array(polyhedron.points) for polyhedron in polyhedra if polyhedron]


class Slab(NamedTuple):
    """A level surface that cannot be fallen through, however thin the objects. It is in metres."""

    half_sides: Vec2
    centre: Vec3 = (0.0, 0.0, 0.0)  # of its top


class Simulation:
    """A physics world of slabs, fixed objects, and the loose objects released so far. Arguments are in metres."""

    def __init__(
        self, slabs: Iterable[Slab], fixed: Iterable[Placement], unit: float, store: AssetStore, gently: bool = False
    ) -> None:
        """Add the slabs and the fixed objects. `unit` is a small object's width.

        Objects that are laid apart in resting poses should settle `gently`, with heavy damping from the start.
        """
        self._unit, self._store = unit, store
        self._phases, self._max_overlap = (
            (_GENTLE_PHASES, _MAX_OVERLAP_WHEN_LAID) if gently else (_PHASES, _MAX_OVERLAP)
        )
        self._shapes: dict[tuple[AssetRef, int, float], rapier.SharedShape] = {}
        self._loose: dict[int, tuple[Placement, rapier.RigidBodyHandle]] = {}
        self._gaps: dict[
            tuple[int, int], float
        ] = {}  # between bodies that touch or nearly do; id 0 is all that is fixed
        self._awake: set[int] = set()
        self._disturbed: set[int] = set()
        self._moving: set[int] = set()
        self._is_a_crowd = False
        self._world = rapier.PhysicsWorld(gravity=(0.0, 0.0, -_GRAVITY))
        self._world.set_num_threads(allotted_cpus())  # the poses do not depend on it
        parameters = self._world.integration_parameters
        parameters.dt = 1 / _STEPS_PER_SECOND
        parameters.normalized_allowed_linear_error = 0.002
        parameters.normalized_contact_recycle_distance = 0.01
        for (half_width, half_depth), (x, y, z) in slabs:  # boxes, as dice rock on a half-space
            box = rapier.Collider.cuboid(half_width / unit, half_depth / unit, _HALF_THICKNESS_OF_A_SLAB)
            box = box.translation((x / unit, y / unit, z / unit - _HALF_THICKNESS_OF_A_SLAB))
            self._world.add_collider(box.friction(_FRICTION))
        for placement in fixed:
            model = store.model(placement.asset, placement.shape)
            vertices = (transformed(placement.world_from_model, model.vertices) / unit).astype(np.float32)
            shape = rapier.SharedShape.trimesh(vertices, model.faces.astype(np.uint32))
            self._world.add_collider(rapier.Collider.new(shape).friction(_FRICTION))

    def release(self, placements: Iterable[Placement]) -> None:
        """Let objects go from where they are placed. One that is here already is first taken out of the pile."""
        placements = list(placements)
        ids = {placement.id for placement in placements}
        self._disturbed |= ids | self._neighbours_of(ids)
        self._awake |= ids
        self._is_a_crowd = len(ids | self._loose.keys()) > _CROWD_SIZE
        for placement in placements:
            if placement.id in self._loose:
                self._world.remove_body(self._loose[placement.id][1])
            x, y, z, w = placement.rotation_xyzw
            position = vec3(np.array(placement.position) / self._unit)
            pose = rapier.Isometry3(position, rapier.Rotation3.from_quaternion(w, x, y, z))
            collider = rapier.Collider.new(self._shape(placement)).friction(_FRICTION).user_data(placement.id)
            self._loose[placement.id] = (
                placement,
                self._world.add_body(rapier.RigidBody.dynamic().position(pose), [collider]),
            )

    def settle(self) -> list[Placement]:
        """Run until everything is at rest or time is up, and return where the loose objects are.

        Only what was disturbed is simulated, so repairing a large pile is cheap.
        """
        for phase in self._phases:
            if not self._disturbed:
                break
            awake = sorted(self._disturbed)
            moved, self._moving = self._run(awake, phase)
            self._record_poses()
            left_behind = self._neighbours_of(moved).difference(awake)
            self._record_contacts()
            self._disturbed = self._moving | self._neighbours_of(self._moving) | left_behind
            self._moving |= left_behind  # until it is known that they stay put
        return [placement for placement, _ in self._loose.values()]

    def unsettled(self) -> set[int]:
        """Return the ids of the objects that still move, or that are stuck inside something."""
        return {max(pair) for pair, gap in self._gaps.items() if gap < -self._max_overlap} | self._moving

    def touching(self) -> set[int]:
        """Return one id of each pair of loose objects that touch."""
        return {max(pair) for pair, gap in self._gaps.items() if gap < _MAX_OVERLAP / 2 and min(pair)}

    def _run(self, awake: list[int], phase: _Phase) -> tuple[set[int], set[int]]:
        """Simulate these objects alone. Return the ids of those that have moved, and of those that still do."""
        self._freeze_all_but(set(awake))
        bodies = [self._world.rigid_bodies[self._loose[id_][1]] for id_ in awake]
        for body in bodies:
            body.linear_damping, body.angular_damping = phase.linear_damping, phase.angular_damping
        start = now = _poses(bodies)
        for _ in range(round(phase.max_seconds * _STEPS_PER_SECOND / _STEPS_BETWEEN_CHECKS)):
            for _ in range(_STEPS_BETWEEN_CHECKS):
                self._world.step()
            before, now = now, _poses(bodies)
            is_still = (
                np.linalg.norm(now - before, axis=1) * _STEPS_PER_SECOND / _STEPS_BETWEEN_CHECKS < phase.rest_speed
            )
            if is_still.all():
                break
        has_moved = np.linalg.norm(now - start, axis=1) > _MAX_OVERLAP
        return set(compress(awake, has_moved)), set(compress(awake, ~is_still))

    def _freeze_all_but(self, awake: set[int]) -> None:
        for id_ in sorted(awake ^ self._awake):
            kind = rapier.RigidBodyType.DYNAMIC if id_ in awake else rapier.RigidBodyType.FIXED
            self._world.rigid_bodies[self._loose[id_][1]].body_type = kind
        self._awake = awake
        self._world.wake_up_all()

    def _record_contacts(self) -> None:
        """Update the gaps of the objects just simulated. The solver forgets the contacts among frozen ones."""
        self._gaps = {pair: gap for pair, gap in self._gaps.items() if self._awake.isdisjoint(pair)}
        for contacts in self._world.narrow_phase.contact_pairs():
            a, b = (self._world.colliders[handle].user_data for handle in (contacts.collider1, contacts.collider2))
            if (a in self._awake or b in self._awake) and (deepest := contacts.find_deepest_contact()):
                self._gaps[a, b] = min(deepest.dist, self._gaps.get((a, b), np.inf))

    def _neighbours_of(self, ids: set[int]) -> set[int]:
        return {id_ for pair in self._gaps if not ids.isdisjoint(pair) for id_ in pair} - {0}

    def _record_poses(self) -> None:
        for id_ in self._awake:
            placement, handle = self._loose[id_]
            body = self._world.rigid_bodies[handle]
            position, turn = vec3(np.array(body.translation.to_tuple()) * self._unit), body.rotation.quaternion
            self._loose[id_] = replace(placement, position=position, rotation_xyzw=quaternion(turn)), handle

    def _shape(self, placement: Placement) -> rapier.SharedShape:
        """Return an object's collision shape, which the copies of one model and size share."""
        key = placement.asset, placement.shape, placement.size
        if key not in self._shapes:
            body = self._store.body(placement.asset, placement.shape)
            hulls = body.crowd_hulls if self._is_a_crowd else body.hulls
            scale = placement.size / self._unit
            pieces = [rapier.SharedShape.convex_hull((hull * scale).astype(np.float32)) for hull in hulls]
            posed: list[Any] = [(rapier.Isometry3.identity(), piece) for piece in pieces]
            self._shapes[key] = pieces[0] if len(pieces) == 1 else rapier.SharedShape.compound(posed)
        return self._shapes[key]


def _poses(bodies: Iterable[rapier.RigidBody]) -> Array:
    return np.array([(*body.translation.to_tuple(), *body.rotation.quaternion) for body in bodies])
