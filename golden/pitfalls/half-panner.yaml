# Ten minutes in, on a phone: a panner in float, in half, and in half at a lower speed.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
time: 600
gpu: mobile
background: [0.08, 0.09, 0.12]
textures:
  colors: {file: ../assets/colors.png}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - panner: {speed: 0.11, precision: float}
    - sample: {texture: colors}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    stages:
    - panner: {speed: 0.11, precision: half}
    - sample: {texture: colors}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - panner: {speed: 0.03, precision: half}
    - sample: {texture: colors}
