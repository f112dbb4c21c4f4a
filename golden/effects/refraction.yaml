# A grab moved by red, by a normal map, and by a normal map and tinted.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  checker: {file: ../assets/checker.png}
  glow: {file: ../assets/glow.png}
  ripples: {file: ../assets/ripples.png}
objects:
- mesh: quad
  position: [0, 0, 3]
  scale: 9
  material:
    stages:
    - tile: {tiling: 2}
    - sample: {texture: checker}
- mesh: quad
  position: [-2.64, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    stages:
    - refraction: {texture: glow, power: 0.05}
- mesh: quad
  position: [0, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    stages:
    - refraction: {texture: ripples, channels: rg, center: 0.5, power: 0.06}
- mesh: quad
  position: [2.64, 0, 0]
  scale: 2.5
  material:
    queue: Transparent
    stages:
    - refraction: {texture: ripples, channels: rg, center: 0.5, power: 0.15}
    - tint: {color: [0.6, 0.85, 1]}
