# With a front-only stencil test (middle and right), a mirrored element escapes its mask.
fxref: 1
size: [320, 130]
background: [0.08, 0.09, 0.12]
textures:
  star: {file: ../assets/star.png, wrap: clamp}
canvas:
  children:
  - mesh: rect
    position: [-110, 0]
    size: [70, 70]
    color: [0.25, 0.3, 0.45]
    mask: {}
    children:
    - {mesh: rect, texture: star, size: [110, 110], color: [1, 0.8, 0.2], scale: [-1, 1]}
  - mesh: rect
    position: [-10, 0]
    size: [70, 70]
    color: [0.25, 0.3, 0.45]
    mask: {}
    children:
    - {mesh: rect, texture: star, size: [110, 110], color: [1, 0.8, 0.2], maskable: front}
  - mesh: rect
    position: [100, 0]
    size: [70, 70]
    color: [0.25, 0.3, 0.45]
    mask: {}
    children:
    - {mesh: rect, texture: star, size: [110, 110], color: [1, 0.8, 0.2], maskable: front, scale: [-1, 1]}
