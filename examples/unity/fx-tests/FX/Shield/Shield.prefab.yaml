fxref: 1
size: 320
background: [0.16, 0.17, 0.2]
light: {rotation: [50, -30, 0]}
ambient: [0.25, 0.25, 0.3]
objects:
- prefab: "../../../Assets/FX/Shield/Shield.prefab"
camera: {position: [0, 1.21875, -4.5], rotation: [15, 0, 0], fov: 40, near: 0.145507812, far: 37.25}
times: [0.05, 0.2]
