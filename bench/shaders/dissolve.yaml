fxref: 1
size: [1920, 1080]
time: 1.3
background: '#203040'
camera:
  position: [0, 1, -4]
  rotation: [13, 0, 0]
  far: 40
textures:
  checker: {file: assets/checker.png}
  paint: {file: assets/paint.png}
  noise: {file: assets/noise.png}
materials:
  ground:
    shader: Plain.shader
    properties: {_MainTex: checker}
  subject:
    shader: Dissolve.shader
    properties: {_MainTex: paint, _Noise: noise}
objects:
- mesh: quad
  position: [0, -0.7, 3]
  rotation: [90, 0, 0]
  scale: [16, 10, 1]
  material: ground
- mesh: quad
  position: [-0.75, 0.5, -0.5]
  rotation: [13, 0, 1]
  scale: [5.5, 3, 1]
  material: subject
- mesh: quad
  position: [-0.45, 0.5, -0.6]
  rotation: [13, 0, 4]
  scale: [5.5, 3, 1]
  material: subject
- mesh: quad
  position: [-0.15, 0.5, -0.7]
  rotation: [13, 0, 7]
  scale: [5.5, 3, 1]
  material: subject
- mesh: quad
  position: [0.15, 0.5, -0.8]
  rotation: [13, 0, 10]
  scale: [5.5, 3, 1]
  material: subject
- mesh: quad
  position: [0.45, 0.5, -0.9]
  rotation: [13, 0, 13]
  scale: [5.5, 3, 1]
  material: subject
- mesh: quad
  position: [0.75, 0.5, -1.0]
  rotation: [13, 0, 16]
  scale: [5.5, 3, 1]
  material: subject
