# A star under a blend that expects premultiplied colour.
fxref: 1
size: [288, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [-72, 10, -1], scale: 128, material: {blend: [One, OneMinusSrcAlpha], stages: [sample: {texture: star, channels: a, into: a}, tint: {color: [1, 0.3, 0.8]}]}}
- {mesh: quad, position: [72, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [72, 10, -1], scale: 128, material: {blend: [One, OneMinusSrcAlpha], stages: [sample: {texture: star, channels: a, into: a}, tint: {color: [1, 0.3, 0.8]}, premultiply]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'premultiply', position: [72, -67, 0], size: [9, 16]}
