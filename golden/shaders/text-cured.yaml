# The same messages, with the digits flat and rounded.
fxref: 1
size: [400, 240]
camera: {position: [0, 0, -2.6], rotation: [1, 1, 2]}
gpu: {interpolation: weighted}
fonts:
  main: {characters: ' !*,-./:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ+0123456789ЖЗДОРВЬЕ'}
textures:
  font: {file: ../assets/font.png, wrap: clamp}
objects:
- {mesh: quad, position: [0, 0, 3], scale: [13, 8, 1], material: {shader: Sky.shader}}
- material: {shader: Text.shader, properties: {_MainTex: font}, keywords: [CURED]}
  particles:
    font: main
    list:
    - {text: 'CRITICAL HIT!', position: [0, 0.75, 0], size: [0.34, 0.56], color: '#ff7020'}
    - {text: '-12,480', position: [-1, 0.1, 0.3], rotation: -6, size: [0.36, 0.6], color: '#ff3050'}
    - {text: '+350 HP', position: [1.55, 0, 0.7], rotation: 5, size: [0.26, 0.43], color: '#40ff90'}
    - {text: 'THE QUICK BROWN FOX RAN', position: [0, -1, 0.1], size: [0.2, 0.33], color: '#60c0ff'}
