# A portal: another world in screen coordinates, inside a burning rim.
fxref: 1
size: [256, 256]
background: [0.02, 0.02, 0.05]
camera: {position: [0, 0, -3.2], fov: 40}
time: 2
textures:
  clouds: {file: ../assets/clouds.png}
  ripples: {file: ../assets/ripples.png}
  fire-ramp: {file: ../assets/fire-ramp.png, wrap: clamp}
  ring: {file: ../assets/ring.png, wrap: clamp}
  floor: {file: ../assets/checker.png, filter: trilinear, mipmaps: true}
objects:
- mesh: quad
  position: [0, -1, 3]
  rotation: [90, 0, 0]
  scale: 12
  material:
    blend: [SrcAlpha, OneMinusSrcAlpha]
    stages:
    - tile: {tiling: 3}
    - sample: {texture: floor}
    - desaturate
    - tint: {color: [0.25, 0.25, 0.35]}
    - circle: {hardness: 1.2}
- mesh: quad
  rotation: [0, 35, 0]
  scale: [1.15, 1.6, 1]
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - screen_uv
    - flow: {texture: ripples, channels: rg, center: 0.5, power: 0.05}
    - sample: {texture: clouds}
    - gradient: {outer: [0, 0.5, 0.45], inner: [0.9, 1, 0.7], position: 0.45, hardness: 3, emissive: 1.4}
    - circle: {hardness: 10}
- mesh: quad
  rotation: [0, 35, 0]
  scale: [1.6, 2.2, 1]
  material:
    queue: Transparent
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - polar: {screw: 0.4, rotation_speed: 0.2}
    - tile: {tiling: [1, 2]}
    - sample: {texture: clouds}
    - sample: {texture: ring}
    - tint: {color: [1.4, 1, 1]}
    - ramp: {texture: fire-ramp}
