#include "cull_bench/visibility.h"

#include "cull/blocks.h"
#include "numeric/real.h"
#include "raster/observer.h"
#include "raster/schedule.h"

Overrides Overrides_Unculled(Overrides overrides) {
    overrides.culling = &none_culling;
    overrides.ignores_bounds = true;
    return overrides;
}

const CulledDraw *Shot_FindCulled(const Shot *shot, int object, Error *error) {
    for (size_t i = 0; i < shot->culled_count; i++)
        if (shot->culled[i].object == object)
            return &shot->culled[i];
    Error_Format(error, "the scene has no object %d with 'instances' or a 'field'", object);
    return NULL;
}

bool Frame_OfInstances(const Shot *shot, const CulledDraw *culled, const uint32_t *chosen, size_t count, Arena *arena,
                       Frame *frame, Error *error) {
    *frame = shot->frame;
    frame->draws = ARENA_NEW(arena, Draw, culled->count);
    frame->draw_count = culled->count;
    if (!frame->draws)
        return Error_OutOfMemory(error);
    Instances instances = culled->culler->bounds.instances;
    instances.chosen = chosen;
    instances.count = chosen ? count : instances.count;
    for (size_t pass = 0; pass < culled->count; pass++) {
        frame->draws[pass] = shot->frame.draws[culled->index + pass];
        frame->draws[pass].instances = instances;
    }
    return true;
}

static void note_coverage(void *visible, const Visit *visit) {
    if (Bits_Has(visible, visit->triangle->instance))
        return;
    QuadList list;
    Visit_Cover(visit, &list);
    if (list.count)
        Bits_Add(visible, visit->triangle->instance);
}

uint64_t *Visibility_Find(const Shot *shot, const CulledDraw *culled, Arena *arena, size_t *count, Error *error) {
    const size_t words = Blocks_For(culled->culler->bounds.instances.count);
    uint64_t *visible = ARENA_NEW(arena, uint64_t, words);
    Frame alone;
    if (!(visible || Error_OutOfMemory(error)) || !Frame_OfInstances(shot, culled, NULL, 0, arena, &alone, error) ||
        !Frame_Observe(&alone, (Observer){note_coverage, visible}, error))
        return NULL;
    for (size_t word = 0; word < words; word++)
        *count += (size_t)__builtin_popcountll(visible[word]);
    return visible;
}

// Shaders hide a vertex by making it NaN, or all zero.
static bool has_position(Vec4 clip) {
    const float size = fabsf(clip.v[0]) + fabsf(clip.v[1]) + fabsf(clip.v[2]) + fabsf(clip.v[3]);
    return isfinite(size) && (clip.v[0] != 0 || clip.v[1] != 0 || clip.v[3] != 0);
}

static ShadedCorner corner_of(const Slice *slice, const BoundShader *shader, const real *vertices, int n) {
    const int instance = n / 3 / slice->triangle_count, triangle = n / 3 % slice->triangle_count,
              shaded = Slice_Corner(slice, instance, triangle, n % 3);
    ShadedCorner corner = {.nth = slice->first_instance + (size_t)instance,
                           .vertex = slice->draw->mesh->indices[3 * (slice->first_triangle + triangle) + n % 3]};
    for (int k = 0; k < 4; k++)
        corner.clip.v[k] = vertices[shaded / LANES * shader->vertex_size + k].v[shaded % LANES];
    return corner;
}

bool Frame_VisitCorners(const Frame *frame, void (*visit)(void *context, const ShadedCorner *corner), void *context,
                        Error *error) {
    Arena arena = {0};
    const fenv_t callers = FloatMode_Enter();
    const Schedule *schedule = Schedule_Make(&arena, frame, ISA_BASELINE, error);
    real *vertices = ARENA_NEW(&arena, real, MAX_SLICE_VERTICES / LANES * MAX_VERTEX_SIZE),
         *workspace = schedule ? ARENA_NEW(&arena, real, schedule->workspace_size) : NULL;
    bool ok = schedule && ((vertices && workspace) || Error_OutOfMemory(error));
    for (size_t i = 0; ok && i < frame->draw_count; i++) {
        const BoundShader *shader = schedule->shaders[i];
        for (Slice slice = {.draw = &frame->draws[i]}; !shader->fault && Slice_Next(&slice, MAX_SLICE_TRIANGLES);) {
            shader->kernels->shade_vertices(shader, &slice, vertices, workspace);
            for (int n = 0; n < 3 * slice.instance_count * slice.triangle_count; n++) {
                const ShadedCorner corner = corner_of(&slice, shader, vertices, n);
                if (has_position(corner.clip))
                    visit(context, &corner);
            }
        }
    }
    ok = ok && Schedule_CheckFaults(schedule, frame, error);
    FloatMode_Leave(&callers);
    Arena_Free(&arena);
    return ok;
}
