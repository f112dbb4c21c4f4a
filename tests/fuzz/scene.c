// libFuzzer's entry: reads the bytes as a scene, draws it two ways that must agree, and works out its ranges.
#include <stdio.h>
#include <stdlib.h>

#include "oracle/explain.h"
#include "scene/shot.h"

enum { MOST_WORK = 3000 }; // triangles: larger scenes are legal, but would starve the search

static size_t work_of(const ParticleSystem *system) {
    if (!system)
        return 0;
    size_t each = (size_t)system->mesh->triangle_count + (system->trails ? (size_t)system->trails->segments : 0) + 1;
    return (system->emitter ? (size_t)system->emitter->max_particles / 8 : system->count) * each;
}

static bool is_small(const Scene *scene) {
    size_t work = 0;
    for (const Object *object = scene->objects; object < scene->objects + scene->object_count; object++) {
        size_t instances =
            object->field ? (size_t)object->field->density * (size_t)object->field->density : object->instances.count;
        work +=
            work_of(object->particles) + (object->mesh ? instances * ((size_t)object->mesh->triangle_count + 1) : 0);
    }
    for (int i = 0; scene->canvas && i < scene->canvas->node_count; i++)
        work += 2 + work_of(scene->canvas->nodes[i].particles);
    return work <= MOST_WORK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    Arena arena = {0};
    Shot shot = {0};
    Image narrow, wide;
    History history;
    Scene *scene = Scene_Parse("golden/assets/fuzz.yaml", (Bytes){(void *)data, size}, NULL, &error);
    if (scene && is_small(scene) && Shot_Build(&shot, scene, &(Overrides){.width = 13, .height = 10}, &error) &&
        Frame_Render(&shot.frame, (Machine){ISA_BASELINE, 1}, &arena, &narrow, &error) &&
        Shot_Render(&shot, (Machine){ISA_BEST, 1}, &arena, &wide, &error)) {
        bool safe = true;
        for (size_t i = 0; i < shot.culled_count; i++)
            safe &= shot.culled[i].culler->method->safe;
        for (size_t i = 0; safe && i < Image_Area(&wide); i++)
            if (narrow.pixels[i] != wide.pixels[i]) {
                fputs("culling or the instruction set changed a pixel\n", stderr);
                abort();
            }
        if (size % 4 == 0) // ranges are slow
            Explain(&shot.frame, 6, 5, 1, &arena, &history, &error);
    }
    Arena_Free(&arena);
    Shot_Free(&shot);
    Scene_Destroy(scene);
    return 0;
}
