Shader "Fx/Passes" {
    SubShader {
        Pass {
            Name "COLUMNS"
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature BRIGHT
            #pragma multi_compile _ WARM
            #include "../Shared/Columns.cginc"
            ENDCG
        }
    }
}
