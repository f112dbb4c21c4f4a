#include "raster/range/tile.h"

#include "raster/range/quad.h"

enum { MOST_WAITING = 128 }; // for each sample of a pixel: a line across a tile and back. Any more are only looser.

typedef struct WaitingSeam {
    Seam seam;
    int index;
} WaitingSeam;

bool TileScratch_Create(TileScratch *scratch, int samples, int workspace_size, Arena *arena) {
    *scratch = (TileScratch){.visits = ARENA_NEW(arena, uint64_t, TILE_SIZE * TILE_SIZE * samples),
                             .seams = ARENA_NEW(arena, Seam, TILE_SIZE * TILE_SIZE * samples),
                             .workspace = ARENA_NEW(arena, real, workspace_size)};
    return scratch->visits && scratch->seams && scratch->workspace;
}

static bool put_aside(const TileScratch *scratch, int samples, WaitingSeams *waiting) {
    for (int i = 0; i < TILE_SIZE * TILE_SIZE * samples && waiting->count < MOST_WAITING * samples; i++) {
        if (scratch->visits[i] != scratch->visit)
            continue;
        if (!Buffer_Reserve(&waiting->seams, (size_t)(waiting->count + 1) * sizeof(WaitingSeam)))
            return false;
        ((WaitingSeam *)waiting->seams.data)[waiting->count++] = (WaitingSeam){scratch->seams[i], i};
    }
    return true;
}

static void take_up(WaitingSeams *waiting, TileScratch *scratch) {
    const WaitingSeam *seams = waiting->seams.data;
    for (int i = 0; i < waiting->count; i++) {
        scratch->seams[seams[i].index] = seams[i].seam;
        scratch->visits[seams[i].index] = scratch->visit;
    }
    waiting->count = 0;
}

static void allow_anything(const RangeDrawing *drawing, const RangeJob *job, Rect tile) {
    const RangeTarget *target = &drawing->target;
    const RangeSample anything = {
        RangeColor_Anything(drawing->frame->target.format), 0, 1, {.count = ANY_STENCIL}, {0}};
    for (int y = tile.y0; y < MIN(tile.y1, drawing->frame->height); y++)
        for (int x = tile.x0; x < MIN(tile.x1, drawing->frame->width); x++) {
            const size_t i = (size_t)y * (size_t)drawing->frame->width + (size_t)x;
            for (int s = 0; s < target->samples; s++)
                RangeTarget_Store(target, i * (size_t)target->samples + (size_t)s, &anything);
            if (drawing->causes)
                drawing->causes[i] = (Cause){(uint32_t)(job->slice.draw - drawing->frame->draws), job->shader->mover};
        }
}

static void draw_job(const RangeDrawing *drawing, const RangeJob *job, Rect tile, TileScratch *scratch) {
    for (int i = 0; i < job->triangle_count; i++) {
        const RangeTriangle *triangle = RangeJob_Triangle(job, i);
        const Rect box = triangle->box;
        if (box.x1 > tile.x0 && box.x0 < tile.x1 && box.y1 > tile.y0 && box.y0 < tile.y1)
            RangeTriangle_Draw(
                drawing, job, triangle,
                (Rect){MAX(box.x0, tile.x0), MAX(box.y0, tile.y0), MIN(box.x1, tile.x1), MIN(box.y1, tile.y1)},
                scratch);
    }
}

bool RangeTile_Draw(const RangeDrawing *drawing, const RangeJob *jobs, int job_count, Rect tile, WaitingSeams *waiting,
                    TileScratch *scratch) {
    scratch->visit++;
    take_up(waiting, scratch);
    for (const RangeJob *job = jobs; job < jobs + job_count; job++) {
        scratch->visit += job->unbounded || job->slice.first_triangle == 0;
        if (job->unbounded)
            allow_anything(drawing, job, tile);
        else
            draw_job(drawing, job, tile, scratch);
    }
    const Slice *last = &jobs[job_count - 1].slice;
    return last->first_triangle + last->triangle_count == last->draw->mesh->triangle_count ||
           put_aside(scratch, drawing->target.samples, waiting);
}
