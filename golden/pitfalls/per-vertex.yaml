# Per pixel on the left and per vertex on the right: screen coordinates warp, and a Fresnel rim spreads over the face.
fxref: 1
size: [320, 240]
camera: {position: [0, 0, -4]}
background: [0.08, 0.09, 0.12]
textures:
  checker: {file: ../assets/checker.png}
objects:
- mesh: quad
  position: [-1.3, 1, 0]
  rotation: [50, 0, 0]
  scale: [2.2, 2.4, 1]
  material:
    stages:
    - screen_uv: {per_vertex: false}
    - sample: {texture: checker}
- mesh: {positions: [[0, 1, 0], [1, 0, 0], [0, 0, -1], [-1, 0, 0], [0, -1, 0]],
         normals: [[0, 1, 0], [1, 0, 0], [0, 0, -1], [-1, 0, 0], [0, -1, 0]],
         triangles: [0, 1, 2, 0, 2, 3, 4, 2, 1, 4, 3, 2]}
  position: [-1.3, -1.1, 0]
  material:
    stages:
    - tint: {color: [0.1, 0.2, 0.6]}
    - fresnel: {hardness: 3, per_vertex: false}
- mesh: quad
  position: [1.3, 1, 0]
  rotation: [50, 0, 0]
  scale: [2.2, 2.4, 1]
  material:
    stages:
    - screen_uv: {per_vertex: true}
    - sample: {texture: checker}
- mesh: {positions: [[0, 1, 0], [1, 0, 0], [0, 0, -1], [-1, 0, 0], [0, -1, 0]],
         normals: [[0, 1, 0], [1, 0, 0], [0, 0, -1], [-1, 0, 0], [0, -1, 0]],
         triangles: [0, 1, 2, 0, 2, 3, 4, 2, 1, 4, 3, 2]}
  position: [1.3, -1.1, 0]
  material:
    stages:
    - tint: {color: [0.1, 0.2, 0.6]}
    - fresnel: {hardness: 3, per_vertex: true}
