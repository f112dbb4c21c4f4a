# Grey noise through a colour ramp: before, after, and after liquify.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  clouds: {file: ../assets/clouds.png}
  fire-ramp: {file: ../assets/fire-ramp.png, wrap: clamp}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - sample: {texture: clouds}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    stages:
    - sample: {texture: clouds}
    - ramp: {texture: fire-ramp}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - sample: {texture: clouds}
    - liquify
    - ramp: {texture: fire-ramp}
