# Eight nested masks: the star shows only where all overlap.
fxref: 1
size: [320, 240]
background: [0.08, 0.09, 0.12]
textures:
  star: {file: ../assets/star.png, wrap: clamp}
canvas:
  children:
  - mesh: rect
    size: [210, 190]
    rotation: 11
    color: [0.15, 0.20, 0.70]
    mask: {}
    children:
    - mesh: rect
      size: [202, 172]
      rotation: 11
      color: [0.25, 0.24, 0.63]
      mask: {}
      children:
      - mesh: rect
        size: [194, 154]
        rotation: 11
        color: [0.35, 0.28, 0.56]
        mask: {}
        children:
        - mesh: rect
          size: [186, 136]
          rotation: 11
          color: [0.45, 0.32, 0.49]
          mask: {}
          children:
          - mesh: rect
            size: [178, 118]
            rotation: 11
            color: [0.55, 0.36, 0.42]
            mask: {}
            children:
            - mesh: rect
              size: [170, 100]
              rotation: 11
              color: [0.65, 0.40, 0.35]
              mask: {}
              children:
              - mesh: rect
                size: [162, 82]
                rotation: 11
                color: [0.75, 0.44, 0.28]
                mask: {}
                children:
                - mesh: rect
                  size: [154, 64]
                  rotation: 11
                  color: [0.85, 0.48, 0.21]
                  mask: {}
                  children:
                  - {mesh: rect, texture: star, size: 150}
