# The top sways and the bottom stays.
fxref: 1
size: [432, 164]
time: 1
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-144, 10, 0], scale: 90, material: house}
- {mesh: quad, position: [0, 10, 0], scale: 90, material: {stages: [wind: {strength: 8, shift: 0, speed: 0.5}, sample: {texture: house}]}}
- {mesh: quad, position: [144, 10, 0], scale: 90, material: {stages: [wind: {strength: 22, shift: 0, speed: 0.5}, sample: {texture: house}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-144, -67, 0], size: [9, 16]}
    - {text: 'strength: 8', position: [0, -67, 0], size: [9, 16]}
    - {text: 'strength: 22', position: [144, -67, 0], size: [9, 16]}
