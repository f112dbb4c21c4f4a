# Cone, sphere shell, circle arc, box and edge.
fxref: 1
size: [640, 160]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 1}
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
- name: cone
  position: [-3.10, -0.6]
  material: glow
  particles:
    emitter:
      {rate: 500, lifetime: 1, speed: 1.2, size: 0.08, color: [0.4, 0.7, 1],
       shape: {type: cone, radius: 0.1, angle: 20, rotation: [-90, 0, 0]}}
- name: sphere
  position: [-1.55, 0]
  material: glow
  particles:
    emitter:
      {rate: 500, lifetime: 1, speed: 0, size: 0.08, color: [0.4, 0.7, 1],
       shape: {type: sphere, radius: 0.55, thickness: 0}}
- name: circle
  position: [0.00, 0]
  material: glow
  particles:
    emitter:
      {rate: 500, lifetime: 1, speed: 0.1, size: 0.08, color: [0.4, 0.7, 1],
       shape: {type: circle, radius: 0.5, thickness: 0.1, arc: 270}}
- name: box
  position: [1.55, 0]
  material: glow
  particles:
    emitter:
      {rate: 500, lifetime: 1, speed: 0, size: 0.08, color: [0.4, 0.7, 1],
       shape: {type: box, scale: [1.1, 0.6, 1], rotation: [0, 0, 20]}}
- name: edge
  position: [3.10, -0.4]
  material: glow
  particles:
    emitter:
      {rate: 500, lifetime: 1, speed: 0.8, size: 0.08, color: [0.4, 0.7, 1],
       shape: {type: edge, radius: 0.5}}
