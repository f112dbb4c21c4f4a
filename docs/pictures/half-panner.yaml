# After a minute, a half holds u only in sixteenths.
fxref: 1
size: [432, 164]
time: 64.25
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
gpu: mobile
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-144, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [0, 10, 0], scale: 128, material: {stages: [panner: {speed: [1, 0]}, sample: {texture: house}]}}
- {mesh: quad, position: [144, 10, 0], scale: 128, material: {stages: [panner: {speed: [1, 0], precision: half}, sample: {texture: house}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-144, -67, 0], size: [9, 16]}
    - {text: 'float', position: [0, -67, 0], size: [9, 16]}
    - {text: 'half', position: [144, -67, 0], size: [9, 16]}
