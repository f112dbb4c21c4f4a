# Repeating and moving a texture.
fxref: 1
size: [432, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-144, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [0, 10, 0], scale: 128, material: {stages: [tile: {tiling: 2}, sample: {texture: house}]}}
- {mesh: quad, position: [144, 10, 0], scale: 128, material: {stages: [tile: {offset: [0.25, 0]}, sample: {texture: house}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-144, -67, 0], size: [9, 16]}
    - {text: 'tiling: 2', position: [0, -67, 0], size: [9, 16]}
    - {text: 'offset: 0.25, 0', position: [144, -67, 0], size: [9, 16]}
