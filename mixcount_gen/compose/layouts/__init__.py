"""A layout is a function that says where to release each object on a floor."""

from mixcount_gen.compose.layouts.grid import grid
from mixcount_gen.compose.layouts.layout import Arrange, Crowded, Layout
from mixcount_gen.compose.layouts.poured import clusters, drop, drop_in_gaps, drop_nearby, heap
from mixcount_gen.compose.layouts.scatter import scatter

LAYOUTS = {
    layout.name: layout
    for layout in (
        Layout("drop", drop, coverage=(0.42, 0.85), repair=drop_in_gaps),
        Layout("heap", heap, coverage=(1.2, 1.8), repair=drop_in_gaps, piles_up=True),
        Layout("clusters", clusters, coverage=(0.2, 0.28), repair=drop_nearby, needs_level_floor=True),
        Layout("scatter", scatter, coverage=(0.22, 0.36), repair=scatter, needs_level_floor=True, keeps_apart=True),
        Layout("grid", grid, coverage=(0.35, 0.6), needs_level_floor=True, keeps_apart=True, is_square_on=True),
    )
}

__all__ = ["LAYOUTS", "Arrange", "Crowded", "Layout"]
