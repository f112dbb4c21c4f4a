# A two-channel flow map at three powers.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  checker: {file: ../assets/checker.png}
  ripples: {file: ../assets/ripples.png}
objects:
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - flow: {texture: ripples, channels: rg, center: 0.5, power: 0.03}
    - sample: {texture: checker}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    stages:
    - flow: {texture: ripples, channels: rg, center: 0.5, power: 0.1}
    - sample: {texture: checker}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    stages:
    - flow: {texture: ripples, channels: rg, center: 0.5, power: 0.3}
    - sample: {texture: checker}
