// A texture or a colour, as it is. The shader defines RESULT.
#pragma vertex place
#pragma fragment shade
#pragma multi_compile_instancing
#include "UnityCG.cginc"

sampler2D _MainTex;
float4 _MainTex_ST;
fixed4 _Color;
fixed _Cutoff;

float4 place(appdata_base corner, out float2 uv : TEXCOORD0) : SV_Position {
    UNITY_SETUP_INSTANCE_ID(corner);
    uv = TRANSFORM_TEX(corner.texcoord, _MainTex);
    return UnityObjectToClipPos(corner.vertex.xyz);
}

fixed4 shade(float2 uv : TEXCOORD0) : SV_Target {
    fixed4 texel = tex2D(_MainTex, uv);
#ifdef CUTS_OUT
    clip(texel.a - _Cutoff);
#endif
    return RESULT;
}
