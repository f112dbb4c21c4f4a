#include "scene/shot.h"

#include "scene/order.h"

typedef struct Builder {
    Shot *shot;
    const Scene *scene;
    const Overrides *overrides;
    double time;
    Error *error;
    FrameBuilder *draws;
} Builder;

static bool add_particles(const Builder *builder, const Object *object, const Draw *pattern) {
    Shot *shot = builder->shot;
    const Object *other = &builder->scene->objects[object->particles->space_of];
    const Staging staging = {.time = builder->time,
                             .owner = pattern->model,
                             .custom = ParticleSystem_Placement(other->particles, other->to_world),
                             .camera = &shot->camera,
                             .axes = Camera_ToWorld(&shot->camera),
                             .scale = {object->scale.x, object->scale.y},
                             .tint = VEC4_ONE,
                             .color_space = shot->frame.color_space};
    SystemDraws baked;
    bool ok = ParticleSystem_Bake(object->particles, &staging, pattern, &shot->arena, &baked, builder->error);
    if (ok && baked.count == 0)
        builder->draws->dropped = (Dropped){object->name, "has no particle at this time"};
    for (int i = 0; ok && i < baked.count; i++)
        ok = FrameBuilder_Add(builder->draws, baked.materials[i] ? baked.materials[i] : object->material,
                              baked.draws[i], (Usage){.placing = PLACED_BEFORE});
    return ok;
}

static bool add_instances(const Builder *builder, const Object *object, Draw draw) {
    Shot *shot = builder->shot;
    const CullMethod *method = builder->overrides->culling ? builder->overrides->culling : object->culling;
    if (method->needs_field && !object->field)
        return Error_Set(builder->error, "%s has no 'field', which %s needs", object->name, method->name);
    Crop *crop = object->field ? ARENA_NEW(&shot->arena, Crop, 1) : NULL;
    if (object->field && !(crop && Field_Grow(object->field, builder->time, &shot->arena, crop)))
        return Error_OutOfMemory(builder->error);
    if (crop)
        draw.instances = crop->instances;
    const size_t first = shot->frame.draw_count;
    if (!FrameBuilder_Add(builder->draws, object->material, draw,
                          (Usage){.is_instanced = true, .instance_values = object->instance_values}))
        return false;
    if (shot->frame.draw_count == first)
        return true;
    const bool may_cull = isfinite(draw.reach) && draw.instances.layout.stride;
    const Culler *culler = Culler_Create(&shot->arena, may_cull ? method : &none_culling, &shot->frame.draws[first],
                                         crop, &shot->frame.gpu);
    shot->culled = Arena_Grow(&shot->arena, shot->culled, shot->culled_count, sizeof *shot->culled);
    if (!culler || !shot->culled)
        return Error_OutOfMemory(builder->error);
    shot->culled[shot->culled_count++] =
        (CulledDraw){(int)(object - builder->scene->objects), first, shot->frame.draw_count - first, culler};
    return true;
}

static bool is_in_view(const Shot *shot, const Box *box) {
    const Frustum frustum =
        Bounds_Frustum(&(Bounds){.model = Mat4_Identity(), .all = *box}, &shot->view->world_to_clip);
    return Frustum_Meets(&frustum, box, &(Frustum){.count = 0});
}

static bool add_object(const Builder *builder, const Object *object) {
    Draw draw = {.name = object->name,
                 .mesh = object->mesh,
                 .view = builder->shot->view,
                 .instances = object->instances,
                 .model = object->to_world,
                 .reach = object->material->lab ? object->reach : 0,
                 .opaque = object->queue <= QUEUE_LAST_OPAQUE};
    draw.reverse_winding = Mat4_Mirrors(draw.model);
    if (object->bounds && !is_in_view(builder->shot, object->bounds)) {
        builder->draws->dropped = (Dropped){object->name, "has 'bounds' that are out of view"};
        return true;
    }
    if (object->particles)
        return add_particles(builder, object, &draw);
    if (object->culling)
        return add_instances(builder, object, draw);
    return !object->mesh || FrameBuilder_Add(builder->draws, object->material, draw, (Usage){0});
}

static bool build(Shot *shot, const Scene *scene, const Overrides *overrides, Error *error) {
    Frame *frame = &shot->frame;
    double time = overrides->has_time ? overrides->time : scene->time;
    *frame = (Frame){
        .width = overrides->width ? overrides->width : scene->width,
        .height = overrides->height ? overrides->height : scene->height,
        .time = (float)time,
        .background = Color_ToPixel(scene->background),
        .keep_alpha = scene->keep_alpha,
        .color_space = scene->color_space,
        .gpu = overrides->gpu ? *overrides->gpu : scene->gpu,
    };
    shot->camera = scene->camera;
    View *view = shot->view = ARENA_NEW(&shot->arena, View, 1);
    const uint32_t *order = Scene_DrawingOrder(&shot->arena, scene, &shot->camera);
    if (!view || !order)
        return Error_OutOfMemory(error);
    *view = Camera_View(&shot->camera, Frame_Aspect(frame));

    FrameBuilder draws = {frame, {&scene->environment, frame, &shot->arena, &shot->warnings, error}, {0}, {0}};
    const Builder builder = {shot, scene, overrides, time, error, &draws};
    for (int i = 0; i < scene->object_count; i++)
        if (!add_object(&builder, &scene->objects[order[i]]))
            return false;
    bool ok = true;
    for (int i = 0; ok && i < scene->canvas_count; i++)
        ok = Canvas_Draw(scene->canvases[i], &shot->camera, time, &draws);
    shot->dropped = draws.dropped;
    return ok;
}

bool Shot_Build(Shot *shot, const Scene *scene, const Overrides *overrides, Error *error) {
    *shot = (Shot){0};
    fenv_t callers = FloatMode_Enter();
    bool ok = build(shot, scene, overrides, error);
    FloatMode_Leave(&callers);
    return ok;
}

void Shot_Free(Shot *shot) {
    Arena_Free(&shot->arena);
}

void Shot_Cull(Shot *shot, Machine machine) {
    for (size_t i = 0; i < shot->culled_count; i++) {
        const CulledDraw *culled = &shot->culled[i];
        const Instances kept = Culler_Run(culled->culler, &shot->camera, Frame_Aspect(&shot->frame), machine);
        for (size_t pass = 0; pass < culled->count; pass++)
            shot->frame.draws[culled->index + pass].instances = kept;
    }
}

bool Shot_Render(Shot *shot, Machine machine, Arena *arena, Image *image, Error *error) {
    if (!Machine_Resolve(&machine, error))
        return false;
    Shot_Cull(shot, machine);
    return Frame_Render(&shot->frame, machine, arena, image, error);
}
