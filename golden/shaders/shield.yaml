# A two-pass dome that glows where it cuts the floor, a pillar and a rock, under Direct3D's conventions.
fxref: 1
size: [400, 240]
api: direct3d
time: 2
camera: {position: [0, 2.1, -5.6], rotation: [13, 0, 0], fov: 42, near: 1, far: 30}
light: {rotation: [35, -50, 0], color: [0.9, 0.65, 0.5]}
ambient: [0.22, 0.24, 0.38]
globals: {_GlowPosition: [0, 0.7, 0], _GlowColor: [0.2, 1, 2.4]}
textures:
  clouds: ../assets/clouds.png
materials:
  paving: {shader: Stone.shader, properties: {_MainTex: clouds, _Tiles: 0.9}}
  stone: {shader: Stone.shader, properties: {_MainTex: clouds, _Color: [0.66, 0.6, 0.55]}}
objects:
- {mesh: quad, position: [0, 1.9, 7], scale: [20, 8, 1], material: {shader: Sky.shader}}
- {mesh: quad, position: [0, 0, 1], rotation: [90, 0, 0], scale: [20, 12, 1], material: paving}
- mesh: cylinder
  material: stone
  instances:
  - {position: [-1.3, 0.7, 0.2], scale: [0.55, 2.6, 0.55]}
  - {position: [2.3, 0.7, 2.4], scale: [0.55, 2.6, 0.55]}
  - {position: [-3.6, 0.7, 3.6], scale: [0.55, 2.6, 0.55]}
- {mesh: sphere, position: [1.1, 0.05, -0.9], scale: [1, 0.8, 0.9], material: stone}
- {mesh: sphere, position: [-0.1, 0.2, 0.2], scale: 3.4, material: {shader: Shield.shader}}
