# What ground_rect loses, in red: the field is drawn whole, then again as it culls it.
fxref: 1
size: [480, 270]
background: '#d8ed76'
camera: {position: [0, 8.42, -17.8], rotation: [40.05, 0, 0]}
textures:
  grass: {file: ../assets/grass.png, wrap: clamp}
objects:
- mesh: blade
  material:
    stages: [wind, {tint: {color: [1, 0, 0]}}]
  field: {size: [40, 40], density: 150, seed: 1}
- mesh: blade
  material:
    stages:
    - wind
    - sample: {texture: grass}
  field: {size: [40, 40], density: 150, seed: 1}
  culling: ground_rect
