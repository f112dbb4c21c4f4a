# One path is mown; a mower is half way along another.
fxref: 1
size: [480, 270]
background: '#d8ed76'
time: 4
camera: {position: [0, 8.42, -17.8], rotation: [40.05, 0, 0]}
textures:
  grass: {file: ../assets/grass.png, wrap: clamp}
objects:
- mesh: blade
  material:
    stages:
    - wind
    - sample: {texture: grass}
  field:
    size: [40, 40]
    density: 150
    seed: 1
    mow:
    - {from: [-9, -14], to: [-2, 6], radius: 1.5}
    - {from: [3, -14], to: [9, 10], radius: 1.5, start: 0, end: 8}
