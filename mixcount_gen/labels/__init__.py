"""From a scene and its label pass to its annotation."""
