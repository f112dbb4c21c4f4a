# 24 refractors, each with a grab of its own.
fxref: 1
size: [1920, 1080]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 2}
textures:
  checker: {file: ../golden/assets/checker.png}
  glow: {file: ../golden/assets/glow.png}
objects:
- mesh: quad
  position: [0, 0, 3]
  scale: 8
  material:
    stages:
    - sample: {texture: checker}
- mesh: quad
  position: [-2.75, -1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-1.65, -1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-0.55, -1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [0.55, -1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [1.65, -1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [2.75, -1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-2.75, -0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-1.65, -0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-0.55, -0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [0.55, -0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [1.65, -0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [2.75, -0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-2.75, 0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-1.65, 0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-0.55, 0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [0.55, 0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [1.65, 0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [2.75, 0.45, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-2.75, 1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-1.65, 1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [-0.55, 1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [0.55, 1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [1.65, 1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
- mesh: quad
  position: [2.75, 1.35, 0]
  scale: 1.6
  material:
    queue: Transparent
    zwrite: false
    stages:
    - refraction: {texture: glow, power: 0.01}
