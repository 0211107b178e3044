# The statistics of the MixCount paper's dataset.
scenes: 58000
image: {width: 1024, height: 1024}
classes:
  per_scene: [2, 4]
  # These are the defaults, which give way if your own assets cannot meet them:
  # lookalike: 0.5      # the share of scenes with classes that differ in one attribute
  # self_similar: 0.2   # ... with objects that have repeated parts
objects:
  count: [10, 216]      # log-uniform, which makes the mean 67
# ground: {matched: 0.1}   # ... with a repetitive ground in a target's size and colour
layout: drop
