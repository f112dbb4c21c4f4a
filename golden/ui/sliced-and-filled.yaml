# A party's status panel. One rounded square is sliced into every frame and bar; the coins are tiled and filled.
fxref: 1
size: [480, 270]
background: [0.04, 0.04, 0.1]
textures:
  coin: {file: ../assets/coin.png, wrap: clamp, mipmaps: true, filter: trilinear}
  dot: {file: ../assets/dot.png, wrap: clamp}
  panel: {file: ../assets/panel.png, wrap: clamp, mipmaps: true, filter: trilinear}
  sparkle: {file: ../assets/sparkle.png, wrap: clamp, mipmaps: true, filter: trilinear}
  star: {file: ../assets/star.png, wrap: clamp, mipmaps: true, filter: trilinear}
canvas:
  reference_size: [480, 270]
  match: expand
  children:
  - {mesh: rect, texture: dot, size: [900, 600], color: [0.15, 0.2, 0.5]}
  - {mesh: rect, texture: panel, size: [436, 236], color: [1, 0.76, 0.3], image: {type: sliced, border: 48}}
  - mesh: rect
    texture: panel
    size: [428, 228]
    color: [0.11, 0.12, 0.26]
    image: {type: sliced, border: 48, pixels_per_unit: 1.15}
    mask: {}
    children:
    - {mesh: rect, texture: sparkle, size: [440, 240], color: [0.5, 0.6, 1, 0.2], image: {type: tiled, pixels_per_unit: 4}}
    - {mesh: rect, texture: panel, position: [0, 80], size: [384, 24], color: &well [0.03, 0.03, 0.1],
       image: &bar {type: sliced, border: 48, pixels_per_unit: 3}}
    - {mesh: rect, texture: panel, position: [-189, 80], pivot: [0, 0.5], size: [290, 18], color: [0.95, 0.25, 0.35], image: *bar}
    - {mesh: rect, texture: panel, position: [0, 50], size: [384, 24], color: *well, image: *bar}
    - {mesh: rect, texture: panel, position: [-189, 50], pivot: [0, 0.5], size: [150, 18], color: [0.25, 0.7, 1], image: *bar}
    - {mesh: rect, texture: star, position: [0, 14], size: [320, 32], color: [0.25, 0.27, 0.45], image: &stars {type: tiled, pixels_per_unit: 4}}
    - {mesh: rect, texture: star, position: [-160, 14], pivot: [0, 0.5], size: [208, 32], color: [1, 0.85, 0.3], image: *stars}
    - position: [0, -54]
      alpha: 0.22
      children:
      - {mesh: rect, texture: coin, position: [-156, 0], size: 72}
      - {mesh: rect, texture: coin, position: [-78, 0], size: 72}
      - {mesh: rect, texture: coin, size: 72}
      - {mesh: rect, texture: coin, position: [78, 0], size: 72}
      - {mesh: rect, texture: coin, position: [156, 0], size: 72}
    - {mesh: rect, texture: coin, position: [-156, -54], size: 72, image: {type: filled, fill_method: horizontal, fill_amount: 0.6}}
    - {mesh: rect, texture: coin, position: [-78, -54], size: 72, image: {type: filled, fill_method: vertical, fill_amount: 0.6}}
    - {mesh: rect, texture: coin, position: [0, -54], size: 72, image: {type: filled, fill_method: radial_90, fill_amount: 0.6}}
    - {mesh: rect, texture: coin, position: [78, -54], size: 72, image: {type: filled, fill_method: radial_180, fill_amount: 0.6}}
    - {mesh: rect, texture: coin, position: [156, -54], size: 72, image: {type: filled, fill_origin: top, fill_amount: 0.7}}
