#include "cull_bench/cull_bench.h"

#include <string.h>

#include "cull/blocks.h"
#include "raster/observer.h"

enum { FRAME_REPEATS = 3 };

typedef struct Bench {
    const CullSettings *settings;
    Shot shot; // its draws have all their instances, between measurements
    Camera start;
    Mat4 moved_view; // if the camera has a `view`
    Renderer *renderer;
    const Culler **unculled, **cullers; // for each instanced draw: the shot's own, and the method at hand
    uint64_t **visible;                 // for each of those in each frame, a bit for each instance
    double *samples;
    Arena arena;
    Error *error;
} Bench;

static void go_to_frame(Bench *bench, int frame) {
    const CullSettings *settings = bench->settings;
    float share = frame ? (float)frame / (float)(settings->frames - 1) : 0;
    Camera *camera = &bench->shot.camera;
    camera->position = Vec3_Add(bench->start.position, Vec3_Scale(settings->travel, share));
    camera->rotation.y = bench->start.rotation.y + settings->turn * share;
    if (bench->start.view && frame) {
        const Mat4 back =
            Mat4_FromTransform((Transform){bench->start.position, {0, -settings->turn * share, 0}, {1, 1, 1}});
        const Mat4 to_origin = Mat4_FromTransform((Transform){Vec3_Scale(camera->position, -1), .scale = {1, 1, 1}});
        bench->moved_view = Mat4_Mul(*bench->start.view, Mat4_Mul(back, to_origin));
    }
    camera->view = bench->start.view && frame ? &bench->moved_view : bench->start.view;
    *bench->shot.view = Camera_View(camera, Frame_Aspect(&bench->shot.frame));
}

static uint64_t **visible_in(const Bench *bench, int frame, size_t draw) {
    return &bench->visible[(size_t)frame * bench->shot.culled_count + draw];
}

static void note_coverage(void *context, const Visit *visit) {
    uint64_t *word = (uint64_t *)context + visit->triangle->instance / BLOCK,
             bit = (uint64_t)1 << visit->triangle->instance % BLOCK;
    if (*word & bit)
        return;
    QuadList list;
    Visit_Cover(visit, &list);
    *word |= list.count ? bit : 0;
}

static bool find_visible(Bench *bench, CullReport *report) {
    for (int frame = 0; frame < bench->settings->frames; frame++) {
        go_to_frame(bench, frame);
        for (size_t i = 0; i < bench->shot.culled_count; i++) {
            Frame alone = bench->shot.frame;
            alone.draws += bench->shot.culled[i].index;
            alone.draw_count = 1;
            const size_t words = Blocks_For(alone.draws->instances.count);
            uint64_t *bits = *visible_in(bench, frame, i) = ARENA_NEW(&bench->arena, uint64_t, words);
            if (!(bits || Error_OutOfMemory(bench->error)) ||
                !Frame_Observe(&alone, (Observer){note_coverage, bits}, bench->error))
                return false;
            for (size_t word = 0; word < words; word++)
                report->visible += (size_t)__builtin_popcountll(bits[word]);
        }
    }
    return true;
}

static void use_cullers(Bench *bench, const Culler **cullers) {
    for (size_t i = 0; i < bench->shot.culled_count; i++)
        bench->shot.culled[i].culler = cullers[i];
    Shot_Cull(&bench->shot, bench->settings->machine);
}

// Returns how many visible instances were kept.
static size_t count_kept(const Bench *bench, int frame, CullResult *result) {
    size_t hits = 0;
    for (size_t i = 0; i < bench->shot.culled_count; i++) {
        const Instances *kept = &bench->shot.frame.draws[bench->shot.culled[i].index].instances;
        const uint64_t *visible = *visible_in(bench, frame, i);
        result->kept += kept->count;
        for (size_t n = 0; n < kept->count; n++) {
            uint32_t record = Instances_Record(kept, n);
            bool in_order = n == 0 || record > Instances_Record(kept, n - 1); // one that is not counts as missed
            hits += in_order && visible[record / BLOCK] >> record % BLOCK & 1;
        }
    }
    return hits;
}

static bool time_method(Bench *bench, size_t visible, CullResult *result) {
    const CullSettings *settings = bench->settings;
    use_cullers(bench, bench->cullers);
    result->missed = visible;
    for (int frame = 0; frame < settings->frames; frame++) {
        go_to_frame(bench, frame);
        for (int i = 0; i < settings->repeat; i++) {
            double start = Clock_Milliseconds();
            Shot_Cull(&bench->shot, settings->machine);
            bench->samples[frame * settings->repeat + i] = Clock_Milliseconds() - start;
        }
        result->missed -= count_kept(bench, frame, result);
    }
    result->kept /= (size_t)settings->frames;
    result->ms = Timing_Of(bench->samples, settings->frames * settings->repeat);
    double frames[FRAME_REPEATS];
    for (int i = 0; i < FRAME_REPEATS; i++) {
        go_to_frame(bench, i * (settings->frames - 1) / (FRAME_REPEATS - 1));
        double start = Clock_Milliseconds();
        Shot_Cull(&bench->shot, settings->machine);
        if (!Renderer_Draw(bench->renderer, &bench->shot.frame, bench->error))
            return false;
        frames[i] = Clock_Milliseconds() - start;
    }
    result->frame_ms = Timing_Of(frames, FRAME_REPEATS).median;
    return true;
}

static bool measure(Bench *bench, size_t visible, CullResult *result) {
    const Shot *shot = &bench->shot;
    Arena arena = {0};
    bool ok = true;
    double start = Clock_Milliseconds();
    for (size_t i = 0; ok && i < shot->culled_count; i++) {
        bench->cullers[i] = Culler_Create(&arena, result->method, &shot->frame.draws[shot->culled[i].index],
                                          bench->unculled[i]->crop, &shot->frame.gpu);
        ok = bench->cullers[i] || Error_OutOfMemory(bench->error);
        result->bytes += ok ? bench->cullers[i]->bytes : 0;
    }
    result->build_ms = Clock_Milliseconds() - start;
    ok = ok && time_method(bench, visible, result);
    use_cullers(bench, bench->unculled);
    Arena_Free(&arena);
    return ok;
}

static double time_reading(const Bench *bench) {
    for (int i = 0; i < bench->settings->repeat; i++) {
        double start = Clock_Milliseconds();
        for (size_t draw = 0; draw < bench->shot.culled_count; draw++)
            BlockKernels_For(bench->settings->machine.isa)->read(&bench->unculled[draw]->bounds.instances);
        bench->samples[i] = Clock_Milliseconds() - start;
    }
    return Timing_Of(bench->samples, bench->settings->repeat).median;
}

static bool prepare(Bench *bench, const Scene *scene) {
    const CullSettings *settings = bench->settings;
    Overrides overrides = settings->overrides;
    overrides.culling = &none_culling;
    if (!Shot_Build(&bench->shot, scene, &overrides, bench->error))
        return false;
    const size_t draws = bench->shot.culled_count;
    if (draws == 0)
        return Error_Set(bench->error, "the scene has nothing to cull: no object has 'instances' or a 'field'");
    bench->start = bench->shot.camera;
    bench->unculled = ARENA_NEW(&bench->arena, const Culler *, draws);
    bench->cullers = ARENA_NEW(&bench->arena, const Culler *, draws);
    bench->visible = ARENA_NEW(&bench->arena, uint64_t *, draws * (size_t)settings->frames);
    bench->samples = ARENA_NEW(&bench->arena, double, settings->frames * settings->repeat);
    if (!bench->unculled || !bench->cullers || !bench->visible || !bench->samples)
        return Error_OutOfMemory(bench->error);
    for (size_t i = 0; i < draws; i++)
        bench->unculled[i] = bench->shot.culled[i].culler;
    bench->renderer = Renderer_ForFrame(&bench->shot.frame, settings->machine, bench->error);
    return bench->renderer;
}

static bool run(Bench *bench, CullReport *report) {
    const CullMethod *only = bench->settings->overrides.culling;
    bool all_fields = true;
    for (size_t i = 0; i < bench->shot.culled_count; i++) {
        const Instances *instances = &bench->unculled[i]->bounds.instances;
        report->instances += instances->count;
        report->buffer_bytes += instances->count * (size_t)instances->layout.stride * sizeof(float);
        all_fields &= bench->unculled[i]->crop != NULL;
    }
    if (only && only->needs_field && !all_fields)
        return Error_Set(bench->error, "%s needs every instanced object to have a 'field'", only->name);
    if (!find_visible(bench, report))
        return false;
    double baseline = 0;
    for (const CullMethod *const *method = CULL_METHODS; *method && report->count < MAX_CULL_METHODS; method++) {
        bool is_baseline = *method == &frustum_scalar_culling;
        if (((*method)->needs_field && !all_fields) || (only && *method != only && !is_baseline))
            continue;
        CullResult *result = &report->results[report->count++];
        result->method = *method;
        if (!measure(bench, report->visible, result))
            return false;
        baseline = is_baseline ? result->ms.median : baseline;
    }
    for (int i = 0; i < report->count; i++)
        report->results[i].relative = baseline > 0 ? report->results[i].ms.median / baseline : 1;
    report->read_ms = time_reading(bench);
    report->visible /= (size_t)bench->settings->frames;
    return true;
}

bool CullBench_Run(const Scene *scene, const CullSettings *settings, CullReport *report, Error *error) {
    Bench bench = {.settings = settings, .error = error};
    *report = (CullReport){0};
    bool ok = prepare(&bench, scene) && run(&bench, report);
    Renderer_Destroy(bench.renderer);
    Shot_Free(&bench.shot);
    Arena_Free(&bench.arena);
    return ok;
}
