#include "scene/scene.h"

#include <stdlib.h>

Scene *Scene_Create(void) {
    Scene *scene = malloc(sizeof *scene);
    if (scene)
        *scene = (Scene){.width = 512,
                         .height = 512,
                         .background = {{0, 0, 0, 1}},
                         .gpu = GPU_MODELS[GPU_DESKTOP],
                         .camera = Camera_Default()};
    return scene;
}

void Scene_Destroy(Scene *scene) {
    if (scene)
        Arena_Free(&scene->arena);
    free(scene);
}
