"""From a user's model file to a mesh of the object alone, and measurements of how it looks."""
