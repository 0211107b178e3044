"""From settings and a recipe to a plan: the classes, counts and sizes of one scene."""
