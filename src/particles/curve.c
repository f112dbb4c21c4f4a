#include "particles/curve.h"

#include <math.h>

float Curve_At(const Curve *curve, float time, float fallback) {
    if (curve->count == 0)
        return fallback;
    const CurveKey *from = curve->keys, *to = from + curve->count - 1;
    if (!(time > from->time))
        return from->value;
    if (time >= to->time)
        return to->value;
    while (to - from > 1) {
        const CurveKey *middle = from + (to - from) / 2;
        *(middle->time <= time ? &from : &to) = middle;
    }
    if (isinf(from->out_slope) || isinf(to->in_slope))
        return from->value;
    double span = (double)to->time - (double)from->time, s = ((double)time - (double)from->time) / span;
    double rise = (double)to->value - (double)from->value;
    double bend = (1 - s) * ((double)from->out_slope * span - rise) - s * ((double)to->in_slope * span - rise);
    return (float)((double)from->value + s * (rise + (1 - s) * bend));
}

Vec4 Gradient_At(const Gradient *gradient, float time) {
    Vec4 color;
    for (int i = 0; i < 4; i++)
        color.v[i] = Curve_At(&gradient->channels[i], time, 1);
    return color;
}

static Vec3 vector_at(const Curve axes[3], float time) {
    return (Vec3){Curve_At(&axes[0], time, 0), Curve_At(&axes[1], time, 0), Curve_At(&axes[2], time, 0)};
}

Mat4 Placement_At(const Placement *placement, double time) {
    const Path *path = placement->path;
    if (!path)
        return placement->base;
    double period = path->period;
    if (period > 0 && time > period) // the end of a lap belongs to that lap
        time -= (ceil(time / period) - 1) * period;
    Transform transform = {vector_at(path->position, (float)time), vector_at(path->rotation, (float)time), {1, 1, 1}};
    return Mat4_Mul(placement->base, Mat4_FromTransform(transform));
}
