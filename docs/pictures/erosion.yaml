# Clouds in alpha eat the picture away.
fxref: 1
size: [576, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-216, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: {stages: [sample: {texture: clouds}]}}
- {mesh: quad, position: [72, 10, 0], scale: 128, material: {blend: [SrcAlpha, OneMinusSrcAlpha], stages: [sample: {texture: house}, sample: {texture: clouds, channels: r, into: a}, erosion: {alpha: 10, amount: 3}]}}
- {mesh: quad, position: [216, 10, 0], scale: 128, material: {blend: [SrcAlpha, OneMinusSrcAlpha], stages: [sample: {texture: house}, sample: {texture: clouds, channels: r, into: a}, erosion: {alpha: 10, amount: 5}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-216, -67, 0], size: [9, 16]}
    - {text: 'its alpha', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'amount: 3', position: [72, -67, 0], size: [9, 16]}
    - {text: 'amount: 5', position: [216, -67, 0], size: [9, 16]}
