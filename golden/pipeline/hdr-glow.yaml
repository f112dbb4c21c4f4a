# Lamps many times brighter than white, behind a band of smoked glass. In a float target their cores keep their colour
# and shape through the glass; with `--target rgba8` they turn to flat grey.
fxref: 1
size: [320, 240]
target: rgba16f
color_space: linear
background: [0.03, 0.03, 0.08]
camera: {ortho_size: 3}
textures:
  glow: {file: ../assets/glow.png}
  sparkle: {file: ../assets/sparkle.png}
  ripples: {file: ../assets/ripples.png, srgb: false}
objects:
- particles:
    list:
    - {position: [-2.3, -0.5], size: 3.6, color: [1, 0.45, 0.15]}
    - {position: [0, 0.1], size: 4.2, color: [0.3, 0.6, 1]}
    - {position: [2.3, 0.5], size: 3.4, color: [1, 0.3, 0.6]}
    - {position: [-1.3, 1.9], size: 1.3, color: [1, 0.7, 0.3]}
    - {position: [1.5, -1.9], size: 1.5, color: [0.3, 1, 0.7]}
  material:
    <<: &adds {queue: 3000, zwrite: false, blend: [SrcAlpha, One]}
    stages:
    - sample: {texture: glow}
    - sample: {texture: glow}
    - tint: {color: [3, 3, 3]}
- particles:
    list:
    - {position: [-2.3, -0.5], size: 3, rotation: 12, color: [1, 0.6, 0.3]}
    - {position: [0, 0.1], size: 4.4, rotation: 12, color: [0.5, 0.7, 1]}
    - {position: [2.3, 0.5], size: 2.8, rotation: 12, color: [1, 0.5, 0.7]}
  material:
    <<: *adds
    stages:
    - sample: {texture: sparkle}
    - tint: {color: [2.5, 2.5, 2.5]}
- mesh: quad
  position: [0, -0.65]
  rotation: [0, 0, 12]
  scale: [10, 1.5, 1]
  material:
    queue: 3001
    zwrite: false
    stages:
    - refraction: {texture: ripples, power: 0.02, center: 0.5}
    - tint: {color: [0.3, 0.3, 0.33]}
