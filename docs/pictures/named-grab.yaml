# A pane, a star and a second pane, in that order.
fxref: 1
size: [288, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-72, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [-110, 10, -1], scale: [40, 110, 1], material: {queue: 3000, stages: [refraction: {texture: ripples, channels: rg, center: 0.5, power: 0.02}, tint: {color: [0.8, 0.9, 1]}]}}
- {mesh: quad, position: [-72, 10, -2], scale: 90, material: {queue: 3001, blend: [SrcAlpha, OneMinusSrcAlpha], stages: [sample: {texture: star}, tint: {color: [1, 0.3, 0.8]}]}}
- {mesh: quad, position: [-42, 10, -3], scale: [56, 110, 1], material: {queue: 3002, stages: [refraction: {texture: ripples, channels: rg, center: 0.5, power: 0.02}, tint: {color: [0.8, 0.9, 1]}]}}
- {mesh: quad, position: [72, 10, 0], scale: 128, material: house}
- {mesh: quad, position: [34, 10, -1], scale: [40, 110, 1], material: {queue: 3000, stages: [refraction: {texture: ripples, channels: rg, center: 0.5, power: 0.02, name: shared}, tint: {color: [0.8, 0.9, 1]}]}}
- {mesh: quad, position: [72, 10, -2], scale: 90, material: {queue: 3001, blend: [SrcAlpha, OneMinusSrcAlpha], stages: [sample: {texture: star}, tint: {color: [1, 0.3, 0.8]}]}}
- {mesh: quad, position: [102, 10, -3], scale: [56, 110, 1], material: {queue: 3002, stages: [refraction: {texture: ripples, channels: rg, center: 0.5, power: 0.02, name: shared}, tint: {color: [0.8, 0.9, 1]}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'no name', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'one name', position: [72, -67, 0], size: [9, 16]}
