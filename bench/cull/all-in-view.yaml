# A million blades, all in view: culling can only cost.
fxref: 1
size: [960, 540]
background: '#d8ed76'
camera: {position: [0, 70, -90], rotation: [40, 0, 0]}
textures:
  grass: {file: ../../golden/assets/grass.png, wrap: clamp}
objects:
- mesh: blade
  material:
    stages:
    - wind
    - sample: {texture: grass}
  field: {size: [100, 100], density: 1000, seed: 1}
