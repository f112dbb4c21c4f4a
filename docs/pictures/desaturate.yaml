# Draining the colour.
fxref: 1
size: [432, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-144, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [0, 10, 0], scale: 128, material: {stages: [sample: {texture: house}, desaturate: {amount: 0.6}]}}
- {mesh: quad, position: [144, 10, 0], scale: 128, material: {stages: [sample: {texture: house}, desaturate]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-144, -67, 0], size: [9, 16]}
    - {text: 'amount: 0.6', position: [0, -67, 0], size: [9, 16]}
    - {text: 'amount: 1', position: [144, -67, 0], size: [9, 16]}
