# A tinted pane in front of the house.
fxref: 1
size: [432, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-144, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [0, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [0, 10, -1], scale: 84, material: {queue: Transparent, stages: [refraction: {texture: ripples, channels: rg, center: 0.5, power: 0}, tint: {color: [0.8, 0.9, 1]}]}}
- {mesh: quad, position: [144, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [144, 10, -1], scale: 84, material: {queue: Transparent, stages: [refraction: {texture: ripples, channels: rg, center: 0.5, power: 0.04}, tint: {color: [0.8, 0.9, 1]}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-144, -67, 0], size: [9, 16]}
    - {text: 'power: 0', position: [0, -67, 0], size: [9, 16]}
    - {text: 'power: 0.04', position: [144, -67, 0], size: [9, 16]}
