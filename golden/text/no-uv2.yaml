# Without the UV2 stream (below) the floats shift by two, and the length reads 0: the quad shows no text.
fxref: 1
size: [480, 160]
background: '#314d79'
camera: {ortho_size: 1}
fonts:
  main: {characters: &letters ' !*,-./:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ+0123456789ЖЗДОРВЬЕ'}
textures:
  font: {file: ../assets/font.png, wrap: clamp}
objects:
- position: [0, 0.4]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: main}}, {sample: {texture: font}}]
  particles:
    font: main
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.252, 0.42], color: white}]
- position: [0, -0.4]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: main}}, {sample: {texture: font}}]
  particles:
    font: main
    uv2: false
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.252, 0.42], color: white}]
