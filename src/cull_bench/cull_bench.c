#include "cull_bench/cull_bench.h"

#include <string.h>

#include "cull/blocks.h"
#include "cull_bench/plugin.h"
#include "cull_bench/visibility.h"

enum { FRAME_REPEATS = 3 };

typedef struct Bench {
    const Scene *scene;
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

static bool find_visible(Bench *bench, CullReport *report) {
    for (int frame = 0; frame < bench->settings->frames; frame++) {
        go_to_frame(bench, frame);
        for (size_t i = 0; i < bench->shot.culled_count; i++)
            if (!(*visible_in(bench, frame, i) = Visibility_Find(&bench->shot, &bench->shot.culled[i], &bench->arena,
                                                                 &report->visible, bench->error)))
                return false;
    }
    return true;
}

static void use_cullers(Bench *bench, const Culler **cullers) {
    for (size_t i = 0; i < bench->shot.culled_count; i++)
        bench->shot.culled[i].culler = cullers[i];
    Shot_Cull(&bench->shot, bench->settings->machine);
}

// Nothing may use a plugin's indices before this.
static bool check_indices(const Bench *bench, const CullMethod *method) {
    const Shot *shot = &bench->shot;
    for (size_t i = 0; method == bench->settings->plugin && i < shot->culled_count; i++)
        if (!Plugin_CheckKept(bench->cullers[i], &shot->frame.draws[shot->culled[i].index].instances, bench->error))
            return false;
    return true;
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
            // Ours promise an order, so one that breaks it counts as missed.
            bool in_order = n == 0 || record > Instances_Record(kept, n - 1);
            hits += (in_order || result->method == bench->settings->plugin) && Bits_Has(visible, record);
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
        if (!check_indices(bench, result->method))
            return false;
        result->missed -= count_kept(bench, frame, result);
    }
    result->kept /= (size_t)settings->frames;
    result->ms = Timing_Of(bench->samples, settings->frames * settings->repeat);
    double frames[FRAME_REPEATS];
    for (int i = 0; i < FRAME_REPEATS; i++) {
        go_to_frame(bench, i * (settings->frames - 1) / (FRAME_REPEATS - 1));
        double start = Clock_Milliseconds();
        Shot_Cull(&bench->shot, settings->machine);
        frames[i] = Clock_Milliseconds() - start;
        if (!check_indices(bench, result->method))
            return false;
        start = Clock_Milliseconds();
        if (!Renderer_Draw(bench->renderer, &bench->shot.frame, bench->error))
            return false;
        frames[i] += Clock_Milliseconds() - start;
    }
    result->frame_ms = Timing_Of(frames, FRAME_REPEATS).median;
    return true;
}

static Culler *create_culler(const Bench *bench, const CullMethod *method, size_t i, Arena *arena) {
    const Shot *shot = &bench->shot;
    const Draw *draw = &shot->frame.draws[shot->culled[i].index];
    const bool is_plugin = method == bench->settings->plugin;
    Culler *culler = Culler_Create(arena, is_plugin || draw->instances.layout.stride ? method : &none_culling, draw,
                                   bench->unculled[i]->crop, &shot->frame.gpu);
    const bool ok = (culler || Error_OutOfMemory(bench->error)) &&
                    (!is_plugin || Plugin_Start(culler, &bench->scene->objects[shot->culled[i].object], bench->error));
    return ok ? culler : NULL;
}

static bool measure(Bench *bench, size_t visible, CullResult *result) {
    Arena arena = {0};
    size_t made = 0;
    double start = Clock_Milliseconds();
    while (made < bench->shot.culled_count &&
           (bench->cullers[made] = create_culler(bench, result->method, made, &arena)))
        result->bytes += bench->cullers[made++]->bytes;
    result->build_ms = Clock_Milliseconds() - start;
    const bool ok = made == bench->shot.culled_count && time_method(bench, visible, result);
    use_cullers(bench, bench->unculled);
    for (size_t i = 0; result->method == bench->settings->plugin && i < made; i++)
        Plugin_Stop(bench->cullers[i]);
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

static bool build_shot(Bench *bench) {
    const Overrides overrides = Overrides_Unculled(bench->settings->overrides);
    if (!Shot_Build(&bench->shot, bench->scene, &overrides, bench->error))
        return false;
    bench->start = bench->shot.camera;
    return true;
}

static bool prepare(Bench *bench) {
    const CullSettings *settings = bench->settings;
    if (!build_shot(bench))
        return false;
    const size_t draws = bench->shot.culled_count;
    if (draws == 0)
        return Error_Set(bench->error, "the scene has nothing to cull: no object has 'instances' or a 'field'");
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
    for (const CullMethod *const *method = CULL_METHODS; *method && report->count < MAX_CULL_METHODS - 1; method++) {
        bool is_baseline = *method == &frustum_scalar_culling;
        if (((*method)->needs_field && !all_fields) || (only && *method != only && !is_baseline))
            continue;
        CullResult *result = &report->results[report->count++];
        result->method = *method;
        if (!measure(bench, report->visible, result))
            return false;
        baseline = is_baseline ? result->ms.median : baseline;
    }
    if (bench->settings->plugin) {
        CullResult *result = &report->results[report->count++];
        result->method = bench->settings->plugin;
        if (!measure(bench, report->visible, result))
            return false;
    }
    for (int i = 0; i < report->count; i++)
        report->results[i].relative = baseline > 0 ? report->results[i].ms.median / baseline : 1;
    report->read_ms = time_reading(bench);
    report->visible /= (size_t)bench->settings->frames;
    return true;
}

bool CullBench_Run(const Scene *scene, const CullSettings *settings, CullReport *report, Error *error) {
    Bench bench = {.scene = scene, .settings = settings, .error = error};
    *report = (CullReport){0};
    bool ok = prepare(&bench) && run(&bench, report);
    Renderer_Destroy(bench.renderer);
    Shot_Free(&bench.shot);
    Arena_Free(&bench.arena);
    return ok;
}

bool CullBench_Reaches(const Scene *scene, const CullSettings *settings, Arena *arena, Reach **reaches, size_t *count,
                       Error *error) {
    *reaches = NULL;
    *count = 0;
    bool any = false;
    for (int i = 0; i < scene->object_count; i++)
        any |= scene->objects[i].culling && Reach_Matters(&scene->objects[i]);
    if (!any)
        return true;
    Bench bench = {.scene = scene, .settings = settings, .error = error};
    const Shot *shot = &bench.shot;
    bool ok =
        build_shot(&bench) && ((*reaches = ARENA_NEW(arena, Reach, shot->culled_count)) || Error_OutOfMemory(error));
    for (size_t i = 0; ok && i < shot->culled_count; i++) {
        if (!Reach_Matters(&scene->objects[shot->culled[i].object]))
            continue;
        Reach *reach = &(*reaches)[(*count)++];
        *reach = Reach_Begin(&shot->culled[i]);
        for (int frame = 0; ok && frame < settings->frames; frame++) {
            go_to_frame(&bench, frame);
            ok = Reach_Measure(scene, shot, &shot->culled[i], reach, error);
        }
    }
    Shot_Free(&bench.shot);
    return ok;
}
