# Particles of a shader of our own under a stencil mask and under a rectangle mask, between UI/Default images.
fxref: 1
size: [400, 240]
background: [0.05, 0.04, 0.11]
time: 1.4
textures:
  coin: {file: ../assets/coin.png, wrap: clamp}
  dot: {file: ../assets/dot.png, wrap: clamp}
  panel: {file: ../assets/panel.png, wrap: clamp}
  rays: {file: ../assets/rays.png, wrap: clamp}
materials:
  image: {shader: UI/Default}
  glint: {shader: Glint.shader}
canvas:
  children:
  - {mesh: rect, material: image, texture: dot, size: 620, color: [0.22, 0.12, 0.5]}
  - {mesh: rect, material: image, texture: panel, position: [-95, 0], size: [166, 206], color: [1, 0.75, 0.3]}
  - mesh: rect
    material: image
    texture: panel
    position: [-95, 0]
    size: [156, 196]
    color: [0.3, 0.08, 0.35]
    mask: {}
    children:
    - {mesh: rect, material: image, texture: rays, size: 330, rotation: 9, color: [1, 0.55, 0.2, 0.7]}
    - {mesh: rect, material: image, texture: coin, size: 92}
    - material: glint
      particles:
        emitter:
          {rate: 34, prewarm: true, lifetime: 1.5, speed: [30, 75], size: {min: 25, max: 75}, rotation: [-15, 15],
           color: {min: [1, 0.5, 0.1], max: [1, 0.9, 0.5]}, size_over_life: [[0, 0], [0.3, 1], [1, 0.6]],
           shape: {type: circle, radius: 40, thickness: 0}}
  - {mesh: rect, material: image, position: [95, 0], size: [158, 198], color: [0.4, 0.85, 1]}
  - mesh: rect
    material: image
    position: [95, 0]
    size: [150, 190]
    color: [0.03, 0.1, 0.3]
    rect_mask: {}
    children:
    - {mesh: rect, material: image, texture: dot, position: [0, -90], size: 380, color: [0.1, 0.55, 1]}
    - material: glint
      position: [0, -115]
      particles:
        emitter:
          {seed: 3, rate: 22, prewarm: true, lifetime: 3, speed: [50, 90], size: {min: 20, max: 80},
           color: {min: [0.2, 0.6, 1], max: [0.6, 1, 1]}, shape: {type: edge, radius: 95}}
