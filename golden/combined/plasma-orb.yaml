# Liquify, two panners and Fresnel: a plasma orb.
fxref: 1
size: [256, 256]
background: [0.02, 0.02, 0.05]
camera: {position: [0, 0, -3.2], fov: 40}
time: 2
textures:
  clouds: {file: ../assets/clouds.png}
objects:
- mesh: sphere
  scale: 1.9
  material:
    stages:
    - tile: {tiling: [2, 1]}
    - panner: {speed: [0.1, 0.03]}
    - sample: {texture: clouds}
    - panner: {speed: [-0.06, 0.11]}
    - sample: {texture: clouds, combine: add}
    - liquify: {power: 0.52}
    - gradient: {outer: [0.22, 0, 0.35], inner: [1, 0.6, 1], position: 0.86, hardness: 8}
    - fresnel: {radius: 0.1, hardness: 2}
    - tint: {color: [1, 0.65, 1.2]}
