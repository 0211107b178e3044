# Edit any value: your edits are kept, and the rest follows from them. `scanned` tells the two apart.
- file: parts/block.stl
  name: block
  category: block
  role: object, distractor
  size_mm: 30.0
  unit: mm
  up: z
  finish: steel
  attributes: 'color: silver, material: steel'
  short: steel block
  plural: steel blocks
  concise: box-shaped steel block
  detailed: A box-shaped steel block. It has a metallic sheen and measures 30x20x10 mm.
  scanned: r98986b c2e1476 s9490cb uae5e12 uf36c37 fc21232 a0e0693 p8753a1 s41f19e c69ce1d d87df17
- file: parts/nut.stl
  name: nut
  category: nut
  role: object, distractor
  size_mm: 15.0
  unit: mm
  up: z
  finish: steel
  attributes: 'color: silver, material: steel'
  short: steel nut
  plural: steel nuts
  concise: steel nut with a hole
  detailed: A steel nut. It has a hole through it, has a metallic sheen and measures 15x13x6.5 mm.
  scanned: r98986b c0cc595 s3852c1 uae5e12 uf36c37 fc21232 a0e0693 p54fe61 s96686c cb1fffa d4d3149
- file: parts/plate.stl
  name: plate
  category: plate
  role: object, distractor
  size_mm: 60.0
  unit: mm
  up: z
  finish: steel
  attributes: 'color: silver, material: steel'
  short: steel plate
  plural: steel plates
  concise: flat steel plate with a hole
  detailed: A flat steel plate. It has a hole through it, has a metallic sheen and measures 60x40x6 mm.
  scanned: r98986b cdc9136 sa34e3b uae5e12 uf36c37 fc21232 a0e0693 pae78ed sb374de c1091d1 d3c914c
