# Liquify in polar coordinates: a whirlpool.
fxref: 1
size: [256, 256]
background: [0.02, 0.02, 0.05]
camera: {ortho_size: 1}
time: 2
textures:
  clouds: {file: ../assets/clouds.png}
objects:
- mesh: quad
  scale: 2
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - polar: {screw: 0.7, compression: 0.5, extrusion_speed: 0.15, rotation_speed: 0.05}
    - tile: {tiling: [0.6, 1]}
    - sample: {texture: clouds}
    - liquify: {power: 1.05}
    - gradient: {outer: [0, 0.2, 0.42], inner: [0.7, 1, 1], position: 0.8, hardness: 5}
    - circle: {hardness: 4}
