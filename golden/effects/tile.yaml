# Tiling and offset.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  colors: {file: ../assets/colors.png}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - sample: {texture: colors}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    stages:
    - tile: {tiling: [2, 3]}
    - sample: {texture: colors}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - tile: {tiling: [-0.5, 0.5], offset: [0.8, 0.3]}
    - sample: {texture: colors}
