"""The registry of layouts. A layout is a function that says where to release each object on a floor."""

from mixcount_gen.compose.layouts.grid import grid
from mixcount_gen.compose.layouts.layout import Arrange, Crowded, Layout
from mixcount_gen.compose.layouts.poured import clusters, drop, drop_in_gaps, drop_nearby, heap
from mixcount_gen.compose.layouts.scatter import scatter

# A relaxed plan falls back on these: the layout that needs the least room, and the one in which nothing touches.
TIGHTEST = Layout("drop", drop, weight=6, coverage=(0.42, 0.85), repair=drop_in_gaps, denser_when_natural=1.5)
CLEAREST = Layout(
    "scatter", scatter, weight=2, coverage=(0.22, 0.36), repair=scatter, needs_level_floor=True, keeps_apart=True
)
LAYOUTS = {
    layout.name: layout
    for layout in (
        TIGHTEST,
        CLEAREST,
        Layout(
            "grid",
            grid,
            weight=1,
            coverage=(0.35, 0.6),
            needs_level_floor=True,
            keeps_apart=True,
            is_axis_aligned=True,
            max_size_ratio=1.3,  # every cell is as large as the largest object
        ),
        Layout("clusters", clusters, weight=1, coverage=(0.2, 0.28), repair=drop_nearby, needs_level_floor=True),
        Layout("heap", heap, coverage=(1.2, 1.8), repair=drop_in_gaps, piles_up=True),
    )
}

__all__ = ["CLEAREST", "LAYOUTS", "TIGHTEST", "Arrange", "Crowded", "Layout"]
