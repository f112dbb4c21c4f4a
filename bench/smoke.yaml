# 2,025 large blended sprites: fill rate.
fxref: 1
size: [1920, 1080]
background: [0.08, 0.09, 0.12]
camera:
  position: [0, 10, 0]
  rotation: [80, 0, 0]
textures:
  noise: {file: ../golden/assets/noise.png}
objects:
- mesh:
    positions:
    - [-0.8328, 0, -0.4808]
    - [-0.4808, 0, 0.8328]
    - [0.8328, 0, 0.4808]
    - [0.4808, 0, -0.8328]
    uvs:
    - [0, 0]
    - [0, 1]
    - [1, 1]
    - [1, 0]
    triangles: [0, 1, 2, 2, 3, 0]
  position: [0, 0, 2]
  field:
    size: [18, 10]
    density: 45
    seed: 1
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: noise}
    - tint:
        color: [1, 0.8, 0.6, 0.5]
