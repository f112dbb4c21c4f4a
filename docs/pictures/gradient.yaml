# Colouring a grey texture.
fxref: 1
size: [576, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-216, 10, 0], scale: 128, material: {stages: [sample: {texture: ring}]}}
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: {stages: [sample: {texture: ring}, gradient: {outer: [0.1, 0.3, 1], inner: [1, 0.8, 0.1], position: 0.5, hardness: 3}]}}
- {mesh: quad, position: [72, 10, 0], scale: 128, material: {stages: [sample: {texture: ring}, gradient_white: {outer: [0.1, 0.3, 1], position: 0.7, hardness: 3}]}}
- {mesh: quad, position: [216, 10, 0], scale: 128, material: {stages: [sample: {texture: ring}, ramp: {texture: fire}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-216, -67, 0], size: [9, 16]}
    - {text: 'gradient', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'gradient_white', position: [72, -67, 0], size: [9, 16]}
    - {text: 'ramp', position: [216, -67, 0], size: [9, 16]}
