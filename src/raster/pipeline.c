// A job's triangles in one tile: cover, test, and gather quads into batches to shade and merge.
#include "raster/pipeline.h"

#include "raster/blend.h"
#include "raster/cover.h"
#include "raster/depth_stencil.h"
#include "raster/interpolate.h"
#include "raster/setup.h"
#include "raster/shade.h"

enum { MANY_QUADS = 48 }; // enough that bounding their depth costs less than testing them

// Vectors of quads from any number of triangles, in the order of drawing.
typedef struct Batch {
    Fragment fragments[BATCH_VECTORS];
    vi alive[BATCH_VECTORS];
    vi depth[BATCH_VECTORS]; // this and `back` serve only tests that wait for a discard
    bool back[BATCH_VECTORS];
    Quad quads[BATCH_VECTORS * QUADS];
    int count;
} Batch;

typedef struct Scratch {
    SetupScratch setup;
    Batch batch;
    QuadList list;
} Scratch;

typedef struct Painter {
    const Drawing *drawing;
    const Program *program;
    const RenderState *state;
    Tile *tile;
    Batch *batch;
    QuadList *list;
} Painter;

INLINE int run_late_tests(Batch *batch, int first, DepthStencil tests) {
    int i = first;
    for (const bool back = batch->back[i]; i < batch->count && batch->back[i] == back; i++)
        batch->alive[i] = DepthStencil_Run(&tests, batch->quads + (ptrdiff_t)i * QUADS, batch->depth[i],
                                           batch->alive[i] & ~batch->fragments[i].discarded.mask);
    return i;
}

static void test_after_discard(const Painter *painter) {
    const RenderState state = *painter->state;
    const StencilFace masking = {.compare = COMPARE_EQUAL, .pass = STENCIL_REPLACE}; // gets a loop of its own
    for (int i = 0; i < painter->batch->count;) {
        const DepthStencil tests = DepthStencil_For(&state, painter->batch->back[i], painter->tile);
        if (!tests.depth && tests.writes_stencil && memcmp(tests.face, &masking, sizeof masking) == 0)
            i = run_late_tests(
                painter->batch, i,
                (DepthStencil){.state = &state, .face = &masking, .stencil = tests.stencil, .writes_stencil = true});
        else
            i = run_late_tests(painter->batch, i, tests);
    }
}

static void flush(const Painter *painter) {
    Batch *batch = painter->batch;
    if (batch->count == 0)
        return;
    Fragments fragments = {batch->fragments, batch->fragments + batch->count};
    Shade_Fragments(painter->program, fragments);
    if (painter->program->discards)
        test_after_discard(painter);
    if (painter->state->color_mask) {
        Blend_Batch(painter->state, painter->drawing->srgb, painter->drawing->channels, fragments, batch->quads,
                    batch->alive, Tile_Open(painter->tile, LAYER_COLOR));
        painter->tile->changes++;
    }
    batch->count = 0;
}

static void shade_list(const Painter *painter, const Triangle *triangle) {
    Batch *batch = painter->batch;
    const QuadOrigin origin = Quads_Origin(painter->tile, triangle);
    const Quad *quads = painter->list->quads;
    const bool tests_late = painter->program->discards;
    const bool needs_depth = tests_late && (painter->state->zwrite || painter->state->ztest != COMPARE_ALWAYS);
    for (int left = (painter->list->count + QUADS - 1) / QUADS; left > 0;) {
        const int first = batch->count, end = MIN(first + left, BATCH_VECTORS);
        Interpolate_Quads(painter->program, painter->drawing->frame->gpu.interpolation, triangle, origin, quads,
                          (Fragments){batch->fragments + first, batch->fragments + end});
        for (int i = first; i < end; i++, quads += QUADS) {
            memcpy(batch->quads + (ptrdiff_t)i * QUADS, quads, QUADS * sizeof *quads);
            batch->alive[i] = Quads_Alive(quads);
            if (needs_depth)
                batch->depth[i] = Triangle_DepthBits(triangle, Quads_Offsets(quads, origin));
            if (tests_late)
                batch->back[i] = triangle->back;
        }
        left -= end - first;
        batch->count = end;
        if (end == BATCH_VECTORS)
            flush(painter);
    }
}

// Where a stage may discard, the tests must write after shading. A pixel that fails can still be dropped before it,
// if failing changes nothing and the triangles before this one have been merged.
static void drop_hidden(const Painter *painter, DepthStencil tests, const Triangle *triangle) {
    if (tests.face->fail != STENCIL_KEEP || tests.face->zfail != STENCIL_KEEP)
        return;
    if (tests.writes_depth || Stencil_Writes(&painter->state->stencil, !triangle->back) || tests.writes_stencil)
        flush(painter);
    tests.writes_depth = tests.writes_stencil = false;
    if (tests.depth || tests.stencil)
        DepthStencil_Filter(&tests, triangle, painter->tile, painter->list);
}

static void draw_triangle(const Painter *painter, const Triangle *triangle) {
    Cover_Triangle(triangle, painter->tile, painter->list);
    if (painter->list->count == 0)
        return;
    DepthStencil tests = DepthStencil_For(painter->state, triangle->back, painter->tile);
    if (tests.depth && painter->list->count >= MANY_QUADS)
        DepthStencil_Bound(&tests, triangle, painter->tile);
    else if (tests.writes_depth)
        painter->tile->nearest = 0;
    if (painter->program->discards)
        drop_hidden(painter, tests, triangle);
    else if (tests.depth || tests.stencil)
        DepthStencil_Filter(&tests, triangle, painter->tile, painter->list);
    if (painter->list->count == 0)
        return;
    if (painter->program->discards || painter->state->color_mask)
        shade_list(painter, triangle);
}

static void draw(const Drawing *drawing, const Job *job, Tile *tile, void *memory) {
    Scratch *scratch = memory;
    const Painter painter = {drawing, job->program,    &job->slice.draw->material->state,
                             tile,    &scratch->batch, &scratch->list};

    FOR_EACH_BINNED (index, job, tile->column, tile->row)
        draw_triangle(&painter, Job_Triangle(job, index));
    flush(&painter);
}

static bool set_up(const Drawing *drawing, Job *job, void *memory) {
    return Setup_Job(job, drawing->frame, &((Scratch *)memory)->setup) && Job_Bin(job);
}

const Pipeline VARIANT(pipeline) = {sizeof(Scratch), set_up, draw};
