# One message at 6, 7, 8 and 9 digits a float, flat and rounded. 8 and 9 cannot be stored.
fxref: 1
size: [480, 160]
background: '#314d79'
camera: {ortho_size: 1}
fonts:
  d6: {characters: &letters ' !*,-./:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ+0123456789ЖЗДОРВЬЕ'}
  d7: {characters: *letters, digits: 7}
  d8: {characters: *letters, digits: 8}
  d9: {characters: *letters, digits: 9}
textures:
  font: {file: ../assets/font.png, wrap: clamp}
objects:
- position: [0, 0.69]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: d6}}, {sample: {texture: font}}]
  particles:
    font: d6
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.24, 0.4], color: white}]
- position: [0, 0.23]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: d7}}, {sample: {texture: font}}]
  particles:
    font: d7
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.24, 0.4], color: white}]
- position: [0, -0.23]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: d8}}, {sample: {texture: font}}]
  particles:
    font: d8
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.24, 0.4], color: white}]
- position: [0, -0.69]
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages: [{glyphs: {font: d9}}, {sample: {texture: font}}]
  particles:
    font: d9
    list: [{text: 'THE QUICK BROWN FOX RAN', size: [0.24, 0.4], color: white}]
