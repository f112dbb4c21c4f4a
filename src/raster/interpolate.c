#include "raster/interpolate.h"

#include "raster/shade.h"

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

INLINE void interpolate(Form form, const Program *program, const Triangle *restrict triangle, QuadOrigin origin,
                        const Quad *quads, Fragments batch) {
    // The difference form gives equal values back exactly.
    const int smooth_count = form == FORM_WEIGHTED ? program->smooth_count : program->changing_count,
              varying_count = program->varying_count;
    float uv[2][3]; // uv is always first, and often all there is
    memcpy(uv, triangle->varyings, sizeof uv);
    Weights weights[BATCH_VECTORS], *next = weights;
    FOR_EACH (f, batch) {
        const Weights here = weights_at(form, triangle, Quads_Offsets(quads, origin));
        quads += QUADS;
        f->varying[VARYING_UV] = mix(form, &here, uv[0]);
        f->varying[VARYING_UV + 1] = mix(form, &here, uv[1]);
        Shade_Start(f);
        if (smooth_count > 2)
            *next++ = here;
    }
    for (int i = 2; i < varying_count; i++) {
        const int slot = program->slots[i];
        const float corners[3] = {triangle->varyings[i][0], triangle->varyings[i][1], triangle->varyings[i][2]};
        next = weights;
        if (i < smooth_count)
            FOR_EACH (f, batch)
                f->varying[slot] = mix(form, next++, corners);
        else
            FOR_EACH (f, batch)
                f->varying[slot] = r_const(corners[0]);
    }
}

void Interpolate_Quads(const Program *program, Interpolation form, const Triangle *triangle, QuadOrigin origin,
                       const Quad *quads, Fragments batch) {
    if (triangle->affine)
        interpolate(FORM_AFFINE, program, triangle, origin, quads, batch);
    else if (form == INTERPOLATION_WEIGHTED)
        interpolate(FORM_WEIGHTED, program, triangle, origin, quads, batch);
    else
        interpolate(FORM_DIFFERENCE, program, triangle, origin, quads, batch);
}
