# Blades that the vertex program places from a StructuredBuffer, culled by their reach.
fxref: 1
size: [400, 240]
pipeline: urp
time: 1.2
camera: {position: [0, 1.5, -6.5], rotation: [7, 0, 0], fov: 45, far: 40}
globals: {_Wind: [0.55, 0.2]}
objects:
- {mesh: quad, position: [0, 3, 12], scale: [28, 12, 1], material: {shader: Sky.shader, properties: {_Zenith: [0.2, 0.3, 0.55], _Horizon: [1, 0.62, 0.38], _Hills: [0.3, 0.22, 0.3]}}}
- {mesh: quad, rotation: [90, 0, 0], scale: [30, 16, 1], material: {shader: Unlit/Color, properties: {_Color: [0.03, 0.1, 0.06]}}}
- mesh:
    positions: [[-0.045, 0, 0], [0.045, 0, 0], [-0.035, 0.55, 0], [0.035, 0.55, 0], [0, 1, 0]]
    triangles: [0, 2, 1, 1, 2, 3, 2, 4, 3]
  material: {shader: Grass.shader, buffers: {_Roots: instances}}
  field: {size: [19, 11], density: 130, seed: 4}
  reach: 1.5
