# Half precision 600 units from the origin, where x moves in steps of 1/2: blades collapse or swell.
fxref: 1
size: [240, 160]
background: '#d8ed76'
gpu: mobile
camera: {position: [600, 1.6, -4], rotation: [14, 0, 0], fov: 40}
textures:
  grass: {file: ../assets/grass.png, wrap: clamp}
objects:
- mesh: blade
  material:
    stages:
    - wind: {precision: half}
    - sample: {texture: grass}
  position: [600, 0, 0]
  field: {size: [8, 4], density: 30, seed: 3}
