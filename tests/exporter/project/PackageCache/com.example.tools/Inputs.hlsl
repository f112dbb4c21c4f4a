float4 _Tint, _Steps[2], _LightColor0;
float _Gain, _Wind;
float4x4 _Turn;
