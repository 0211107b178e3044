"""From a scene to pixels: Blender, ray casts, camera effects and tone mapping."""
