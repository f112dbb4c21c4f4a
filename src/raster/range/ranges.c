// As in the renderer, all threads set up a round of slices and then draw them tile by tile.
#include "raster/range/ranges.h"

#include <omp.h>
#include <stdlib.h>

#include "raster/range/tile.h"
#include "raster/schedule.h"

enum { ROUND_JOBS = 16, VERTEX_REALS = MAX_SLICE_VERTICES / LANES * MAX_VERTEX_SIZE };

typedef struct Work {
    RangeDrawing drawing;
    RangeSettings settings;
    Ranges *ranges;
    Arena scratch;
    real *vertices; // this and `tiles` are for each thread
    TileScratch *tiles;
    Schedule *schedule;
    Texture *copies[MAX_COPIES][2]; // the lower and the upper ends
    RangeJob jobs[ROUND_JOBS];
    int job_count;
} Work;

static bool run_round(Work *work) {
    const Frame *frame = work->drawing.frame;
    const float snap = work->settings.fixes_vertices ? 0 : 1 / (float)(1 << frame->gpu.subpixel_bits);
    const int columns = (frame->width + TILE_SIZE - 1) / TILE_SIZE, rows = (frame->height + TILE_SIZE - 1) / TILE_SIZE;
    const RangeWatch *watch = work->settings.watch;
    bool ok = true;
#pragma omp parallel num_threads(work->settings.threads)
    {
        fenv_t callers = FloatMode_Enter();
        const ptrdiff_t thread = omp_get_thread_num();
#pragma omp for schedule(dynamic) reduction(&& : ok)
        for (int i = 0; i < work->job_count; i++)
            ok = RangeJob_SetUp(&work->jobs[i], frame, snap, work->vertices + thread * VERTEX_REALS,
                                work->tiles[thread].workspace) &&
                 ok;
#pragma omp for schedule(dynamic)
        for (int i = 0; i < columns * rows; i++) {
            const int x = i % columns * TILE_SIZE, y = i / columns * TILE_SIZE;
            const bool is_wanted = !watch || work->schedule->used ||
                                   (x == watch->x / TILE_SIZE * TILE_SIZE && y == watch->y / TILE_SIZE * TILE_SIZE);
            for (int job = 0; is_wanted && job < work->job_count; job++)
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

// The two pictures serve to hold the ends on their way.
static void resolve_depth(const Work *work) {
    for (size_t i = 0, area = Image_Area(&work->ranges->low); i < area; i++) {
        memcpy(&work->ranges->low.pixels[i], &work->drawing.pixels[i].nearest, sizeof(Pixel));
        memcpy(&work->ranges->high.pixels[i], &work->drawing.pixels[i].farthest, sizeof(Pixel));
    }
}

static bool take_copy(Work *work, int copy) {
    const int width = work->drawing.frame->width, height = work->drawing.frame->height;
    Texture **ends = work->copies[copy];
    if (copy == COPY_DEPTH)
        resolve_depth(work);
    else
        resolve(work, 0);
    for (int i = 0; i < 2; i++) {
        if (!ends[i])
            ends[i] = Texture_Blank(&work->scratch, width, height,
                                    copy == COPY_DEPTH ? DEPTH_SETTINGS : GRAB_SETTINGS(work->drawing.srgb));
        if (!ends[i])
            return false;
        Texture_Write(ends[i], 0, (Rect){0, 0, width, height}, i ? work->ranges->high.pixels : work->ranges->low.pixels,
                      width);
    }
    ends[0]->holds_depth = copy == COPY_DEPTH;
    ends[0]->upper = ends[1];
    work->schedule->copies[copy] = *ends[0];
    return true;
}

// Blending: clearing converts a colour too, and may get either neighbouring code.
static void clear(const Work *work) {
    RangePixel pixel = {0, 0, 1, 1, {.count = 1}, {0}};
    for (int c = 0; c < 4; c++) {
        const int code = Pixel_Channel(work->drawing.frame->background, c), doubt = code % 255 != 0;
        pixel.low |= (Pixel)(code - doubt) << 8 * c;
        pixel.high |= (Pixel)(code + doubt) << 8 * c;
    }
    for (size_t i = 0, area = Image_Area(&work->ranges->low); i < area; i++)
        work->drawing.pixels[i] = pixel;
}

static bool run_pass(Work *work, const RenderPass *pass) {
    FOR_EACH_COPY (copy, pass->copies)
        if (!take_copy(work, copy))
            return false;
    work->drawing.watch = pass->is_depth_only ? NULL : work->settings.watch;
    if (pass->clears)
        clear(work);
    for (size_t i = pass->first_draw; i < pass->end_draw; i++)
        for (Slice slice = {.draw = &work->drawing.frame->draws[i]}; Slice_Next(&slice, MAX_SLICE_TRIANGLES);) {
            work->jobs[work->job_count].slice = slice;
            work->jobs[work->job_count++].shader = work->schedule->shaders[i];
            if (work->job_count == ROUND_JOBS && !run_round(work))
                return false;
        }
    return run_round(work);
}

static bool allocate(Work *work, Arena *arena) {
    const Frame *frame = work->drawing.frame;
    const size_t area = Image_Area(&work->ranges->low);
    SrgbTables *srgb = ARENA_NEW(&work->scratch, SrgbTables, 1);
    work->drawing.pixels = ARENA_NEW(&work->scratch, RangePixel, area);
    work->drawing.causes = work->ranges->causes = work->settings.finds_causes ? ARENA_NEW(arena, Cause, area) : NULL;
    work->vertices = ARENA_NEW(&work->scratch, real, work->settings.threads * VERTEX_REALS);
    work->tiles = ARENA_NEW(&work->scratch, TileScratch, work->settings.threads);
    if (!srgb || !work->drawing.pixels || (work->settings.finds_causes && !work->drawing.causes) || !work->vertices ||
        !work->tiles)
        return false;
    if (frame->color_space == COLOR_SPACE_LINEAR) {
        SrgbTables_Init(srgb);
        work->drawing.srgb = srgb;
    }
    int workspace_size = work->schedule->workspace_size;
    for (size_t i = 0; work->settings.finds_causes && i < frame->draw_count; i++) {
        BoundShader *shader = work->schedule->shaders[i];
        const int size = shader->kernels->prepare_blame
                             ? shader->kernels->prepare_blame(shader, &frame->draws[i], &work->scratch)
                             : 0;
        if (size == NOWHERE)
            return false;
        workspace_size = MAX(workspace_size, size);
    }
    for (int i = 0; i < work->settings.threads; i++)
        if (!(work->tiles[i].workspace = ARENA_NEW(&work->scratch, real, workspace_size)))
            return false;
    return true;
}

static bool compute(Work *work, Arena *arena, Error *error) {
    const Frame *frame = work->drawing.frame;
    work->schedule = Schedule_Make(&work->scratch, frame, RANGE_KERNELS, error);
    if (!work->schedule || !Image_Create(arena, frame->width, frame->height, &work->ranges->low, error) ||
        !Image_Create(arena, frame->width, frame->height, &work->ranges->high, error))
        return false;
    bool ok = allocate(work, arena);
    for (size_t i = 0; ok && i < work->schedule->pass_count; i++)
        ok = run_pass(work, &work->schedule->passes[i]);
    if (!ok)
        return Error_OutOfMemory(error);
    resolve(work, frame->keep_alpha ? 0 : PIXEL_ALPHA);
    return Schedule_CheckFaults(work->schedule, frame, error);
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
