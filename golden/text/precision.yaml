# Glyph coordinates in float, half and fixed. Fixed moves in 256ths and stops at 2, which is glyph 20.
fxref: 1
size: [480, 160]
background: '#314d79'
camera: {ortho_size: 1}
gpu: legacy
fonts:
  main: {characters: &letters ' !*,-./:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ+0123456789ЖЗДОРВЬЕ'}
textures:
  font: {file: ../assets/font.png, wrap: clamp}
objects:
- position: [0, 0.6]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: main, precision: float}}, {sample: {texture: font}}]
  particles:
    font: main
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.252, 0.42], color: white}]
- position: [0, 0]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: main, precision: half}}, {sample: {texture: font}}]
  particles:
    font: main
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.252, 0.42], color: white}]
- position: [0, -0.6]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: main, precision: fixed}}, {sample: {texture: font}}]
  particles:
    font: main
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.252, 0.42], color: white}]
