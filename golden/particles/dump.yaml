# Particles from a file as Unity writes JSON, with trails along their velocities.
fxref: 1
size: [320, 240]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 2}
textures:
  dot: {file: ../assets/dot.png, wrap: clamp}
materials:
  glow:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - sample: {texture: dot}
  plain:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - tint
objects:
- material: glow
  particles:
    space: world
    file: ../assets/dump.json
    trails: {material: plain, width: [[0, 0.2], [1, 0]], color: {alpha: [[0, 0.8], [1, 0]]}}
