# A quad that leans away, in perspective.
fxref: 1
size: [288, 164]
background: "#23262e"
camera: {position: [0, 0, -500], fov: 18.6273}
materials: assets/shared.yaml
fonts: {labels: {characters: ' abcdefghijklmnopqrstuvwxyz0123456789_:.,-=+'}}
objects:
- mesh: {positions: [[-68.0, -27.0, -250], [-174.0, 111.0, 250], [-42.0, 111.0, 250], [-4.0, -27.0, -250]], triangles: [0, 1, 2, 0, 2, 3]}
  material: {stages: [screen_uv, tile: {tiling: [2, 1]}, sample: {texture: house}]}
- mesh: {positions: [[4.0, -27.0, -250], [42.0, 111.0, 250], [174.0, 111.0, 250], [68.0, -27.0, -250]], triangles: [0, 1, 2, 0, 2, 3]}
  material: {stages: [screen_uv: {per_vertex: true}, tile: {tiling: [2, 1]}, sample: {texture: house}]}
- material: label
  particles:
    font: labels
    list:
    - {text: 'per pixel', position: [-72, -67, 0], size: [9, 16]}
    - {text: 'per vertex', position: [72, -67, 0], size: [9, 16]}
