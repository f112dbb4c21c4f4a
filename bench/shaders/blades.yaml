# 250,000 small blades that the vertex program places and bends: instanced vertices.
fxref: 1
size: [1920, 1080]
pipeline: urp
time: 1.2
background: '#203040'
camera: {position: [0, 14, -34], rotation: [28, 0, 0], fov: 50, far: 120}
globals: {_Wind: [0.55, 0.2]}
objects:
- mesh:
    positions: [[-0.045, 0, 0], [0.045, 0, 0], [-0.04, 0.3, 0], [0.04, 0.3, 0], [-0.03, 0.65, 0], [0.03, 0.65, 0], [0, 1, 0]]
    triangles: [0, 2, 1, 1, 2, 3, 2, 4, 3, 3, 4, 5, 4, 6, 5]
  material: {shader: ../../golden/shaders/Grass.shader, buffers: {_Roots: instances}}
  field: {size: [60, 50], density: 500, seed: 4}
  culling: none
