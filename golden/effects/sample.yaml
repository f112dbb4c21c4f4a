# A second texture multiplied, added, and put into alpha.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  colors: {file: ../assets/colors.png}
  clouds: {file: ../assets/clouds.png}
  sigil: {file: ../assets/sigil.png, wrap: clamp}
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
    - sample: {texture: clouds}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: colors}
    - sample: {texture: sigil, combine: add}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: colors}
    - sample: {texture: sigil, combine: replace, channels: r, into: a}
