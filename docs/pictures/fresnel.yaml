# The rim of a sphere.
fxref: 1
size: [432, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: sphere, position: [-144, 10, 0], scale: 128, material: {stages: [tint: {color: [0.1, 0.4, 0.9]}]}}
- {mesh: sphere, position: [0, 10, 0], scale: 128, material: {stages: [tint: {color: [0.1, 0.4, 0.9]}, fresnel: {hardness: 1.2}]}}
- {mesh: sphere, position: [144, 10, 0], scale: 128, material: {blend: [SrcAlpha, OneMinusSrcAlpha], stages: [tint: {color: [0.1, 0.4, 0.9]}, fresnel: {mode: fade, radius: 0.3}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-144, -67, 0], size: [9, 16]}
    - {text: 'mode: glow', position: [0, -67, 0], size: [9, 16]}
    - {text: 'mode: fade', position: [144, -67, 0], size: [9, 16]}
