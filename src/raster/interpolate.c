#include "raster/interpolate.h"

typedef enum Form { FORM_AFFINE, FORM_DIFFERENCE, FORM_WEIGHTED } Form;

typedef struct Weights {
    vf b[3], w;
} Weights;

INLINE Weights weights_at(Form form, const Triangle *triangle, Offsets at) {
    vf b1 = Plane_At(&triangle->weight[1], at), b2 = Plane_At(&triangle->weight[2], at);
    if (form == FORM_AFFINE)
        return (Weights){.b = {[1] = b1, b2}};
    vf first = Plane_At(&triangle->weight[0], at);
    return (Weights){{first, b1, b2}, 1 / (form == FORM_WEIGHTED ? first + b1 + b2 : first)};
}

INLINE real mix(Form form, const Weights *weights, const float v[3]) {
    const vf *b = weights->b;
    if (form == FORM_WEIGHTED)
        return r_from_lanes((b[0] * v[0] + b[1] * v[1] + b[2] * v[2]) * weights->w);
    if (form == FORM_DIFFERENCE)
        return r_from_lanes(v[0] + (b[1] * (v[1] - v[0]) + b[2] * (v[2] - v[0])) * weights->w);
    return r_from_lanes(v[0] + (b[1] * (v[1] - v[0]) + b[2] * (v[2] - v[0])));
}

INLINE void interpolate(Form form, const BoundShader *shader, const Triangle *restrict triangle, QuadOrigin origin,
                        const Quad *quads, real *first, int count) {
    // The difference form gives equal values back exactly.
    const int smooth_count = form == FORM_WEIGHTED ? shader->smooth_count : shader->changing_count,
              varying_count = shader->varying_count, paired = smooth_count >= 2 ? 2 : 0;
    const ptrdiff_t step = shader->fragment.step, end = count * step;
    const int *places = shader->fragment.varyings;
    Weights weights[BATCH_VECTORS], *next = weights;
    float pair[2][3]; // the first two are often all there is, and then the weights need not be kept
    real *const outs[2] = {first + (paired ? places[0] : 0), first + (paired ? places[1] : 0)};
    if (paired)
        memcpy(pair, triangle->varyings, sizeof pair);
    for (ptrdiff_t at = 0; at < end && smooth_count; at += step, quads += QUADS) {
        const Weights here = weights_at(form, triangle, Quads_Offsets(quads, origin));
        for (int i = 0; i < paired; i++)
            outs[i][at] = mix(form, &here, pair[i]);
        if (smooth_count > paired)
            *next++ = here;
    }
    for (int i = paired; i < varying_count; i++) {
        const float corners[3] = {triangle->varyings[i][0], triangle->varyings[i][1], triangle->varyings[i][2]};
        real *out = first + places[i];
        next = weights;
        if (i < smooth_count)
            for (ptrdiff_t at = 0; at < end; at += step)
                out[at] = mix(form, next++, corners);
        else
            for (ptrdiff_t at = 0; at < end; at += step)
                out[at] = r_const(corners[0]);
    }
}

INLINE vf input_at(FragmentInput input, const Triangle *triangle, QuadOrigin origin, const Quad *quads) {
    const Offsets at = Quads_Offsets(quads, origin);
    switch (input) {
    case INPUT_X: return at.x + ((float)triangle->box.x0 + 0.5f);
    case INPUT_Y: return at.y + ((float)triangle->box.y0 + 0.5f);
    case INPUT_DEPTH: return (vf)Triangle_DepthBits(triangle, at);
    case INPUT_FACING: return vf_splat(triangle->back ? -1 : 1);
    case INPUT_TRIANGLE: return (vf)vi_splat((int32_t)triangle->index);
    default: return (vf)((vi_spread_quads(quads) & 15) != 0);
    }
}

void Interpolate_Quads(const BoundShader *shader, Interpolation form, const Triangle *triangle, QuadOrigin origin,
                       const Quad *quads, real *first, int count) {
    if (triangle->affine)
        interpolate(FORM_AFFINE, shader, triangle, origin, quads, first, count);
    else if (form == INTERPOLATION_WEIGHTED)
        interpolate(FORM_WEIGHTED, shader, triangle, origin, quads, first, count);
    else
        interpolate(FORM_DIFFERENCE, shader, triangle, origin, quads, first, count);
    const FragmentLayout *layout = &shader->fragment;
    for (int input = 0; input < FRAGMENT_INPUT_COUNT && layout->has_inputs; input++)
        for (ptrdiff_t i = 0; i < count && layout->inputs[input] != NOWHERE; i++)
            first[layout->inputs[input] + i * layout->step].v =
                input_at((FragmentInput)input, triangle, origin, quads + i * QUADS);
}
