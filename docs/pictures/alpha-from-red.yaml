# An opaque grey texture over the house.
fxref: 1
size: [288, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [-72, 10, -1], scale: 128, material: {blend: [SrcAlpha, OneMinusSrcAlpha], stages: [sample: {texture: sigil}]}}
- {mesh: quad, position: [72, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [72, 10, -1], scale: 128, material: {blend: [SrcAlpha, OneMinusSrcAlpha], stages: [sample: {texture: sigil}, alpha_from_red]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'alpha_from_red', position: [72, -67, 0], size: [9, 16]}
