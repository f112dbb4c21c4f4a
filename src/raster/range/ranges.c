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
    WaitingSeams *waiting; // for each tile
    size_t tile_count;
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
#pragma omp for schedule(dynamic) reduction(&& : ok)
        for (int i = 0; i < columns * rows; i++) {
            const int x = i % columns * TILE_SIZE, y = i / columns * TILE_SIZE;
            const bool is_wanted = !watch || work->schedule->used ||
                                   (x == watch->x / TILE_SIZE * TILE_SIZE && y == watch->y / TILE_SIZE * TILE_SIZE);
            if (is_wanted && work->job_count)
                ok = RangeTile_Draw(&work->drawing, work->jobs, work->job_count,
                                    (Rect){x, y, x + TILE_SIZE, y + TILE_SIZE}, &work->waiting[i],
                                    &work->tiles[thread]) &&
                     ok;
        }
        FloatMode_Leave(&callers);
    }
    work->job_count = 0;
    return ok;
}

static bool take_copy(Work *work, int copy) {
    if (!RangeTarget_Copy(&work->drawing.target, copy == COPY_DEPTH, work->copies[copy], &work->scratch))
        return false;
    work->schedule->copies[copy] = *work->copies[copy][0];
    return true;
}

static bool run_pass(Work *work, const RenderPass *pass) {
    FOR_EACH_COPY (copy, pass->copies)
        if (!take_copy(work, copy))
            return false;
    work->drawing.watch = pass->is_depth_only ? NULL : work->settings.watch;
    if (pass->clears)
        RangeTarget_Clear(&work->drawing.target);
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
    const size_t tile_count =
        (size_t)((frame->width + TILE_SIZE - 1) / TILE_SIZE) * (size_t)((frame->height + TILE_SIZE - 1) / TILE_SIZE);
    Cause *causes = work->settings.finds_causes ? ARENA_NEW(arena, Cause, area) : NULL;
    work->drawing.causes = work->ranges->causes = causes;
    work->vertices = ARENA_NEW(&work->scratch, real, work->settings.threads * VERTEX_REALS);
    work->tiles = ARENA_NEW(&work->scratch, TileScratch, work->settings.threads);
    work->waiting = ARENA_NEW(&work->scratch, WaitingSeams, tile_count);
    if (!RangeTarget_Create(&work->drawing.target, frame, work->ranges, &work->scratch) ||
        (work->settings.finds_causes && !causes) || !work->vertices || !work->tiles || !work->waiting)
        return false;
    work->tile_count = tile_count;
    for (size_t i = 0; causes && frame->target.samples > 1 && i < area; i++)
        causes[i].what = CAUSE_EDGE; // resolving can leave a pixel undecided whose samples are not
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
        if (!TileScratch_Create(&work->tiles[i], work->drawing.target.samples, workspace_size, &work->scratch))
            return false;
    return true;
}

static bool keep_floats(const Work *work, Arena *arena, Error *error) {
    const Frame *frame = work->drawing.frame;
    Ranges *ranges = work->ranges;
    if (!FloatImage_Create(arena, frame->width, frame->height, &ranges->least, error) ||
        !FloatImage_Create(arena, frame->width, frame->height, &ranges->most, error))
        return false;
    RangeTarget_Floats(&work->drawing.target, ranges->least.texels, ranges->most.texels);
    if (!frame->keep_alpha) {
        FloatImage_MakeOpaque(&ranges->least);
        FloatImage_MakeOpaque(&ranges->most);
    }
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
    RangeTarget_Codes(&work->drawing.target, work->ranges);
    const bool keeps_floats = work->settings.keeps_floats && TargetKind_IsFloat(frame->target);
    return (!keeps_floats || keep_floats(work, arena, error)) && Schedule_CheckFaults(work->schedule, frame, error);
}

bool Ranges_Compute(const Frame *frame, RangeSettings settings, Arena *arena, Ranges *ranges, Error *error) {
    fenv_t callers = FloatMode_Enter();
    Work work = {.drawing.frame = frame, .settings = settings, .ranges = ranges};
    *ranges = (Ranges){0};
    bool ok = compute(&work, arena, error);
    for (int i = 0; i < ROUND_JOBS; i++)
        free(work.jobs[i].triangles.data);
    for (size_t i = 0; i < work.tile_count; i++)
        free(work.waiting[i].seams.data);
    Arena_Free(&work.scratch);
    FloatMode_Leave(&callers);
    return ok;
}
