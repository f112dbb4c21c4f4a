# A million blades, about 1% of them in view.
fxref: 1
size: [960, 540]
background: '#d8ed76'
camera: {position: [0, 8.42, -17.8], rotation: [40.05, 0, 0]}
textures:
  grass: {file: ../../golden/assets/grass.png, wrap: clamp}
objects:
- mesh: blade
  material:
    stages:
    - wind
    - sample: {texture: grass}
  field: {size: [470, 470], density: 1000, seed: 1}
