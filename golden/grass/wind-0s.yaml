# A strong wind after 0 of the 4 seconds of its cycle.
fxref: 1
size: [240, 160]
background: '#d8ed76'
time: 0
camera: {position: [0, 1.1, -3], rotation: [14, 0, 0], fov: 40}
textures:
  grass: {file: ../assets/grass.png, wrap: clamp}
objects:
- mesh: blade
  material:
    stages:
    - wind: {strength: 0.35, shift: 0.6}
    - sample: {texture: grass}
  field: {size: [3, 1.5], density: 10, seed: 3}
