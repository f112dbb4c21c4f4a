// Puffs that fade where they meet a surface, so that their quads leave no line.
Shader "Golden/Mist" {
    Properties {
        _MainTex ("Clouds", 2D) = "white" {}
        _Softness ("Softness", Float) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" }
        Pass {
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Screen.cginc"

            sampler2D _MainTex;
            float _Softness;

            fixed4 frag(Point p) : SV_Target {
                fixed cloud = tex2D(_MainTex, p.uv * 0.6 + _Time.x).r;
                half body = smoothstep(0.5, 0.05, distance(p.uv, 0.5)) * (0.2 + 1.3 * cloud);
                return fixed4(p.color.rgb * (0.75 + 0.5 * cloud), p.color.a * body * saturate(Gap(p, ScreenUv(p)) / _Softness));
            }
            ENDCG
        }
    }
}
