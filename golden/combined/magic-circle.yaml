# Polar noise times a pattern mask: a magic circle.
fxref: 1
size: [256, 256]
background: [0.02, 0.02, 0.05]
camera: {position: [0, 2.3, -2], rotation: [50, 0, 0], fov: 42}
time: 2
textures:
  clouds: {file: ../assets/clouds.png}
  sigil: {file: ../assets/sigil.png, wrap: clamp}
  dot: {file: ../assets/dot.png, wrap: clamp}
objects:
- mesh: quad
  rotation: [90, 0, 0]
  scale: 2.6
  material:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - sample: {texture: dot}
    - tint: {color: [0.3, 0.1, 1, 0.9]}
- mesh: quad
  rotation: [90, 10, 0]
  scale: 2
  material:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - polar: {rotation_speed: 0.08, extrusion_speed: -0.2}
    - sample: {texture: clouds}
    - sample: {texture: sigil}
    - gradient: {outer: [0.15, 0.3, 1], inner: [0.7, 1, 1], position: 0.35, hardness: 4, emissive: 2.6}
