# Hundreds of objects, left where they fall. Those that are mostly hidden are labelled but not counted.
scenes: 1000
classes: {per_scene: [1, 3]}
objects:
  count: [200, 1000]
layout: {drop: 2, heap: 1}
visibility: {policy: natural}
camera:
  elevation: [55, 90]
  close_up: 0.3         # the share of pictures that show only part of the pile
