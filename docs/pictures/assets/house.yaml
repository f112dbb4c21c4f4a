# The subject of the pictures: fxref render house.yaml -o house.png
fxref: 1
size: 128
msaa: 8
background: "#62b0ec"
camera: {ortho_size: 64}
objects:
- {name: sun, mesh: disc, position: [40, 40, 0], scale: [28, 28, 1], material: {ztest: Always, stages: [tint: {color: "#ffdc3c"}]}}
- {name: grass, mesh: quad, position: [0, -48, 0], scale: [128, 32, 1], material: {ztest: Always, stages: [tint: {color: "#3f9f48"}]}}
- {name: chimney, mesh: quad, position: [-28, 20, 0], scale: [8, 22, 1], material: {ztest: Always, stages: [tint: {color: "#6b4430"}]}}
- {name: wall, mesh: quad, position: [-10, -20, 0], scale: [58, 42, 1], material: {ztest: Always, stages: [tint: {color: "#f6ead0"}]}}
- {name: door, mesh: quad, position: [-22, -28, 0], scale: [14, 26, 1], material: {ztest: Always, stages: [tint: {color: "#6b4430"}]}}
- {name: window, mesh: quad, position: [4, -16, 0], scale: [16, 16, 1], material: {ztest: Always, stages: [tint: {color: "#28549c"}]}}
- name: roof
  mesh: {positions: [[-47, 1, 0], [-10, 34, 0], [27, 1, 0]], triangles: [0, 1, 2]}
  material: {ztest: Always, stages: [tint: {color: "#d63c2c"}]}
