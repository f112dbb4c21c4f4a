# The same, rounded (above) or flat (below).
fxref: 1
size: [480, 160]
background: '#314d79'
camera: {position: [0, 0, -1.9], rotation: [1, 1, 2]}
gpu: {interpolation: weighted}
fonts:
  main: {characters: &letters ' !*,-./:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ+0123456789ЖЗДОРВЬЕ'}
textures:
  font: {file: ../assets/font.png, wrap: clamp}
objects:
- position: [0, 0.35]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: main, varying: smooth}}, {sample: {texture: font}}]
  particles:
    font: main
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.252, 0.42], color: white}]
- position: [0, -0.35]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: main, decode: truncate}}, {sample: {texture: font}}]
  particles:
    font: main
    list: [{text: 'CRITICAL HIT -1250', size: [0.252, 0.42], color: white}]
