# Eight nested stencil masks.
fxref: 1
size: [1920, 1080]
background: [0.08, 0.09, 0.12]
textures:
  star: {file: ../golden/assets/star.png}
  colors: {file: ../golden/assets/colors.png}
canvas:
  children:
  - mesh: rect
    texture: star
    size: [1920, 1920]
    rotation: 3
    color: [0.3, 0.4, 0.8, 0.3]
    mask: {}
    children:
    - mesh: rect
      texture: star
      size: [1860, 1860]
      rotation: 3
      color: [0.3, 0.4, 0.8, 0.3]
      mask: {}
      children:
      - mesh: rect
        texture: star
        size: [1800, 1800]
        rotation: 3
        color: [0.3, 0.4, 0.8, 0.3]
        mask: {}
        children:
        - mesh: rect
          texture: star
          size: [1740, 1740]
          rotation: 3
          color: [0.3, 0.4, 0.8, 0.3]
          mask: {}
          children:
          - mesh: rect
            texture: star
            size: [1680, 1680]
            rotation: 3
            color: [0.3, 0.4, 0.8, 0.3]
            mask: {}
            children:
            - mesh: rect
              texture: star
              size: [1620, 1620]
              rotation: 3
              color: [0.3, 0.4, 0.8, 0.3]
              mask: {}
              children:
              - mesh: rect
                texture: star
                size: [1560, 1560]
                rotation: 3
                color: [0.3, 0.4, 0.8, 0.3]
                mask: {}
                children:
                - mesh: rect
                  texture: star
                  size: [1500, 1500]
                  rotation: 3
                  color: [0.3, 0.4, 0.8, 0.3]
                  mask: {}
                  children:
                  - mesh: rect
                    texture: colors
                    size: [1900, 1060]
                    color: [1, 1, 1, 0.5]
