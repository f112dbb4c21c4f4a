# Custom vertex streams: a shader blends between the frames of a sheet. The particles are older toward the right.
fxref: 1
size: [320, 64]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 0.6}
time: 2
textures:
  sheet: {file: ../assets/sheet.png}
objects:
- position: [-3.4, 0, 0]
  rotation: [0, 90, 0]
  material: {shader: Streams.shader, properties: {_MainTex: sheet}}
  particles:
    streams: [Position, UV, UV2, AnimBlend, AgePercent]
    sheet: {tiles: [4, 3], fps: 2.5}
    emitter: {rate: 4, lifetime: 1.7, speed: 3.9, size: 0.9, shape: {type: cone, radius: 0, angle: 0}}
