# 30 degrees clockwise, counter-clockwise, and clockwise about a pivot.
fxref: 1
size: [320, 140]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 1.2}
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
- position: [-1.7, 0]
  material: sheet
  particles: {sheet: {tiles: [4, 3], start_frame: 5}, list: [{rotation: 30}]}
- position: [0, 0]
  material: sheet
  particles: {spin: counterclockwise, sheet: {tiles: [4, 3], start_frame: 5}, list: [{rotation: 30}]}
- position: [1.3, 0]
  material: sheet
  particles: {pivot: [0.5, 0.5], sheet: {tiles: [4, 3], start_frame: 5}, list: [{rotation: 30}]}
