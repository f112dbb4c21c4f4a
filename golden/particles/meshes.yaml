# Mesh particles, opaque and depth tested.
fxref: 1
size: [320, 240]
background: [0.08, 0.09, 0.12]
camera: {position: [0, 0, -4.5]}
time: 3
textures:
  checker: {file: ../assets/checker.png}
objects:
- material:
    stages: [{sample: {texture: checker}}, {fresnel: {hardness: 1.5}}]
  particles:
    render: mesh
    mesh: cylinder
    emitter:
      {rate: 12, lifetime: 2, speed: 1, size: [0.4, 0.3], rotation: [0, 360], angular_velocity: 90,
       color: {min: [1, 0.3, 0.2], max: [0.2, 0.6, 1]}, shape: {type: sphere, radius: 0.3}}
