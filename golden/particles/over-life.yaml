# A fountain with gravity, a Hermite size curve and a gradient; beside it, three bursts that erode by custom data.
fxref: 1
size: [320, 240]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 2}
time: 2
textures:
  clouds: {file: ../assets/clouds.png}
  dot: {file: ../assets/dot.png, wrap: clamp}
materials:
  glow:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - sample: {texture: dot}
  smoke:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - sample: {texture: dot}
    - sample: {texture: clouds, channels: r, into: a}
    - erosion: {alpha: 4, amount: custom1.x}
objects:
- position: [-1.2, -1.7]
  material: glow
  particles:
    emitter:
      rate: 160
      shape: {type: cone, radius: 0.05, angle: 14, rotation: [-90, 0, 0]}
      lifetime: [1.2, 1.5]
      speed: [6, 7.5]
      gravity: 1
      size: {min: 0.15, max: 0.3}
      size_over_life: [[0, 0.2, 0, 4], [0.4, 1, 0, 0], [1, 0.3, -1, 0]]
      color_over_life:
        color: [[0, [1, 1, 0.6]], [0.5, [1, 0.4, 0.1]], [1, [0.3, 0.2, 1]]]
        alpha: [[0.7, 1], [1, 0.2]]
- position: [1.4, 0]
  material: smoke
  particles:
    emitter:
      rate: 0
      bursts: [{time: 0.6, count: 14, cycles: 3, interval: 0.6}]
      shape: {type: circle, radius: 0.1, thickness: 0}
      lifetime: 1.8
      speed: 0.7
      size: 0.6
      rotation: [0, 360]
      rotation_over_life: [[0, 0], [1, 90]]
      color: {min: [0.5, 0.9, 1], max: [1, 0.7, 1]}
      custom1: {x: [[0, 0], [1, 1.6]]}
