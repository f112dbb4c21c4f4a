# A ground plane through trilinear filters, with aniso 1, 4 and 16 from left to right.
fxref: 1
size: [384, 200]
camera: {position: [0, 1, -8], rotation: [5.8, 0, 0], fov: 10}
background: [0.08, 0.09, 0.12]
textures:
  a: {file: ../assets/checker.png, mipmaps: true, filter: trilinear}
  b: {file: ../assets/checker.png, mipmaps: true, filter: trilinear, aniso: 4}
  c: {file: ../assets/checker.png, mipmaps: true, filter: trilinear, aniso: 16}
objects:
- mesh: quad
  position: [-0.82, 0, 13]
  rotation: [90, 0, 0]
  scale: [0.8, 32, 1]
  material:
    stages:
    - tile: {tiling: [1, 12], offset: 0}
    - sample: {texture: a}
- mesh: quad
  position: [0, 0, 13]
  rotation: [90, 0, 0]
  scale: [0.8, 32, 1]
  material:
    stages:
    - tile: {tiling: [1, 12], offset: 0}
    - sample: {texture: b}
- mesh: quad
  position: [0.82, 0, 13]
  rotation: [90, 0, 0]
  scale: [0.8, 32, 1]
  material:
    stages:
    - tile: {tiling: [1, 12], offset: 0}
    - sample: {texture: c}
