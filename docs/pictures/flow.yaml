# A texture moves the uv of another.
fxref: 1
size: [576, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-216, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: {stages: [sample: {texture: ripples}]}}
- {mesh: quad, position: [72, 10, 0], scale: 128, material: {stages: [flow: {texture: ripples, channels: rg, center: 0.5, power: 0.05}, sample: {texture: house}]}}
- {mesh: quad, position: [216, 10, 0], scale: 128, material: {stages: [flow: {texture: ripples, channels: rg, center: 0.5, power: 0.15}, sample: {texture: house}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-216, -67, 0], size: [9, 16]}
    - {text: 'flow texture', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'power: 0.05', position: [72, -67, 0], size: [9, 16]}
    - {text: 'power: 0.15', position: [216, -67, 0], size: [9, 16]}
