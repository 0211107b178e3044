"""Users' own assets: finding them, their catalog files, and what is said of them. Nothing here needs Blender."""
