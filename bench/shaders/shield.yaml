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
  noise: {file: assets/noise.png}
materials:
  ground:
    shader: Plain.shader
    properties: {_MainTex: checker}
  subject:
    shader: Shield.shader
    properties: {_MainTex: noise}
objects:
- mesh: quad
  position: [0, -0.7, 3]
  rotation: [90, 0, 0]
  scale: [16, 10, 1]
  material: ground
- mesh: assets/globe.yaml
  position: [-2.75, 0, 0.0]
  scale: 2.8
  material: subject
- mesh: assets/globe.yaml
  position: [-1.65, 0, 0.3]
  scale: 2.8
  material: subject
- mesh: assets/globe.yaml
  position: [-0.55, 0, 0.6]
  scale: 2.8
  material: subject
- mesh: assets/globe.yaml
  position: [0.55, 0, 0.9]
  scale: 2.8
  material: subject
- mesh: assets/globe.yaml
  position: [1.65, 0, 1.2]
  scale: 2.8
  material: subject
- mesh: assets/globe.yaml
  position: [2.75, 0, 1.5]
  scale: 2.8
  material: subject
