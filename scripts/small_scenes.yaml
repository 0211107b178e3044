# Scenes that take a fraction of a second, for the scripts that test long runs.
image: {width: 64, height: 64}
objects: {count: [2, 6]}
classes: {include: [red-die, blue-die, lemon, steel-hex-nut]}
container: {include: plate}
ground: {include: linen}
distractors: {count: 0}
visibility: {min_legibility: 0}   # a nut is four pixels across
render: {quality: draft, device: cpu}
