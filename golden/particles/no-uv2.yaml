# Custom1.xyz as colour. Without the UV2 stream (right) it reads Custom1.zw and Custom2.x.
fxref: 1
size: [160, 80]
background: [0.08, 0.09, 0.12]
camera: {ortho_size: 0.6}
materials:
  streams: {stages: [{tint: {color: custom1}}]}
objects:
- position: [-0.6, 0]
  material: streams
  particles: {uv2: true, list: [{custom1: [1, 0.5, 0, 1], custom2: [1, 1, 0, 0]}]}
- position: [0.6, 0]
  material: streams
  particles: {uv2: false, list: [{custom1: [1, 0.5, 0, 1], custom2: [1, 1, 0, 0]}]}
