# On an old phone fixed stops at 2, in steps of 1/256: one tiling in float and in fixed, and a close-up in fixed.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
gpu: legacy
background: [0.08, 0.09, 0.12]
textures:
  colors: {file: ../assets/colors.png}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - tile: {tiling: 1.9, offset: 1}
    - sample: {texture: colors}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    stages:
    - tile: {tiling: 1.9, offset: 1, precision: fixed}
    - sample: {texture: colors}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - tile: {tiling: 0.05, precision: fixed}
    - tile: {tiling: 20}
    - sample: {texture: colors}
