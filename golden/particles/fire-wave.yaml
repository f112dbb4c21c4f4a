# A wave of fire: bands of flame that are turned in three dimensions, spread out and burn away.
fxref: 1
size: [320, 240]
background: [0.04, 0.02, 0.02]
camera: {position: [0, 3, -5.6], rotation: [25, 0, 0], fov: 42}
time: 2.1
textures:
  dot: {file: ../assets/dot.png, wrap: clamp}
  clouds: {file: ../assets/clouds.png}
  fire: {file: ../assets/fire-ramp.png, wrap: clamp}
objects:
- name: glow
  material: {queue: Transparent, blend: [SrcAlpha, One], zwrite: false, cull: off, stages: [{sample: {texture: dot}}]}
  particles: {render: horizontal, list: [{size: 9, color: [1, 0.25, 0.05, 0.6]}]}
- name: flames
  material:
    {queue: Transparent, blend: [SrcAlpha, One], zwrite: false, cull: off,
     stages: [{tile: {tiling: [0, 0.5], offset: [0.5, 0.5]}}, {sample: {texture: dot}}, {tile: {tiling: [4, 0.6]}},
              {panner: {speed: [0, -0.7]}}, {sample: {texture: clouds}}, {tint: {color: [1.4, 1.4, 1.4]}},
              {ramp: {texture: fire}}]}
  particles:
    render: mesh
    mesh: cylinder
    align: world
    pivot: [0, 1, 0]
    emitter:
      seed: 4
      rate: 3
      lifetime: 1.4
      speed: 0
      size: [5, 0.9, 5]
      rotation: {x: [-9, 9], y: [0, 360]}
      angular_velocity: {y: 120}
      size_over_life: {x: [[0, 0.05], [1, 1]], y: [[0, 1.3], [1, 0.4]], z: [[0, 0.05], [1, 1]]}
      color_over_life: {alpha: [[0, 0], [0.1, 1], [0.7, 0.8], [1, 0]]}
      shape: {type: sphere, radius: 0}
- name: embers
  rotation: [-90, 0, 0]
  material: {queue: Transparent, blend: [SrcAlpha, One], zwrite: false, cull: off, stages: [{sample: {texture: dot}}, {tint: {color: [3, 3, 3]}}]}
  particles:
    render: streak
    speed_scale: 0.1
    emitter: {rate: 40, lifetime: 1, speed: [1, 3], size: 0.05, color: [1, 0.45, 0.1], shape: {type: cone, radius: 1.6, angle: 30}}
