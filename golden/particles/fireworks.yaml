# Fireworks: each rocket leaves a trail, and bursts as it dies into stars with trails of their own.
fxref: 1
size: [320, 240]
background: [0.01, 0.01, 0.05]
camera: {position: [0.6, 5.2, -12], fov: 36}
time: 3.4
textures:
  dot: {file: ../assets/dot.png, wrap: clamp}
materials:
  spark: {queue: Transparent, blend: [SrcAlpha, One], zwrite: false, cull: off, stages: [{sample: {texture: dot}}, {tint: {color: [2, 2, 2]}}]}
  tail: {queue: Transparent, blend: [SrcAlpha, One], zwrite: false, cull: off, stages: [{tile: {tiling: [0, 1], offset: [0.5, 0]}}, {sample: {texture: dot}}]}
objects:
- name: rockets
  material: spark
  particles:
    trails: {material: tail, lifetime: 0.4, width: [[0, 0.7], [1, 0.1]], color: {alpha: [[0, 1], [1, 0]]}}
    emitter: &rockets
      seed: 5
      rate: 2.2
      lifetime: [1, 1.3]
      speed: [7, 9]
      size: 0.2
      gravity: 0.4
      color: {random: {color: [[0, [1, 0.3, 0.2]], [0.3, [1, 0.8, 0.2]], [0.6, [0.2, 0.8, 1]], [1, [0.9, 0.3, 1]]]}}
      shape: {type: cone, radius: 2.5, angle: 15, rotation: [-90, 0, 0]}
- name: stars
  material: spark
  particles:
    trails:
      material: tail
      lifetime: [0.25, 0.4]
      texture_mode: by_length
      width: [[0, 0.8], [1, 0.2]]
      color: {alpha: [[0, 1], [1, 0]]}
    emitter:
      born_of: {emitter: *rockets, on: death, inherit: [color]}
      looping: false
      rate: 0
      bursts: [{count: 70}]
      lifetime: [1.2, 1.6]
      speed: [2, 2.4]
      size: 0.17
      gravity: 0.12
      color_over_life: {alpha: [[0.5, 1], [1, 0]]}
      shape: {type: sphere, radius: 0.01}
