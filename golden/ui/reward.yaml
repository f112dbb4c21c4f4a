# A reward screen: rays and confetti masked to a panel, a coin with a shine, and a button.
fxref: 1
size: [480, 360]
background: [0.04, 0.03, 0.1]
time: 0.9
fonts:
  main: {characters: &letters ' !*,-./:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ+0123456789ЖЗДОРВЬЕ'}
textures:
  coin: {file: ../assets/coin.png, wrap: clamp}
  dot: {file: ../assets/dot.png, wrap: clamp}
  font: {file: ../assets/font.png, wrap: clamp}
  panel: {file: ../assets/panel.png, wrap: clamp}
  rays: {file: ../assets/rays.png, wrap: clamp}
  sparkle: {file: ../assets/sparkle.png, wrap: clamp}
materials:
  add: {blend: [SrcAlpha, One]}
canvas:
  reference_size: [480, 360]
  children:
  - {mesh: rect, texture: dot, size: 800, color: [0.25, 0.15, 0.55]}
  - {mesh: rect, texture: panel, size: [332, 312], color: [1, 0.75, 0.25]}
  - mesh: rect
    texture: panel
    size: [320, 300]
    color: [0.2, 0.1, 0.42]
    mask: {}
    children:
    - {mesh: rect, texture: rays, material: add, position: [0, 10], size: 520, rotation: 12, color: [1, 0.6, 0.2, 0.7]}
    - {mesh: rect, texture: dot, material: add, position: [0, 10], size: 230, color: [1, 0.8, 0.4, 0.8]}
    - position: [0, 10]
      particles:
        emitter:
          {rate: 0, bursts: [{count: 90}], lifetime: 3, speed: [60, 240], size: [9, 5], gravity: [0, -90],
           rotation: [0, 360], angular_velocity: [-300, 300], color: {min: [1, 0.3, 0.5], max: [0.3, 1, 1]},
           shape: {type: circle, radius: 10}}
    - mesh: rect
      texture: coin
      position: [0, 10]
      size: 120
      mask: {}
      children:
      - {mesh: rect, texture: dot, material: add, position: [-14, 10], size: [40, 300], rotation: -30, color: [1, 1, 1, 0.6]}
    - texture: sparkle
      material: add
      position: [0, 10]
      particles:
        emitter:
          {rate: 16, prewarm: true, lifetime: 0.8, speed: 10, size: {min: 25, max: 55},
           size_over_life: [[0, 0], [0.3, 1], [1, 0]], shape: {type: circle, radius: 85, thickness: 0.5}}
    - texture: font
      position: [0, 112]
      color: [1, 0.92, 0.5]
      material: {stages: [{glyphs: {font: main}}, sample]}
      particles: {font: main, list: [{text: 'VICTORY!', size: [27.28, 44]}]}
    - texture: font
      position: [0, -68]
      color: white
      material: {stages: [{glyphs: {font: main}}, sample]}
      particles: {font: main, list: [{text: '+2,500', size: [17.36, 28]}]}
    - {mesh: rect, texture: panel, position: [0, -112], size: [150, 40], color: [0.2, 0.75, 0.3]}
    - texture: font
      position: [0, -112]
      color: white
      material: {stages: [{glyphs: {font: main}}, sample]}
      particles: {font: main, list: [{text: 'CLAIM', size: [16.12, 26]}]}
