# 99,856 small additive sprites: triangle setup.
fxref: 1
size: [1920, 1080]
background: [0.08, 0.09, 0.12]
camera:
  position: [0, 10, 0]
  rotation: [80, 0, 0]
textures:
  glow: {file: ../golden/assets/glow.png}
objects:
- mesh:
    positions:
    - [-0.0784, 0, -0.0453]
    - [-0.0453, 0, 0.0784]
    - [0.0784, 0, 0.0453]
    - [0.0453, 0, -0.0784]
    uvs:
    - [0, 0]
    - [0, 1]
    - [1, 1]
    - [1, 0]
    triangles: [0, 1, 2, 2, 3, 0]
  position: [0, 0, 2]
  field:
    size: [18, 10]
    density: 316
    seed: 1
  material:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - sample: {texture: glow}
    - tint:
        color: [1, 0.6, 0.2, 0.3]
