# Where the angle wraps its derivative jumps, and mipmaps draw a line: without them, with them, and screwed.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  checker: {file: ../assets/checker.png}
  mipped: {file: ../assets/checker.png, filter: trilinear, mipmaps: true}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar
    - sample: {texture: checker}
- mesh: quad
  position: [0.02, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar
    - sample: {texture: mipped}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - polar: {screw: 0.3}
    - sample: {texture: mipped}
