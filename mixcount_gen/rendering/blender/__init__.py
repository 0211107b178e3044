"""Everything that touches bpy. It is loaded on first use, so these modules import on any Python."""
