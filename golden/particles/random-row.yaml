# Each particle keeps a random row of the sheet and runs along it as it rises.
fxref: 1
size: [320, 240]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 2}
time: 4
textures:
  sheet: {file: ../assets/sheet.png, wrap: clamp}
materials:
  sheet:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: sheet}
objects:
- position: [0, -1.7]
  material: sheet
  particles:
    sheet: {tiles: [4, 3], row: random}
    emitter: {seed: 4, rate: 8, lifetime: 3, speed: 1.1, size: 0.5, shape: {type: edge, radius: 2.3}}
