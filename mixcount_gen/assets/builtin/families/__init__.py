"""One module for each built-in family, with a `build` function from a random generator and parameters."""
