#include "raster/range/tile.h"

#include "raster/range/blend.h"
#include "raster/range/shade.h"

typedef struct QuadWork {
    const RangeDrawing *drawing;
    const RangeJob *job;
    const RangeTriangle *triangle;
    TileScratch *scratch;
    RenderState state;
    int x, y;
    RangeCover cover;
    real depth; // the triangle's own, before it is clamped
    RangeShade shade;
} QuadWork;

static size_t index_of(const QuadWork *quad, int lane) {
    return (size_t)(quad->y + lane / 2) * (size_t)quad->drawing->frame->width + (size_t)(quad->x + lane % 2);
}

static bool gives_own_depth(const QuadWork *quad) {
    return quad->job->shader->fragment.depth != NOWHERE;
}

// Depth bias: a whole unit is sure to tell two depths apart.
static unsigned outcomes_of(DepthBias bias) {
    return (bias.slope < 0 || bias.units < 0 ? COMPARE_LESS : 0) |
           (bias.slope > 0 || bias.units > 0 ? COMPARE_GREATER : 0) |
           (fabsf(bias.units) < 1 || bias.slope * bias.units < 0 ? COMPARE_EQUAL : 0);
}

static RangeDepth depth_at(const QuadWork *quad, int lane) {
    if (gives_own_depth(quad))
        return (RangeDepth){.nearest = MAX(quad->shade.depth.lo[lane] - ALLOW_DEPTH, 0),
                            .farthest = MIN(quad->shade.depth.hi[lane] + ALLOW_DEPTH, 1)};
    return (RangeDepth){CLAMP(quad->depth.lo[lane], 0, 1), CLAMP(quad->depth.hi[lane], 0, 1),
                        quad->triangle->depth_name, quad->triangle->unbiased_depth_name, outcomes_of(quad->state.bias)};
}

static RangePixel merged(const QuadWork *quad, int lane, const RangePixel *pixel, CodeRange blended) {
    RangeFragment fragment = {(Pixel)blended.low[lane], (Pixel)blended.high[lane], depth_at(quad, lane), false};
    const bool clockwise = quad->cover.maybe[0] >> lane & 1, counterclockwise = quad->cover.maybe[1] >> lane & 1;
    fragment.back = !clockwise != quad->job->slice.draw->reverse_winding;
    RangePixel result = RangePixel_Merge(pixel, &quad->state, &fragment);
    if (clockwise && counterclockwise) {
        fragment.back = !fragment.back;
        RangePixel turned = RangePixel_Merge(pixel, &quad->state, &fragment);
        result = RangePixel_Either(&result, &turned);
    }
    bool may_vanish = quad->shade.discarded.maybe[lane] ||
                      (!quad->state.clamps_depth && (quad->depth.lo[lane] < 0 || quad->depth.hi[lane] > 1));
    return may_vanish ? RangePixel_Either(&result, pixel) : result;
}

// Edges: a pixel on an edge that two triangles share gets exactly one of them, never both or neither.
static RangePixel on_edge(const QuadWork *quad, int lane, Seam *seam, const RangePixel *pixel,
                          const RangePixel *drawn) {
    const bool counterclockwise = quad->cover.maybe[1] >> lane & 1;
    const bool waiting = seam->visit == quad->scratch->visit;
    const uint32_t name = quad->triangle->depth_name;
    seam->visit = 0;
    for (int i = 0; i < 3; i++) {
        if (!(quad->cover.beside[i] >> lane & 1))
            continue;
        const uint64_t from = quad->triangle->names[(i + 1 + counterclockwise) % 3],
                       to = quad->triangle->names[(i + 2 - counterclockwise) % 3];
        if (waiting && seam->from == to && seam->to == from) {
            const CodeRange before = {vi_splat((int32_t)seam->before.low), vi_splat((int32_t)seam->before.high)};
            const RangePixel second =
                quad->shade.discarded.surely[lane]
                    ? seam->before
                    : merged(quad, lane, &seam->before,
                             Range_Blend(quad->job->slice.draw, quad->drawing->srgb, quad->shade.color, before));
            RangePixel one_of_them = RangePixel_Either(&seam->drawn, &second);
            RangePixel_KeepName(&one_of_them, &seam->drawn, seam->depth_name);
            RangePixel_KeepName(&one_of_them, &second, name);
            return one_of_them;
        }
        *seam = (Seam){from, to, quad->scratch->visit, name, *pixel, *drawn};
    }
    RangePixel it_or_none = RangePixel_Either(drawn, pixel);
    RangePixel_KeepName(&it_or_none, drawn, name);
    return it_or_none;
}

static void note_cause(const QuadWork *quad, int lane, const RangePixel *before, const RangePixel *after) {
    const Draw *draw = quad->job->slice.draw;
    const RangeDepth own = depth_at(quad, lane);
    const DepthDoubt depth = RangePixel_TestDepth(before, quad->state.ztest, &own);
    const int was = Range_Width(before->low, before->high), is = Range_Width(after->low, after->high);
    int what = quad->triangle->adrift ? quad->job->shader->mover : CAUSE_NONE;
    if (what == CAUSE_NONE)
        what = quad->shade.blamed[lane];
    if (what == CAUSE_NONE && was <= UNDECIDED_CODES)
        what = !(quad->cover.surely >> lane & 1) ? CAUSE_EDGE
               : depth.may_fail                  ? CAUSE_DEPTH
               : is - was > UNDECIDED_CODES / 2  ? CAUSE_EDGE
                                                 : CAUSE_BLENDING;
    if (what != CAUSE_NONE && is > UNDECIDED_CODES && (before->low != after->low || before->high != after->high))
        quad->drawing->causes[index_of(quad, lane)] = (Cause){(uint32_t)(draw - quad->drawing->frame->draws), what};
}

// Returns the pixels that the fragment may change.
static uint32_t find_live(QuadWork *quad, CodeRange *target) {
    const bool failing_writes =
        Stencil_Writes(&quad->state.stencil, false) || Stencil_Writes(&quad->state.stencil, true);
    uint32_t live = 0;
    quad->depth = RangeTriangle_Depth(quad->triangle, &quad->cover);
    for (uint32_t bits = quad->cover.maybe[0] | quad->cover.maybe[1]; bits; bits &= bits - 1) {
        const int lane = __builtin_ctz(bits);
        const RangePixel *pixel = &quad->drawing->pixels[index_of(quad, lane)];
        target->low[lane] = (int32_t)pixel->low;
        target->high[lane] = (int32_t)pixel->high;
        const RangeDepth depth = depth_at(quad, lane);
        const bool is_clipped = !quad->state.clamps_depth && (quad->depth.hi[lane] < 0 || quad->depth.lo[lane] > 1);
        if (!is_clipped && (failing_writes || gives_own_depth(quad) ||
                            RangePixel_TestDepth(pixel, quad->state.ztest, &depth).may_pass))
            live |= 1u << lane;
    }
    return live;
}

static void draw_quad(QuadWork *quad) {
    CodeRange target = {0};
    const uint32_t live = find_live(quad, &target);
    if (!live)
        return;
    Range_Shade(quad->drawing, quad->job, quad->triangle, &quad->cover, quad->scratch->workspace, &quad->shade);
    const CodeRange blended = Range_Blend(quad->job->slice.draw, quad->drawing->srgb, quad->shade.color, target);
    for (uint32_t bits = live; bits; bits &= bits - 1) {
        const int lane = __builtin_ctz(bits);
        RangePixel *pixel = &quad->drawing->pixels[index_of(quad, lane)];
        Seam *seam =
            &quad->scratch->seams[(quad->y + lane / 2) % TILE_SIZE * TILE_SIZE + (quad->x + lane % 2) % TILE_SIZE];
        RangePixel after = quad->shade.discarded.surely[lane] ? *pixel : merged(quad, lane, pixel, blended);
        if (quad->cover.surely >> lane & 1)
            seam->visit = 0;
        else
            after = on_edge(quad, lane, seam, pixel, &after);
        if (quad->drawing->causes)
            note_cause(quad, lane, pixel, &after);
        *pixel = after;
    }
}

static void allow_anything(const RangeDrawing *drawing, const RangeJob *job, Rect tile) {
    for (int y = tile.y0; y < MIN(tile.y1, drawing->frame->height); y++)
        for (int x = tile.x0; x < MIN(tile.x1, drawing->frame->width); x++) {
            const ptrdiff_t i = (ptrdiff_t)y * drawing->frame->width + x;
            drawing->pixels[i] = (RangePixel){0, ~0u, 0, 1, {.count = ANY_STENCIL}, {0}};
            if (drawing->causes)
                drawing->causes[i] = (Cause){(uint32_t)(job->slice.draw - drawing->frame->draws), job->shader->mover};
        }
}

void RangeTile_Draw(const RangeDrawing *drawing, const RangeJob *job, Rect tile, TileScratch *scratch) {
    if (job->unbounded) {
        allow_anything(drawing, job, tile);
        return;
    }
    QuadWork quad = {0};
    quad.drawing = drawing;
    quad.job = job;
    quad.scratch = scratch;
    quad.state = *job->slice.draw->state;
    scratch->visit++;
    for (int i = 0; i < job->triangle_count; i++) {
        quad.triangle = RangeJob_Triangle(job, i);
        const Rect box = quad.triangle->box;
        if (box.x1 <= tile.x0 || box.x0 >= tile.x1)
            continue;
        for (quad.y = MAX(box.y0, tile.y0) & ~1; quad.y < MIN(box.y1, tile.y1); quad.y += 2)
            for (quad.x = MAX(box.x0, tile.x0) & ~1; quad.x < MIN(box.x1, tile.x1); quad.x += 2)
                if (RangeTriangle_Cover(quad.triangle, quad.x, quad.y, &quad.cover))
                    draw_quad(&quad);
    }
}
