Shader "Fx/Rock" {
    SubShader {
        CGPROGRAM
        #pragma surface surf Lambert
        ENDCG
    }
}
