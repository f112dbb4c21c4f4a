// Values that change with time: curves, colour gradients and paths. Keys are in order of time, and the ends hold.
#pragma once

#include "numeric/matrix.h"

typedef struct CurveKey {
    float time, value, in_slope, out_slope; // an infinite slope makes a step
} CurveKey;

typedef struct Curve {
    const CurveKey *keys;
    int count;
} Curve;

// Cubic Hermite, like Unity's AnimationCurve. `fallback` if there are no keys.
float Curve_At(const Curve *curve, float time, float fallback);

// A curve for each channel, so colour and alpha have keys of their own. A channel with no keys is 1.
typedef struct Gradient {
    Curve channels[4];
} Gradient;

Vec4 Gradient_At(const Gradient *gradient, float time);

typedef struct Path {
    Curve position[3], rotation[3];
    float period; // 0 if it does not repeat
} Path;

// A transform that may follow a path.
typedef struct Placement {
    Mat4 base;
    const Path *path; // in the space of `base`; may be NULL
} Placement;

Mat4 Placement_At(const Placement *placement, double time);
