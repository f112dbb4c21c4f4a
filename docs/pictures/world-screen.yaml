# A turned quad, with uv from the mesh, the world and the screen.
fxref: 1
size: [432, 164]
background: "#23262e"
camera: {position: [0, 0, -500], ortho_size: 82}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- {mesh: quad, position: [-144, 10, 0], scale: 90, rotation: [0, 0, 45], material: house}
- {mesh: quad, position: [0, 10, 0], scale: 90, rotation: [0, 0, 45], material: {stages: [world_uv: {axes: xy}, tile: {tiling: 0.015625}, sample: {texture: house}]}}
- {mesh: quad, position: [144, 10, 0], scale: 90, rotation: [0, 0, 45], material: {stages: [screen_uv, tile: {tiling: [3, 1]}, sample: {texture: house}]}}
- material: label
  particles:
    font: labels
    list:
    - {text: 'before', position: [-144, -67, 0], size: [9, 16]}
    - {text: 'world_uv', position: [0, -67, 0], size: [9, 16]}
    - {text: 'screen_uv', position: [144, -67, 0], size: [9, 16]}
