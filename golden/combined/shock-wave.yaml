# Two polar layers, liquified, kept to a ring and eroded: a shock wave.
fxref: 1
size: [256, 256]
background: [0.02, 0.02, 0.05]
camera: {ortho_size: 1}
time: 2
textures:
  clouds: {file: ../assets/clouds.png}
  ring: {file: ../assets/ring.png, wrap: clamp}
objects:
- mesh: quad
  scale: 2
  material:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - polar: {extrusion_speed: -0.4, compression: 0.7}
    - tile: {tiling: [0.4, 2]}
    - sample: {texture: clouds}
    - polar: {screw: 0.15, rotation_speed: 0.1}
    - sample: {texture: clouds, combine: add}
    - liquify: {power: 0.55}
    - sample: {texture: ring}
    - alpha_from_red
    - gradient: {outer: [1, 0.15, 0.02], inner: [1, 0.85, 0.4], position: 0.6, hardness: 3, emissive: 1.5}
    - erosion: {alpha: 3, amount: 0.5}
