# A fight's damage numbers rise, pop and fade, all in one draw.
fxref: 1
size: [400, 280]
background: '#314d79'
camera: {ortho_size: 2}
time: 1.35
fonts:
  main: {characters: &letters ' !*,-./:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ+0123456789ЖЗДОРВЬЕ'}
textures:
  font: {file: ../assets/font.png, wrap: clamp}
materials:
  text:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - glyphs: {font: main}
    - sample: {texture: font}
objects:
- material: text
  particles:
    font: main
    emitter:
      lifetime: 1.3
      speed: 1.6
      gravity: [0, -1]
      size: [0.24, 0.4]
      shape: {type: edge, radius: 0}
      size_over_life: [[0, 0.3, 0, 14], [0.12, 1.3, 0, 0], [0.3, 1, 0, 0]]
      color_over_life: {alpha: [[0.6, 1], [1, 0]]}
      messages:
      - {time: 0.25, text: '-87', position: [-1.9, 0.4], color: white, size: 1}
      - {time: 0.5, text: '-112', position: [-1.3, -0.3], color: white, size: 1}
      - {time: 0.7, text: 'miss', position: [1.9, 0.5], color: [0.7, 0.7, 0.7], size: 1}
      - {time: 0.8, text: '+250', position: [1.6, -1], color: [0.4, 1, 0.4], size: 1}
      - {time: 0.95, text: 'ЗДОРОВЬЕ', position: [1.5, -1.5], color: [0.4, 1, 0.4], size: 0.8}
      - {time: 1.0, text: '-64', position: [-1.9, -1.3], color: white, size: 1}
      - {time: 1.2, text: 'crit! -1250', position: [0, 0.1], color: [1, 0.75, 0.1], size: 1.4}
      - {time: 1.32, text: '-9', position: [-0.4, -1.1], color: [1, 0.4, 0.3], size: 1}
