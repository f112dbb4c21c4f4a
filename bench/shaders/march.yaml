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
materials:
  ground:
    shader: Plain.shader
    properties: {_MainTex: checker}
  subject:
    shader: March.shader
    properties: {}
objects:
- mesh: quad
  position: [0, -0.7, 3]
  rotation: [90, 0, 0]
  scale: [16, 10, 1]
  material: ground
- mesh: quad
  position: [0.0, 0.5, -0.5]
  rotation: [13, 0, 1]
  scale: [4, 3.6, 1]
  material: subject
