// As in the renderer, all threads set up a round of slices and then draw them tile by tile.
#include "raster/range/ranges.h"

#include <omp.h>
#include <stdlib.h>

#include "raster/range/tile.h"

enum { ROUND_JOBS = 16, VERTEX_VECTORS = MAX_SLICE_VERTICES / LANES };

typedef struct Work {
    RangeDrawing drawing;
    RangeSettings settings;
    Ranges *ranges;
    Arena scratch;
    Vertex *vertices; // this and `tiles` are for each thread
    TileScratch *tiles;
    Texture *grabs[MAX_GRABS][2];
    GrabsTaken taken;
    RangeJob jobs[ROUND_JOBS];
    int job_count;
} Work;

static bool run_round(Work *work) {
    const Frame *frame = work->drawing.frame;
    const float snap = work->settings.fixes_vertices ? 0 : 1 / (float)(1 << frame->gpu.subpixel_bits);
    const int columns = (frame->width + TILE_SIZE - 1) / TILE_SIZE, rows = (frame->height + TILE_SIZE - 1) / TILE_SIZE;
    bool ok = true;
#pragma omp parallel num_threads(work->settings.threads)
    {
        fenv_t callers = FloatMode_Enter();
        const ptrdiff_t thread = omp_get_thread_num();
#pragma omp for schedule(dynamic) reduction(&& : ok)
        for (int i = 0; i < work->job_count; i++)
            ok = RangeJob_SetUp(&work->jobs[i], frame, snap, work->vertices + thread * VERTEX_VECTORS) && ok;
#pragma omp for schedule(dynamic)
        for (int i = 0; i < columns * rows; i++) {
            const int x = i % columns * TILE_SIZE, y = i / columns * TILE_SIZE;
            for (int job = 0; job < work->job_count; job++)
                RangeTile_Draw(&work->drawing, &work->jobs[job], (Rect){x, y, x + TILE_SIZE, y + TILE_SIZE},
                               &work->tiles[thread]);
        }
        FloatMode_Leave(&callers);
    }
    work->job_count = 0;
    return ok;
}

static void resolve(const Work *work, Pixel set_bits) {
    for (size_t i = 0, area = Image_Area(&work->ranges->low); i < area; i++) {
        work->ranges->low.pixels[i] = work->drawing.pixels[i].low | set_bits;
        work->ranges->high.pixels[i] = work->drawing.pixels[i].high | set_bits;
    }
}

static bool take_grab(Work *work, Texture *ends[2]) {
    const int width = work->drawing.frame->width, height = work->drawing.frame->height;
    if (!run_round(work))
        return false;
    resolve(work, 0);
    for (int i = 0; i < 2; i++) {
        if (!ends[i])
            ends[i] = Texture_Blank(&work->scratch, width, height, GRAB_SETTINGS(work->drawing.srgb));
        if (!ends[i])
            return false;
        Texture_Write(ends[i], 0, (Rect){0, 0, width, height}, i ? work->ranges->high.pixels : work->ranges->low.pixels,
                      width);
    }
    ends[0]->upper = ends[1];
    return true;
}

static bool add_draw(Work *work, const Draw *draw, Program *program) {
    for (BoundStage *stage = program->stages; stage < program->stages + program->stage_count; stage++) {
        if (GrabsTaken_IsDue(&work->taken, stage) && !take_grab(work, work->grabs[stage->grab_slot]))
            return false;
        stage->grab = work->grabs[stage->grab_slot][0];
    }
    for (Slice slice = {.draw = draw}; Slice_Next(&slice, MAX_SLICE_TRIANGLES);) {
        work->jobs[work->job_count].slice = slice;
        work->jobs[work->job_count++].program = program;
        if (work->job_count == ROUND_JOBS && !run_round(work))
            return false;
    }
    return true;
}

static bool allocate(Work *work, Arena *arena) {
    const Frame *frame = work->drawing.frame;
    const size_t area = Image_Area(&work->ranges->low);
    SrgbTables *srgb = ARENA_NEW(&work->scratch, SrgbTables, 1);
    work->drawing.pixels = ARENA_NEW(&work->scratch, RangePixel, area);
    work->drawing.causes = work->ranges->causes = work->settings.finds_causes ? ARENA_NEW(arena, Cause, area) : NULL;
    work->vertices = ARENA_NEW(&work->scratch, Vertex, work->settings.threads * VERTEX_VECTORS);
    work->tiles = ARENA_NEW(&work->scratch, TileScratch, work->settings.threads);
    if (!srgb || !work->drawing.pixels || (work->settings.finds_causes && !work->drawing.causes) || !work->vertices ||
        !work->tiles)
        return false;
    if (frame->color_space == COLOR_SPACE_LINEAR) {
        SrgbTables_Init(srgb);
        work->drawing.srgb = srgb;
    }
    // Blending: clearing converts a colour too, and may get either neighbouring code.
    RangePixel clear = {0, 0, 1, 1, {.count = 1}};
    for (int c = 0; c < 4; c++) {
        const int code = Pixel_Channel(frame->background, c), doubt = code % 255 != 0;
        clear.low |= (Pixel)(code - doubt) << 8 * c;
        clear.high |= (Pixel)(code + doubt) << 8 * c;
    }
    for (size_t i = 0; i < area; i++)
        work->drawing.pixels[i] = clear;
    return true;
}

static bool compute(Work *work, Arena *arena, Error *error) {
    const Frame *frame = work->drawing.frame;
    Program **programs = Program_BindFrame(&work->scratch, frame, RANGE_KERNELS, error);
    if (!programs || !Image_Create(arena, frame->width, frame->height, &work->ranges->low, error) ||
        !Image_Create(arena, frame->width, frame->height, &work->ranges->high, error))
        return false;
    bool ok = allocate(work, arena);
    for (size_t i = 0; ok && i < frame->draw_count; i++)
        ok = add_draw(work, &frame->draws[i], programs[i]);
    if (!ok || !run_round(work))
        return Error_OutOfMemory(error);
    resolve(work, frame->keep_alpha ? 0 : PIXEL_ALPHA);
    return true;
}

bool Ranges_Compute(const Frame *frame, RangeSettings settings, Arena *arena, Ranges *ranges, Error *error) {
    fenv_t callers = FloatMode_Enter();
    Work work = {.drawing.frame = frame, .settings = settings, .ranges = ranges};
    bool ok = compute(&work, arena, error);
    for (int i = 0; i < ROUND_JOBS; i++)
        free(work.jobs[i].triangles.data);
    Arena_Free(&work.scratch);
    FloatMode_Leave(&callers);
    return ok;
}
