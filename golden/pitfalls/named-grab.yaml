# A star is drawn between two lenses. The named grab on the left was taken before it, and erases it.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  checker: {file: ../assets/checker.png}
  glow: {file: ../assets/glow.png}
  star: {file: ../assets/star.png}
objects:
- mesh: quad
  position: [0, 0, 3]
  scale: 9
  material:
    stages:
    - tile: {tiling: 2}
    - sample: {texture: checker}
- mesh: quad
  position: [-3, 0, 2]
  scale: 1.4
  material:
    queue: Transparent
    stages:
    - refraction: {texture: glow, power: 0.03, name: shared}
- mesh: quad
  position: [-1, 0, 1]
  scale: 2.4
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: star}
    - tint: {color: [1, 0.3, 0.1]}
- mesh: quad
  position: [2, 0, 1]
  scale: 2.4
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: star}
    - tint: {color: [1, 0.3, 0.1]}
- mesh: quad
  position: [-0.4, -0.2, 0]
  scale: 1.6
  material:
    queue: Transparent
    stages:
    - refraction: {texture: glow, power: 0.03, name: shared}
    - tint: {color: [0.8, 0.9, 1]}
- mesh: quad
  position: [2.6, -0.2, 0]
  scale: 1.6
  material:
    queue: Transparent
    stages:
    - refraction: {texture: glow, power: 0.03}
    - tint: {color: [0.8, 0.9, 1]}
