"""From settings, a catalog and a recipe to a settled world, and a view of it in which the counting rule holds."""
