# One layout on a wide screen. The emitter fits its panel.
fxref: 1
size: [400, 200]
background: [0.08, 0.09, 0.12]
textures:
  coin: {file: ../assets/coin.png, wrap: clamp}
  sparkle: {file: ../assets/sparkle.png, wrap: clamp}
canvas:
  reference_size: [400, 300]
  match: 0.5
  children:
  - {mesh: rect, anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1], size: [0, 40], color: [0.2, 0.3, 0.6]}
  - {mesh: rect, texture: coin, anchor_min: 1, anchor_max: 1, pivot: 1, position: [-4, -4], size: 32}
  - mesh: rect
    anchor_min: [0.1, 0.1]
    anchor_max: [0.9, 0.6]
    size: 0
    color: [0.2, 0.2, 0.3]
    children:
    - texture: sparkle
      anchor_min: 0
      anchor_max: 1
      size: 0
      fit_shape: true
      particles:
        emitter: {rate: 100, prewarm: true, lifetime: 1, speed: 0, size: 22, shape: {type: box, rotation: [0, 0, 90]}}
