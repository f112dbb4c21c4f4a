# Particles lie between their siblings, and any graphic takes any stages.
fxref: 1
size: [320, 240]
background: [0.08, 0.09, 0.12]
time: 2
textures:
  checker: {file: ../assets/checker.png}
  clouds: {file: ../assets/clouds.png}
  star: {file: ../assets/star.png, wrap: clamp}
canvas:
  children:
  - mesh: rect
    position: [-60, 0]
    size: 150
    texture: clouds
    material:
      stages: [{polar: {screw: 0.5}}, sample, {gradient: {outer: [0.3, 0.1, 1], position: 0.4, hardness: 3, emissive: 2}},
               {circle: {hardness: 20}}]
  - texture: star
    color: [1, 0.8, 0.2]
    particles:
      render: stretched
      speed_scale: 0.01
      emitter: {rate: 30, lifetime: 1.5, speed: 90, size: 24, shape: {type: circle, radius: 5}}
  - {mesh: rect, texture: checker, position: [70, 0], size: 100}
