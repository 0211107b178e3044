"""Reading users' model files and HDRIs through Blender, into plain arrays. Errors give the cause, not the file."""
