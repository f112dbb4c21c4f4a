# The line where the angle wraps.
fxref: 1
size: [288, 164]
time: 1
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: {stages: [polar: {rotation_speed: 0.3}, sample: {texture: house}]}}
- {mesh: quad, position: [73, 10, 0], scale: 128, material: {stages: [polar: {rotation_speed: 0.3}, sample: {texture: mipmapped}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'no mipmaps', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'mipmaps', position: [72, -67, 0], size: [9, 16]}
