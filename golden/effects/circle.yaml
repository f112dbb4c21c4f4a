# A round mask: soft, hard, and small.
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
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: colors}
    - circle
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: colors}
    - circle: {hardness: 30}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: colors}
    - circle: {radius: 0.6, hardness: 5}
