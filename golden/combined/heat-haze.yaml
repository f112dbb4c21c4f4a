# Heat haze: a panning normal map bends the wall above a fire.
fxref: 1
size: [256, 256]
background: [0.02, 0.02, 0.05]
camera: {ortho_size: 1}
time: 2
textures:
  checker: {file: ../assets/checker.png}
  clouds: {file: ../assets/clouds.png}
  ripples: {file: ../assets/ripples.png}
  fire-ramp: {file: ../assets/fire-ramp.png, wrap: clamp}
  dot: {file: ../assets/dot.png, wrap: clamp}
objects:
- mesh: quad
  position: [0, 0, 3]
  scale: 2
  material:
    stages:
    - sample: {texture: checker}
    - tint: {color: [0.5, 0.42, 0.4]}
- mesh: quad
  position: [0, 0.15, 2]
  scale: [1.5, 2, 1]
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - tile: {tiling: [1, 1.5]}
    - panner: {speed: [0, -0.4]}
    - refraction: {texture: ripples, channels: rg, center: 0.5, power: 0.07}
    - circle: {hardness: 4}
- mesh: quad
  position: [0, -0.8, 1]
  scale: [1.5, 2, 1]
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - tile: {tiling: [1.5, 0.8]}
    - panner: {speed: [0, -0.6]}
    - sample: {texture: clouds}
    - sample: {texture: dot, channels: a, into: r}
    - tint: {color: [3.2, 1, 1]}
    - alpha_from_red
    - ramp: {texture: fire-ramp}
    - erosion: {alpha: 5, amount: 0.9}
