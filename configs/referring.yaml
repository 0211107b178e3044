# Scenes that give many referring expressions: by colour, material, size, place and orientation.
scenes: 1000
classes: {per_scene: [2, 3], lookalike: 0.7, size_lookalike: 0.2}
objects:
  count: [6, 50]
layout: {grid: 3, clusters: 2, scatter: 2, drop: 2}   # weights; expressions about rows and halves need orderly layouts
container:
  probability: 0.7
  count: [1, 2]         # for expressions such as "in the bowl", "on the plate"
  spill: 0.5            # some objects lie around the container, for "outside the tray"
camera: {elevation: [55, 90], roll: [-2, 2]}
