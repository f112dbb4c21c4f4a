// Shows another of its inputs in each of eight columns. This is no #pragma surface shader.
Shader "Fx/Glow" {
    Properties {
        _Tint ("", Color) = (1, 1, 1, 1)
        _Gain ("", Range(0, 1)) = 1
        _Exact ("", Vector) = (0, 0, 0, 0)
    }
    SubShader {
        UsePass "Fx/Passes/COLUMNS"
    }
}
