# Classes that are easily confused, in every scene.
scenes: 1000
classes:
  per_scene: [2, 3]
  lookalike: 1          # the share of scenes whose classes differ in one attribute, such as colour
  size_lookalike: 0.25  # the share of scenes with one class in two sizes
objects:
  count: [10, 120]
  balance: {mixed: 2, balanced: 1, skewed: 1}   # weights; skewed gives one class about 3% of the objects
