# Trails with a panner, circling the magic circle.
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
- rotation: [-90, 0, 0]
  material:
    queue: Transparent+1
    blend: [SrcAlpha, One]
    zwrite: false
    stages:
    - sample: {texture: dot}
  particles:
    trails:
      lifetime: 0.35
      segments: 32
      texture_mode: tile
      width: [[0, 0.9], [1, 0.1]]
      color: {color: [[0, [1, 0.8, 0.4]], [1, [1, 0.2, 0.6]]], alpha: [[0, 1], [1, 0]]}
      material:
        blend: [SrcAlpha, One]
        zwrite: false
        stages:
        - tile: {tiling: [0, 1], offset: [0.5, 0]}
        - sample: {texture: dot}
        - panner: {speed: [-1.5, 0]}
        - sample: {texture: clouds}
        - tint: {color: [3, 3, 3]}
    emitter:
      seed: 2
      rate: 2.5
      prewarm: true
      lifetime: 2
      speed: 0.35
      size: 0.28
      color: [1, 0.9, 0.7]
      orbit: [0, 0, 200]
      shape: {type: cone, radius: 0.85, thickness: 0, angle: 0}
