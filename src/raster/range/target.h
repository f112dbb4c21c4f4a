// The target of ranges. A pixel's samples follow each other.
#pragma once

#include "raster/range/pixel.h"

// What is stored of a RangeSample beside its colour.
typedef struct RangePixel {
    float nearest, farthest;
    StencilSet stencil;
    uint32_t depth_names[2];
} RangePixel;

typedef struct RangeTarget {
    const Frame *frame;
    const SrgbTables *srgb; // NULL in gamma space
    int samples;
    RangePixel *pixels;
    Pixel *low, *high;  // the colours of RGBA8; with one sample, these are the result's own pictures
    RangeBytes *rest;   // and what they leave out
    RangeColor *floats; // or else these
} RangeTarget;

// `ranges` must have its pictures. False if memory runs out.
bool RangeTarget_Create(RangeTarget *target, const Frame *frame, const Ranges *ranges, Arena *arena);
void RangeTarget_Clear(const RangeTarget *target);

// These three resolve the samples. The first makes `ends`, the lower and the upper, unless they are there already.
// False if memory runs out.
bool RangeTarget_Copy(const RangeTarget *target, bool depth, Texture *ends[2], Arena *arena);
void RangeTarget_Codes(const RangeTarget *target, Ranges *ranges);
// Of a float target. What may be NaN has that as its upper end.
void RangeTarget_Floats(const RangeTarget *target, Vec4 *least, Vec4 *most);

INLINE RangeColor RangeTarget_Color(const RangeTarget *target, size_t i) {
    return target->floats ? target->floats[i] : RangeColor_FromParts(target->low[i], target->high[i], target->rest[i]);
}

INLINE RangeSample RangeTarget_Load(const RangeTarget *target, size_t i) {
    const RangePixel *p = &target->pixels[i];
    return (RangeSample){
        RangeTarget_Color(target, i), p->nearest, p->farthest, p->stencil, {p->depth_names[0], p->depth_names[1]}};
}

INLINE void RangeTarget_Store(const RangeTarget *target, size_t i, const RangeSample *s) {
    target->pixels[i] = (RangePixel){s->nearest, s->farthest, s->stencil, {s->depth_names[0], s->depth_names[1]}};
    if (target->floats)
        target->floats[i] = s->color;
    else
        target->rest[i] = RangeColor_ToCodes(s->color, &target->low[i], &target->high[i]);
}
