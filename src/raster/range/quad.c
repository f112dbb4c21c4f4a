// As in drawing, each sample is covered and tested by itself, and the quad is shaded once.
#include "raster/range/quad.h"

#include "raster/range/blend.h"
#include "raster/range/shade.h"

// One sample of each of the quad's pixels.
typedef struct QuadSample {
    RangeCover cover;
    real depth;    // the triangle's own, before it is clamped
    uint32_t live; // the pixels that the fragment may change
    int number;
    SampleOffset offset;
} QuadSample;

typedef struct QuadWork {
    const RangeDrawing *drawing;
    const RangeJob *job;
    const RangeTriangle *triangle;
    const RenderState *state;
    TileScratch *scratch;
    bool sees_hidden; // a fragment that seems to fail the depth test may still change something
    int x, y;
    RangeShade shade;
} QuadWork;

static size_t pixel_of(const QuadWork *quad, int lane) {
    return (size_t)(quad->y + lane / 2) * (size_t)quad->drawing->frame->width + (size_t)(quad->x + lane % 2);
}

static size_t index_of(const QuadWork *quad, const QuadSample *sample, int lane) {
    return pixel_of(quad, lane) * (size_t)quad->drawing->target.samples + (size_t)sample->number;
}

// Depth bias: a whole unit is sure to tell two depths apart.
static unsigned outcomes_of(DepthBias bias) {
    return (bias.slope < 0 || bias.units < 0 ? COMPARE_LESS : 0) |
           (bias.slope > 0 || bias.units > 0 ? COMPARE_GREATER : 0) |
           (fabsf(bias.units) < 1 || bias.slope * bias.units < 0 ? COMPARE_EQUAL : 0);
}

static RangeDepth depth_at(const QuadWork *quad, const QuadSample *sample, int lane) {
    if (quad->job->shader->fragment.depth != NOWHERE)
        return (RangeDepth){.nearest = MAX(quad->shade.depth.lo[lane] - ALLOW_DEPTH, 0),
                            .farthest = MIN(quad->shade.depth.hi[lane] + ALLOW_DEPTH, 1)};
    return (RangeDepth){CLAMP(sample->depth.lo[lane], 0, 1), CLAMP(sample->depth.hi[lane], 0, 1),
                        quad->triangle->depth_name, quad->triangle->unbiased_depth_name,
                        outcomes_of(quad->state->bias)};
}

static RangeSample merged(const QuadWork *quad, const QuadSample *sample, int lane, const RangeSample *before,
                          RangeColor blended) {
    if (quad->shade.discarded.surely[lane])
        return *before;
    RangeFragment fragment = {blended, depth_at(quad, sample, lane), false};
    const bool clockwise = sample->cover.maybe[0] >> lane & 1, counterclockwise = sample->cover.maybe[1] >> lane & 1;
    fragment.back = !clockwise != quad->job->slice.draw->reverse_winding;
    RangeSample result = RangeSample_Merge(before, quad->state, &fragment);
    if (clockwise && counterclockwise) {
        fragment.back = !fragment.back;
        RangeSample turned = RangeSample_Merge(before, quad->state, &fragment);
        result = RangeSample_Either(&result, &turned);
    }
    bool may_vanish = quad->shade.discarded.maybe[lane] ||
                      (!quad->state->clamps_depth && (sample->depth.lo[lane] < 0 || sample->depth.hi[lane] > 1));
    return may_vanish ? RangeSample_Either(&result, before) : result;
}

static void blend(const QuadWork *quad, RangeColor colors[LANES]) {
    Range_Blend(&quad->drawing->target, quad->job->slice.draw, quad->shade.color, colors);
}

// For a sample that the triangle may or may not cover. `slot` is its place among the tile's seams.
static RangeSample on_edge(const QuadWork *quad, const QuadSample *sample, int lane, int slot,
                           const RangeSample *before, const RangeSample *drawn) {
    TileScratch *scratch = quad->scratch;
    Seam *seam = &scratch->seams[slot];
    const uint32_t name = quad->triangle->depth_name;
    const Patch own = Patch_Of(quad->triangle, &sample->cover, lane, sample->offset);
    if (own.open_count == 0 && own.winding == 0) // past the tip of a sharp corner
        return *before;
    if (scratch->visits[slot] == scratch->visit && Patch_Join(&seam->patch, &own)) {
        RangeColor colors[LANES] = {0};
        colors[lane] = seam->before.color;
        blend(quad, colors);
        const RangeSample alone = merged(quad, sample, lane, &seam->before, colors[lane]);
        Seam_Add(seam, drawn, &alone, name);
    } else {
        Seam_Start(seam, &own, before, drawn, name);
    }
    scratch->visits[slot] = seam->patch.open_count ? scratch->visit : 0;
    if (Seam_Result(seam))
        return *Seam_Result(seam);
    RangeSample it_or_none = RangeSample_Either(drawn, before);
    RangeSample_KeepName(&it_or_none, drawn, name);
    return it_or_none;
}

static int width_in_codes(const RangeTarget *target, RangeColor color) {
    Pixel low, high;
    RangeColor_ToCodes(RangeColor_InCodes(target->frame->target.format, target->srgb, color), &low, &high);
    return Range_Width(low, high);
}

static void note_cause(const QuadWork *quad, const QuadSample *sample, int lane, const RangeSample *before,
                       const RangeSample *after) {
    const RangeDrawing *drawing = quad->drawing;
    const RangeDepth own = depth_at(quad, sample, lane);
    const DepthDoubt depth = RangeSample_TestDepth(before, quad->state->ztest, &own);
    const int was = width_in_codes(&drawing->target, before->color),
              is = width_in_codes(&drawing->target, after->color);
    int what = quad->triangle->adrift ? quad->job->shader->mover : CAUSE_NONE;
    if (what == CAUSE_NONE)
        what = quad->shade.blamed[lane];
    if (what == CAUSE_NONE && was <= UNDECIDED_CODES)
        what = !(sample->cover.surely >> lane & 1) ? CAUSE_EDGE
               : depth.may_fail                    ? CAUSE_DEPTH
               : is - was > UNDECIDED_CODES / 2    ? CAUSE_EDGE
                                                   : CAUSE_BLENDING;
    if (what != CAUSE_NONE && is > UNDECIDED_CODES && !RangeColor_Equal(before->color, after->color))
        drawing->causes[pixel_of(quad, lane)] =
            (Cause){(uint32_t)(quad->job->slice.draw - drawing->frame->draws), what};
}

static uint32_t find_live(const QuadWork *quad, QuadSample *sample) {
    uint32_t live = 0;
    sample->depth = RangeTriangle_Depth(quad->triangle, &sample->cover, sample->offset);
    for (uint32_t bits = sample->cover.maybe[0] | sample->cover.maybe[1]; bits; bits &= bits - 1) {
        const int lane = __builtin_ctz(bits);
        if (!quad->state->clamps_depth && (sample->depth.hi[lane] < 0 || sample->depth.lo[lane] > 1))
            continue;
        bool may_pass = quad->sees_hidden;
        if (!may_pass) {
            const RangeSample stored = RangeTarget_Load(&quad->drawing->target, index_of(quad, sample, lane));
            const RangeDepth depth = depth_at(quad, sample, lane);
            may_pass = RangeSample_TestDepth(&stored, quad->state->ztest, &depth).may_pass;
        }
        live |= (uint32_t)may_pass << lane;
    }
    return live;
}

static void merge_sample(const QuadWork *quad, const QuadSample *sample) {
    const RangeTarget *target = &quad->drawing->target;
    RangeColor colors[LANES] = {0};
    for (uint32_t bits = sample->live; bits; bits &= bits - 1)
        colors[__builtin_ctz(bits)] = RangeTarget_Color(target, index_of(quad, sample, __builtin_ctz(bits)));
    blend(quad, colors);
    for (uint32_t bits = sample->live; bits; bits &= bits - 1) {
        const int lane = __builtin_ctz(bits), x = (quad->x + lane % 2) % TILE_SIZE,
                  y = (quad->y + lane / 2) % TILE_SIZE;
        const int slot = (y * TILE_SIZE + x) * target->samples + sample->number;
        const size_t index = index_of(quad, sample, lane);
        const RangeSample before = RangeTarget_Load(target, index);
        RangeSample after = merged(quad, sample, lane, &before, colors[lane]);
        if (sample->cover.surely >> lane & 1)
            quad->scratch->visits[slot] = 0;
        else
            after = on_edge(quad, sample, lane, slot, &before, &after);
        if (quad->drawing->causes)
            note_cause(quad, sample, lane, &before, &after);
        RangeTarget_Store(target, index, &after);
    }
}

// AlphaToMask: an alpha of 0 covers no sample and one of 1 covers all. Any other may cover any.
static void mask_by_alpha(RangeShade *shade) {
    const real alpha = shade->color[3];
    shade->discarded.surely |= alpha.hi <= 0;
    shade->discarded.maybe |= (alpha.lo < ALLOW_FULL_ALPHA) | alpha.nan;
}

static void shade_centres(QuadWork *quad, const QuadSample *samples, int count) {
    RangeCover centres;
    if (count > 1)
        RangeTriangle_Cover(quad->triangle, quad->x, quad->y, (SampleOffset){0}, &centres);
    for (int s = 0; s < count && count > 1; s++)
        centres.maybe[0] |= samples[s].live;
    Range_Shade(quad->drawing, quad->job, quad->triangle, count > 1 ? &centres : &samples->cover,
                quad->scratch->workspace, &quad->shade);
    if (count > 1 && quad->state->alpha_to_mask)
        mask_by_alpha(&quad->shade);
}

static void draw_quad(QuadWork *quad, QuadSample *samples, int count) {
    uint32_t live = 0;
    for (QuadSample *sample = samples; sample < samples + count; sample++) {
        const bool may_cover = RangeTriangle_Cover(quad->triangle, quad->x, quad->y, sample->offset, &sample->cover);
        live |= sample->live = may_cover ? find_live(quad, sample) : 0;
    }
    if (!live)
        return;
    shade_centres(quad, samples, count);
    for (const QuadSample *sample = samples; sample < samples + count; sample++)
        if (sample->live)
            merge_sample(quad, sample);
}

void RangeTriangle_Draw(const RangeDrawing *drawing, const RangeJob *job, const RangeTriangle *triangle, Rect rect,
                        TileScratch *scratch) {
    const RenderState *state = job->slice.draw->state;
    QuadWork quad = {drawing,
                     job,
                     triangle,
                     state,
                     scratch,
                     .sees_hidden = Stencil_Writes(&state->stencil, false) || Stencil_Writes(&state->stencil, true) ||
                                    job->shader->fragment.depth != NOWHERE};
    const int count = drawing->target.samples;
    QuadSample samples[MAX_SAMPLES];
    for (int s = 0; s < count; s++) {
        samples[s].number = s;
        samples[s].offset = TargetKind_Offset(drawing->frame->target, s);
    }
    for (quad.y = rect.y0 & ~1; quad.y < rect.y1; quad.y += 2)
        for (quad.x = rect.x0 & ~1; quad.x < rect.x1; quad.x += 2)
            draw_quad(&quad, samples, count);
}
