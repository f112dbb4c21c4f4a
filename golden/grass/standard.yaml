# The standard field: 22,500 blades in one draw.
fxref: 1
size: [480, 270]
background: '#d8ed76'
camera: {position: [0, 8.42, -17.8], rotation: [40.05, 0, 0]}
textures:
  grass: {file: ../assets/grass.png, wrap: clamp}
objects:
- mesh: blade
  material:
    stages:
    - wind
    - sample: {texture: grass}
  field: {size: [40, 40], density: 150, seed: 1}
