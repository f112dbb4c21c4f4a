#include "scene/shot.h"

#include "base/sort.h"

typedef struct Builder {
    Shot *shot;
    const Scene *scene;
    const View *view;
    Error *error;
} Builder;

// By queue; within a transparent queue far to near; otherwise as in the file. NULL if memory runs out.
static uint32_t *drawing_order(Arena *arena, const Scene *scene, const Camera *camera) {
    size_t count = (size_t)scene->object_count;
    const Mat4 camera_to_world = Camera_ToWorld(camera);
    float *keys = ARENA_NEW(arena, float, count);
    if (!keys)
        return NULL;
    for (size_t i = 0; i < count; i++)
        if (scene->objects[i].queue > QUEUE_LAST_OPAQUE)
            keys[i] = -Camera_SortDistance(camera, &camera_to_world, scene->objects[i].transform.position);
    uint32_t *by_distance = Sort_ByKey(arena, keys, count);
    if (!by_distance)
        return NULL;
    for (size_t i = 0; i < count; i++)
        keys[i] = (float)scene->objects[by_distance[i]].queue;
    uint32_t *order = Sort_ByKey(arena, keys, count);
    for (size_t i = 0; order && i < count; i++)
        order[i] = by_distance[order[i]];
    return order;
}

static bool add_object(const Builder *builder, const Object *object) {
    Shot *shot = builder->shot;
    Draw draw = {.name = object->name,
                 .mesh = object->mesh,
                 .material = object->material,
                 .view = builder->view,
                 .instances = object->instances,
                 .model = Mat4_FromTransform(object->transform)};
    draw.reverse_winding = Mat4_Mirrors(draw.model);
    return Frame_Add(&shot->frame, &shot->arena, &draw) || Error_OutOfMemory(builder->error);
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
    View *view = ARENA_NEW(&shot->arena, View, 1);
    const uint32_t *order = drawing_order(&shot->arena, scene, &shot->camera);
    if (!view || !order)
        return Error_OutOfMemory(error);
    *view = Camera_View(&shot->camera, (float)frame->width / (float)frame->height);

    const Builder builder = {shot, scene, view, error};
    for (int i = 0; i < scene->object_count; i++)
        if (!add_object(&builder, &scene->objects[order[i]]))
            return false;
    return true;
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

bool Shot_Render(Shot *shot, Machine machine, Arena *arena, Image *image, Error *error) {
    return Frame_Render(&shot->frame, machine, arena, image, error);
}
