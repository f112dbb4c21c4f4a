# A custom model with a coarse grid and weighted interpolation; polar in float, half and fixed.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
time: 100
gpu: {base: mobile, subpixel_bits: 2, fixed: fixed, interpolation: weighted}
background: [0.08, 0.09, 0.12]
textures:
  checker: {file: ../assets/checker.png}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar: {extrusion_speed: 0.5, precision: float}
    - sample: {texture: checker}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar: {extrusion_speed: 0.5, precision: half}
    - sample: {texture: checker}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar: {extrusion_speed: 0.5, precision: fixed}
    - sample: {texture: checker}
