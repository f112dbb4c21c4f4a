fxref: 1
size: [480, 270]
unity_scene: "../../Assets/Scenes/Camp.unity"
times: [0.2, 0.35, 0.75]
