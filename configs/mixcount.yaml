# The statistics of the MixCount paper's dataset.
scenes: 58000
image: {width: 1024, height: 1024}
classes:
  per_scene: [2, 4]
  # The commented values are the defaults. Left unset, they are lowered if your own assets cannot meet them.
  # lookalike: 0.5      # the share of scenes with classes that differ in one attribute
  # self_similar: 0.2   # the share of scenes with objects that have repeated parts
objects:
  count: [10, 216]      # log-uniform, which makes the mean 67
# ground: {matched: 0.1}   # the share of scenes on a pattern whose marks have a target's size and colour
layout: drop
