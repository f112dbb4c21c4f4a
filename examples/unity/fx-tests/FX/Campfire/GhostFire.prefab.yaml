fxref: 1
size: 320
background: [0.16, 0.17, 0.2]
light: {rotation: [50, -30, 0]}
ambient: [0.25, 0.25, 0.3]
objects:
- prefab: "../../../Assets/FX/Campfire/GhostFire.prefab"
camera: {position: [-0.09375, 1.6875, -3.375], rotation: [15, 0, 0], fov: 40, near: 0.110351562, far: 28.25}
times: [0.2, 0.5, 1]
