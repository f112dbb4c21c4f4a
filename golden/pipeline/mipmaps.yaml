# Mip levels of a texture that is no power of two: point, bilinear and trilinear; mirrored once on the right.
fxref: 1
size: [384, 200]
camera: {position: [0, 1.5, -4], rotation: [20, 0, 0], fov: 45}
background: [0.08, 0.09, 0.12]
textures:
  a: {file: ../assets/sheet.png, mipmaps: true, filter: point, wrap: repeat}
  b: {file: ../assets/sheet.png, mipmaps: true, filter: bilinear, wrap: mirror}
  c: {file: ../assets/sheet.png, mipmaps: true, filter: trilinear, wrap: mirror_once}
objects:
- mesh: quad
  position: [-1.55, 0, 8]
  rotation: [90, 0, 0]
  scale: [1.5, 22, 1]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    stages:
    - tile: {tiling: [1, 14], offset: 0}
    - sample: {texture: a}
- mesh: quad
  position: [0, 0, 8]
  rotation: [90, 0, 0]
  scale: [1.5, 22, 1]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    stages:
    - tile: {tiling: [1, 14], offset: 0}
    - sample: {texture: b}
- mesh: quad
  position: [1.55, 0, 8]
  rotation: [90, 0, 0]
  scale: [1.5, 22, 1]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    stages:
    - tile: {tiling: [2, 14], offset: [-1, -2]}
    - sample: {texture: c}
