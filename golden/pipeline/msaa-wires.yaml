# Spokes and hoops about a pixel wide, which break into dots with `--msaa 1`.
fxref: 1
size: [320, 240]
msaa: 4
background: [0.07, 0.09, 0.16]
camera: {position: [0, -0.1, -5.6], fov: 45}
materials:
  gold: {cull: off, stages: [tint: {color: [1, 0.8, 0.4]}]}
  blue: {cull: off, stages: [tint: {color: [0.45, 0.8, 1]}]}
objects:
- rotation: [20, 32, 0]
  children:
  - name: spokes
    mesh: {positions: [[0, 0.25], [-0.025, 1.8], [0.025, 1.8], [0, -0.25], [0.025, -1.8], [-0.025, -1.8]],
           triangles: [0, 1, 2, 3, 4, 5]}
    material: gold
    instances:
    - {rotation: [0, 0, 3]}
    - {rotation: [0, 0, 13]}
    - {rotation: [0, 0, 23]}
    - {rotation: [0, 0, 33]}
    - {rotation: [0, 0, 43]}
    - {rotation: [0, 0, 53]}
    - {rotation: [0, 0, 63]}
    - {rotation: [0, 0, 73]}
    - {rotation: [0, 0, 83]}
    - {rotation: [0, 0, 93]}
    - {rotation: [0, 0, 103]}
    - {rotation: [0, 0, 113]}
    - {rotation: [0, 0, 123]}
    - {rotation: [0, 0, 133]}
    - {rotation: [0, 0, 143]}
    - {rotation: [0, 0, 153]}
    - {rotation: [0, 0, 163]}
    - {rotation: [0, 0, 173]}
  - name: hoops
    mesh: cylinder
    material: blue
    instances:
    - {rotation: [90, 0, 0], scale: [3.6, 0.04, 3.6]}
    - {rotation: [90, 0, 0], scale: [3.8, 0.015, 3.8]}
    - {rotation: [10, 0, 20], scale: [2.6, 0.012, 2.6]}
    - {rotation: [0, 0, -55], scale: [2.2, 0.012, 2.2]}
  - {name: hub, mesh: sphere, scale: 0.4, material: gold}
