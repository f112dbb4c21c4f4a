# Alpha from red, then clipped, then premultiplied for a One, OneMinusSrcAlpha blend.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  colors: {file: ../assets/colors.png}
  clouds: {file: ../assets/clouds.png}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    blend: [One, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: clouds}
    - alpha_from_red
    - sample: {texture: colors, combine: replace, into: rgb}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    blend: [One, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: clouds}
    - alpha_from_red
    - sample: {texture: colors, combine: replace, into: rgb}
    - alpha_clip: {threshold: 0.5}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    blend: [One, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: clouds}
    - alpha_from_red
    - sample: {texture: colors, combine: replace, into: rgb}
    - premultiply
