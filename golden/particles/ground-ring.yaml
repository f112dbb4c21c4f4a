# A shock wave: rings that lie flat, a wall of light that turns, and streaks that trail behind their sparks.
fxref: 1
size: [320, 240]
background: [0.02, 0.02, 0.05]
camera: {position: [0, 3, -5], rotation: [27, 0, 0], fov: 42}
time: 0.6
textures:
  sigil: {file: ../assets/sigil.png, wrap: clamp}
  dot: {file: ../assets/dot.png, wrap: clamp}
  clouds: {file: ../assets/clouds.png}
objects:
- name: rings
  material:
    {queue: Transparent, blend: [SrcAlpha, One], zwrite: false,
     stages: [{polar: {compression: 8}}, {tile: {tiling: [1, 0], offset: [0, 0.5]}}, {sample: {texture: dot}}]}
  particles:
    render: horizontal
    emitter:
      rate: 0
      bursts: [{count: 1, cycles: 3, interval: 0.2}]
      lifetime: 1
      speed: 0
      size: 9
      size_over_life: [[0, 0.1, 2, 2], [1, 1, 0, 0]]
      color: [0.3, 0.6, 1]
      color_over_life: {alpha: [[0, 1], [1, 0]]}
      shape: {type: sphere, radius: 0}
- name: sigil
  rotation: [90, 0, 0]
  material: {queue: Transparent, blend: [SrcAlpha, One], zwrite: false, cull: off, stages: [{sample: {texture: sigil}}]}
  particles:
    align: local
    list: [{size: 3, rotation: 20, color: [0.6, 0.35, 1]}]
- name: wall
  material:
    {queue: Transparent, blend: [SrcAlpha, One], zwrite: false, cull: off,
     stages: [{tile: {tiling: [0, 0.5], offset: [0.5, 0.5]}}, {sample: {texture: dot}}, {tile: {tiling: [5, 0.2]}},
              {sample: {texture: clouds}}, {tint: {color: [1.6, 1.6, 1.6]}}]}
  particles:
    render: mesh
    mesh: cylinder
    align: world
    pivot: [0, 1, 0]
    list:
    - {size: [2.7, 0.5, 2.7], color: [0.3, 0.5, 1]}
    - {size: [1.2, 1.1, 1.2], rotation: [0, 70, 0], color: [0.7, 0.4, 1]}
- name: sparks
  rotation: [-90, 0, 0]
  material: {queue: Transparent, blend: [SrcAlpha, One], zwrite: false, cull: off, stages: [{sample: {texture: dot}}, {tint: {color: [2, 2, 2]}}]}
  particles:
    render: streak
    speed_scale: 0.15
    emitter:
      seed: 3
      rate: 90
      lifetime: 0.7
      speed: [3, 6]
      size: 0.07
      gravity: 0.5
      color: {min: [1, 0.8, 0.4], max: [0.6, 0.8, 1]}
      shape: {type: cone, radius: 0.5, angle: 50}
