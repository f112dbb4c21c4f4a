# A soft alpha becomes a hard edge, with no blending.
fxref: 1
size: [432, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-144, 10, 0], scale: 128, material: {blend: [SrcAlpha, OneMinusSrcAlpha], stages: [sample: {texture: house}, circle]}}
- {mesh: quad, position: [0, 10, 0], scale: 128, material: {stages: [sample: {texture: house}, circle, alpha_clip: {threshold: 0.1}]}}
- {mesh: quad, position: [144, 10, 0], scale: 128, material: {stages: [sample: {texture: house}, circle, alpha_clip: {threshold: 0.5}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before, blended', position: [-144, -67, 0], size: [9, 16]}
    - {text: 'threshold: 0.1', position: [0, -67, 0], size: [9, 16]}
    - {text: 'threshold: 0.5', position: [144, -67, 0], size: [9, 16]}
