# One material; each instance brings its own colours, erosion and twist.
fxref: 1
size: [384, 144]
camera: {ortho_size: 1.5}
background: [0.08, 0.09, 0.12]
textures:
  clouds: {file: ../assets/clouds.png}
objects:
- mesh: quad
  name: flames
  material:
    queue: Transparent
    blend: [SrcAlpha, OneMinusSrcAlpha]
    zwrite: false
    stages:
    - polar: {screw: custom2.y}
    - sample: {texture: clouds}
    - alpha_from_red
    - circle: {hardness: 3}
    - gradient: {outer: color, inner: custom1, position: 0.4, hardness: 4, emissive: 2}
    - erosion: {alpha: 4, amount: custom2.x}
    - tint: {vertex: false}
  instances:
  - {position: [-2.64, 0], scale: 2.5, color: [1, 0.2, 0], custom1: [1, 1, 0.4], custom2: [0.5, 0]}
  - {position: [0, 0], scale: 2.5, color: [0, 0.3, 1], custom1: [0.6, 1, 1], custom2: [1.2, 0.5]}
  - {position: [2.64, 0], scale: 2.5, color: [0.1, 0.7, 0], custom1: [1, 1, 0.8], custom2: [1.8, -1]}
