# 2,025 large sprites with five effects and trilinear sampling: shading.
fxref: 1
size: [1920, 1080]
background: [0.08, 0.09, 0.12]
camera:
  position: [0, 10, 0]
  rotation: [80, 0, 0]
textures:
  noise: {file: ../golden/assets/noise.png, filter: trilinear, mipmaps: true}
  glow: {file: ../golden/assets/glow.png}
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
    - polar: {screw: 0.3, compression: 0.7}
    - sample: {texture: noise}
    - liquify: {power: 1.2}
    - sample: {texture: glow}
    - gradient:
        outer: [1, 0.2, 0.05]
        inner: [1, 0.9, 0.3]
        position: 0.3
        hardness: 3
    - erosion: {amount: 0.2}
