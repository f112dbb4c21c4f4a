# A canvas in camera mode: the sphere in front hides it, and masks still work.
fxref: 1
size: [320, 240]
background: [0.08, 0.09, 0.12]
camera: {position: [0, 0, -5]}
textures:
  checker: {file: ../assets/checker.png}
objects:
- {mesh: sphere, position: [1, 0.6, -1.5], scale: 1.3, material: {stages: [{tint: {color: [0.7, 0.2, 0.2]}}, fresnel]}}
canvas:
  mode: camera
  distance: 5
  children:
  - mesh: rect
    size: [220, 150]
    color: [0.2, 0.3, 0.5]
    mask: {}
    children:
    - size: [300, 110]
      rect_mask: {softness: [0, 60]}
      children:
      - {mesh: rect, texture: checker, size: 300, rotation: 20}
