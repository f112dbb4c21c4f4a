# Panner and Fresnel on a sphere: an energy shield.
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
  rotation: [15, 0, 20]
  material:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - tile: {tiling: [3, 2]}
    - panner: {speed: [0.05, 0.2]}
    - sample: {texture: clouds}
    - gradient: {outer: [0, 0.08, 0.3], inner: [0, 0.55, 0.8], position: 0.5, hardness: 4}
    - fresnel: {radius: 0.05, hardness: 1.5}
    - tint: {color: [0.35, 0.8, 1.3]}
