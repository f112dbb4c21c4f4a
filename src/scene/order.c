#include "scene/order.h"

#include "base/sort.h"

// From the least important to the most.
enum { BY_DISTANCE, BY_QUEUE, BY_ORDER, BY_LAYER, BY_KIND, KEY_COUNT };

static float key_of(const Object *object, int key, const Camera *camera, const Mat4 *camera_to_world) {
    const bool is_transparent = object->queue > QUEUE_LAST_OPAQUE;
    if (key == BY_DISTANCE)
        return is_transparent ? -(Camera_SortDistance(camera, camera_to_world, object->sort_point) + object->sort_fudge)
                              : 0;
    return (float)(key == BY_QUEUE   ? object->queue
                   : key == BY_ORDER ? object->sorting_order
                   : key == BY_LAYER ? object->sorting_layer
                                     : is_transparent);
}

uint32_t *Scene_DrawingOrder(Arena *arena, const Scene *scene, const Camera *camera) {
    const size_t count = (size_t)scene->object_count;
    const Mat4 camera_to_world = Camera_ToWorld(camera);
    float *keys = ARENA_NEW(arena, float, count);
    uint32_t *order = NULL;
    for (int key = scene->keeps_order ? BY_KIND : 0; keys && key < KEY_COUNT; key++) {
        for (size_t i = 0; i < count; i++)
            keys[i] = key_of(&scene->objects[order ? order[i] : i], key, camera, &camera_to_world);
        uint32_t *sorted = Sort_ByKey(arena, keys, count);
        if (!sorted)
            return NULL;
        for (size_t i = 0; order && i < count; i++)
            sorted[i] = order[sorted[i]];
        order = sorted;
    }
    return order;
}
