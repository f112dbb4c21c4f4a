# 1,000,000 blades, not culled: instancing.
fxref: 1
size: [1920, 1080]
background: '#d8ed76'
camera:
  position: [0, 8.42, -17.8]
  rotation: [40.05, 0, 0]
textures:
  grass: {file: ../golden/assets/grass.png}
objects:
- mesh: blade
  material:
    stages:
    - wind
    - sample: {texture: grass}
  field:
    size: [120, 120]
    density: 1000
    seed: 1
  culling: none
