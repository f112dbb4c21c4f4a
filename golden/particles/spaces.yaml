# An emitter that has moved right, in local space, in world space, and in the space of a falling lift.
fxref: 1
size: [320, 240]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 2}
time: 2
textures:
  dot: {file: ../assets/dot.png, wrap: clamp}
materials:
  glow:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - sample: {texture: dot}
objects:
- name: local
  position: [0, 1]
  material: glow
  particles:
    space: local
    emitter:
      {rate: 60, lifetime: 1.5, speed: 0.5, size: 0.2, color: [1, 0.4, 0.3], shape: {type: edge, radius: 0.05},
       path: {position: [[0, [-2.2, 0]], [2, [2, 0]]]}}
- name: world
  position: [0, -0.1]
  material: glow
  particles:
    space: world
    emitter:
      {rate: 60, lifetime: 1.5, speed: 0.5, size: 0.2, color: [0.4, 1, 0.4], shape: {type: edge, radius: 0.05},
       path: {position: [[0, [-2.2, 0]], [2, [2, 0]]]}}
- name: custom
  position: [0, -0.7]
  material: glow
  particles:
    space: custom
    space_of: lift
    emitter:
      {rate: 60, lifetime: 1.5, speed: 0.5, size: 0.2, color: [0.4, 0.6, 1], shape: {type: edge, radius: 0.05},
       path: {position: [[0, [-2.2, 0]], [2, [2, 0]]]}}
- name: lift
  particles:
    emitter: {rate: 0, path: {position: [[0, [0, 0]], [2, [0, -2.4]]]}}
