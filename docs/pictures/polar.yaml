# u becomes the distance from the centre, and v the angle.
fxref: 1
size: [576, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-216, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: {stages: [polar, sample: {texture: house}]}}
- {mesh: quad, position: [72, 10, 0], scale: 128, material: {stages: [polar: {screw: 0.5}, sample: {texture: house}]}}
- {mesh: quad, position: [216, 10, 0], scale: 128, material: {stages: [polar_fast: {texture: angle}, sample: {texture: house}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-216, -67, 0], size: [9, 16]}
    - {text: 'polar', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'screw: 0.5', position: [72, -67, 0], size: [9, 16]}
    - {text: 'polar_fast', position: [216, -67, 0], size: [9, 16]}
