# Parts on a belt under a fixed overhead camera, at true scale. Change the numbers to those of your rig.
scenes: 1000
image: {width: 1280, height: 720, monochrome: false}
camera:
  height: 0.5           # metres above the belt; this fixes the camera, so it does not move to frame the objects
  focal_px: 1600        # so the picture spans 0.4 x 0.225 m
classes:
  include: [hardware]   # or set assets.objects to a folder of your parts
  per_scene: [1, 3]
objects:
  count: [0, 40]
  distribution: uniform
  empty: 0.05           # the share of frames with nothing on the belt
  sizes: real
  region: [-1, -0.1, 1, 0.1]   # x0, y0, x1, y1 in metres: the belt
  across_border: true   # parts run in and out of the picture
layout: {scatter: 2, drop: 1}
container: {probability: 0}
ground:
  include: [conveyor]   # or a photograph of yours: {photo: belt.jpg, width: 0.4}
  matched: 0
lighting:
  lamps: {tube: 1, softbox: 1}
visibility: {policy: natural}
