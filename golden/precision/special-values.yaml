# What has no answer still has defined pixels: the centre of a polar quad, a zero normal, and a negative power.
fxref: 1
size: [195, 65]
camera: {ortho_size: 32.5}
background: [0.08, 0.09, 0.12]
textures:
  colors: {file: ../assets/colors.png}
objects:
- mesh: quad
  position: [-65, 0]
  scale: 64
  material:
    stages:
    - polar: {compression: 0}
    - sample: {texture: colors}
- mesh: {positions: [[-1, -1], [0, 1], [1, -1]], normals: [[0, 0, 0], [0, 0, -1], [0, 0, -1]], triangles: [0, 1, 2]}
  scale: 30
  material:
    stages:
    - tint: {color: [0.1, 0.2, 0.6]}
    - fresnel
- mesh: quad
  position: [65, 0]
  scale: 64
  material:
    stages:
    - polar: {compression: -1.5}
    - sample: {texture: colors}
