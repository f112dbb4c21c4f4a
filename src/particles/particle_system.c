#include "particles/particle_system.h"

#include "base/sort.h"
#include "particles/particle_bake.h"

Placement ParticleSystem_Placement(const ParticleSystem *system, Mat4 owner) {
    return (Placement){owner, system && system->emitter ? system->emitter->path : NULL};
}

static float sort_key(const Bake *bake, const Particle *particle) {
    const Staging *staging = bake->staging;
    if (bake->system->sort != SORT_DISTANCE)
        return bake->system->sort == SORT_OLDEST_IN_FRONT ? particle->age : -particle->age;
    Vec3 point = Mat4_Point(&bake->space, particle->position);
    return staging->camera ? -Camera_SortDistance(staging->camera, &staging->axes, point) : -point.z;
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
    return (!system->emitter || Emission_Run(&emission, system->trails, scratch, &bake->live)) &&
           (system->sort == SORT_NONE || sort(bake, scratch));
}

static bool add_draws(const Bake *bake, const Draw *pattern, Arena *arena, SystemDraws *result) {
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
            return false;
    }
    if (system->render == RENDER_NONE)
        return true;
    Draw *draw = &result->draws[result->count++];
    *draw = common;
    draw->mesh = system->mesh;
    draw->reverse_winding = bake->staging->scale.x * bake->staging->scale.y < 0;
    return Bake_Billboards(bake, arena, &draw->instances);
}

bool ParticleSystem_Bake(const ParticleSystem *system, const Staging *staging, const Draw *pattern, Arena *arena,
                         SystemDraws *result, Error *error) {
    Arena scratch = {0};
    Bake bake = {.system = system, .staging = staging};
    bool ok = gather(&bake, &scratch) && add_draws(&bake, pattern, arena, result);
    Arena_Free(&scratch);
    return ok || Error_OutOfMemory(error);
}
