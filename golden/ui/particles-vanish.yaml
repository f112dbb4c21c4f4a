# On the right the emitter's own rectangle is outside the mask, so all its particles vanish.
fxref: 1
size: [320, 160]
background: [0.08, 0.09, 0.12]
time: 3
textures:
  dot: {file: ../assets/dot.png, wrap: clamp}
canvas:
  children:
  - mesh: rect
    position: [-75, 0]
    size: [130, 130]
    color: [0.2, 0.22, 0.32]
    rect_mask: {}
    children:
    - texture: dot
      position: [0, -90]
      size: [20, 60]
      particles:
        emitter: {rate: 40, lifetime: 2, speed: 90, size: 18, shape: {type: edge, radius: 80}}
  - mesh: rect
    position: [75, 0]
    size: [130, 130]
    color: [0.2, 0.22, 0.32]
    rect_mask: {}
    children:
    - texture: dot
      position: [0, -90]
      size: [20, 20]
      particles:
        emitter: {rate: 40, lifetime: 2, speed: 90, size: 18, shape: {type: edge, radius: 80}}
