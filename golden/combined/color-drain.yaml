# A particle that drains the colour from what is behind it.
fxref: 1
size: [256, 256]
background: [0.02, 0.02, 0.05]
camera: {ortho_size: 1}
time: 2
textures:
  colors: {file: ../assets/colors.png}
  clouds: {file: ../assets/clouds.png}
  ring: {file: ../assets/ring.png, wrap: clamp}
objects:
- mesh: quad
  position: [0, 0, 3]
  scale: 2
  material:
    stages:
    - sample: {texture: colors}
- mesh: quad
  scale: 1.9
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - refraction: {texture: ring, power: 0.03}
    - desaturate
    - tint: {color: [0.7, 0.7, 0.7]}
    - polar: {screw: 0.3, extrusion_speed: 0.2}
    - sample: {texture: clouds, channels: r, into: a}
    - circle: {hardness: 1.6}
    - erosion: {alpha: 7, amount: 0.7}
