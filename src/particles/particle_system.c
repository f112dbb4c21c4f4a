#include "particles/particle_system.h"

#include <math.h>

#include "base/sort.h"
#include "numeric/box.h"
#include "particles/particle_bake.h"

Placement ParticleSystem_Placement(const ParticleSystem *system, Mat4 owner) {
    return (Placement){owner, system && system->emitter ? system->emitter->path : NULL};
}

static float sort_key(const Bake *bake, const Particle *particle) {
    const Staging *staging = bake->staging;
    const ParticleSort sort = bake->system->sort;
    if (sort == SORT_OLDEST_IN_FRONT || sort == SORT_YOUNGEST_IN_FRONT)
        return sort == SORT_OLDEST_IN_FRONT ? particle->age : -particle->age;
    const Vec3 point = Mat4_Point(&bake->space, particle->position);
    const float far = !staging->camera ? point.z
                      : sort == SORT_DEPTH || sort == SORT_DEPTH_REVERSED
                          ? Vec3_Dot(point, Mat4_Column(&staging->axes, 2))
                          : Camera_SortDistance(staging->camera, &staging->axes, point);
    return sort == SORT_DISTANCE || sort == SORT_DEPTH ? -far : far;
}

static bool sort(Bake *bake, Arena *scratch) {
    float *keys = ARENA_NEW(scratch, float, bake->live.count);
    for (size_t i = 0; keys && i < bake->live.count; i++)
        keys[i] = sort_key(bake, &bake->live.particles[i]);
    bake->order = keys ? Sort_ByKey(scratch, keys, bake->live.count) : NULL;
    return bake->order;
}

static bool gather(Bake *bake, Arena *scratch) {
    const ParticleSystem *system = bake->system;
    const Staging *staging = bake->staging;
    const Placement owner = ParticleSystem_Placement(system, staging->owner), world = {.base = Mat4_Identity()};
    const Placement *space = system->space == SPACE_LOCAL   ? &owner
                             : system->space == SPACE_WORLD ? &world
                                                            : &staging->custom;
    const Emission emission = {system->emitter, staging->time, &owner, space, staging->fit};
    bake->space = Placement_At(space, staging->time);
    bake->live = (Emitted){.particles = system->list, .count = system->count};
    return (!system->emitter || Emission_Run(&emission, system->trails || system->tumbles, scratch, &bake->live)) &&
           (system->sort == SORT_NONE || sort(bake, scratch));
}

// Instances share one mesh, one winding and the usual streams.
static bool needs_merging(const ParticleSystem *system) {
    return system->streams.count || system->mesh_count > 1 || system->normal_direction != 1 ||
           (system->render == RENDER_MESH && Vec3_Length(system->flip) > 0);
}

static bool is_mirrored(const Bake *bake) {
    const Staging *staging = bake->staging;
    if (bake->system->align == ALIGN_LOCAL)
        return staging->camera && Mat4_Mirrors(staging->owner);
    return bake->system->render != RENDER_STREAK && staging->scale.x * staging->scale.y < 0;
}

static bool add_draws(const Bake *bake, const Draw *pattern, Arena *arena, SystemDraws *result, Error *error) {
    const ParticleSystem *system = bake->system;
    Draw common = {.name = pattern->name,
                   .view = pattern->view,
                   .opaque = pattern->opaque,
                   .instances = NOT_INSTANCED,
                   .model = Mat4_Identity()};
    *result = (SystemDraws){0};
    if (system->trails) {
        Draw *draw = &result->draws[result->count++];
        *draw = common;
        result->materials[0] = system->trails->material;
        draw->name = Arena_Format(arena, "trails of %s", common.name);
        draw->mesh = Bake_Trails(bake, arena);
        if (!draw->name || !draw->mesh)
            return Error_OutOfMemory(error);
    }
    if (system->render == RENDER_NONE)
        return true;
    Draw *draw = &result->draws[result->count++];
    *draw = common;
    draw->mesh = needs_merging(system) ? Bake_Merged(bake, draw->name, arena, error) : system->meshes[0].mesh;
    if (needs_merging(system))
        return draw->mesh;
    draw->reverse_winding = is_mirrored(bake);
    return Bake_Billboards(bake, arena, &draw->instances) || Error_OutOfMemory(error);
}

// With SCALING_SHAPE the owner's scale moves into `fit`, which then holds it for the result.
static Staging with_scaling(const ParticleSystem *system, Staging staging, Mat4 *fit) {
    if (system->scaling != SCALING_SHAPE)
        return staging;
    const Mat4 unscaled = Bake_Unscaled(&staging.owner);
    *fit = Mat4_Mul(Mat4_Inverse(unscaled), staging.fit ? Mat4_Mul(staging.owner, *staging.fit) : staging.owner);
    staging.fit = fit;
    staging.owner = unscaled;
    staging.scale = (Vec2){1, 1};
    return staging;
}

bool ParticleSystem_Bake(const ParticleSystem *system, const Staging *staging, const Draw *pattern, Arena *arena,
                         SystemDraws *result, Error *error) {
    Arena scratch = {0};
    Mat4 fit;
    const Staging scaled = with_scaling(system, *staging, &fit);
    Bake bake = {.system = system, .staging = &scaled, .aspect = pattern->view->aspect};
    const bool ok =
        (gather(&bake, &scratch) || Error_OutOfMemory(error)) && add_draws(&bake, pattern, arena, result, error);
    Arena_Free(&scratch);
    return ok;
}

bool ParticleSystem_Centre(const ParticleSystem *system, const Staging *staging, Vec3 *centre, Error *error) {
    Arena scratch = {0};
    Mat4 fit;
    const Staging scaled = with_scaling(system, *staging, &fit);
    Bake bake = {.system = system, .staging = &scaled};
    const bool ok = gather(&bake, &scratch);
    Box box = BOX_EMPTY;
    for (size_t i = 0; ok && i < bake.live.count; i++)
        box = Box_With(box, Bake_Point(&bake, bake.live.particles[i].position));
    const Vec3 middle = Box_Centre(box);
    if (isfinite(middle.x + middle.y + middle.z))
        *centre = middle;
    Arena_Free(&scratch);
    return ok || Error_OutOfMemory(error);
}
