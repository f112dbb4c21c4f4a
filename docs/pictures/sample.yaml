# A second texture over the first.
fxref: 1
size: [576, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-216, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: {stages: [sample: {texture: sigil}]}}
- {mesh: quad, position: [72, 10, 0], scale: 128, material: {stages: [sample: {texture: house}, sample: {texture: sigil}]}}
- {mesh: quad, position: [216, 10, 0], scale: 128, material: {stages: [sample: {texture: house}, sample: {texture: sigil, combine: add}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-216, -67, 0], size: [9, 16]}
    - {text: 'second texture', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'multiply', position: [72, -67, 0], size: [9, 16]}
    - {text: 'add', position: [216, -67, 0], size: [9, 16]}
