# The built-in meshes.
fxref: 1
size: [384, 144]
camera: {position: [0, 2, -9], rotation: [12, 0, 0], fov: 18}
background: [0.08, 0.09, 0.12]
textures:
  checker: {file: ../assets/checker.png}
  colors: {file: ../assets/colors.png}
objects:
- mesh: quad
  position: [-3, 0]
  scale: 1.3
  material:
    stages:
    - sample: {texture: checker}
    - sample: {texture: colors}
- mesh: sphere
  position: [-1.3, 0]
  scale: 1.7
  material:
    stages:
    - sample: {texture: checker}
    - sample: {texture: colors}
- mesh: cylinder
  position: [0.3, 0]
  scale: [1.1, 0.9, 1.1]
  material:
    stages:
    - sample: {texture: checker}
    - sample: {texture: colors}
- mesh: disc
  position: [1.8, 0]
  scale: 1.6
  material:
    stages:
    - sample: {texture: checker}
    - sample: {texture: colors}
- mesh: blade
  position: [3.2, -1]
  scale: [5, 2.2, 5]
  material:
    stages:
    - sample: {texture: checker}
    - sample: {texture: colors}
