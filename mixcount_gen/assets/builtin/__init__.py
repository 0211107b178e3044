"""The built-in library of procedural objects, containers, distractors and grounds."""
