# The cheap polar form: plain, bent, and screwed in motion.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
time: 1.22
background: [0.08, 0.09, 0.12]
textures:
  colors: {file: ../assets/colors.png}
  angle: {file: ../assets/angle.png, wrap: clamp, filter: point}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar_fast: {texture: angle}
    - sample: {texture: colors}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar_fast: {texture: angle, bend: 0.8}
    - sample: {texture: colors}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar_fast: {texture: angle, screw: 0.4, rotation_speed: 0.1, extrusion_speed: -0.3}
    - sample: {texture: colors}
