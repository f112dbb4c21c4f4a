#include "scene/scene.h"

#include <stdlib.h>

Scene *Scene_Create(void) {
    Scene *scene = malloc(sizeof *scene);
    if (scene)
        *scene = (Scene){.width = 512,
                         .height = 512,
                         .background = {{0, 0, 0, 1}},
                         .target = {COLOR_RGBA8, 1},
                         .gpu = GPU_MODELS[GPU_DESKTOP],
                         .camera = Camera_Default(),
                         .environment = {&scene->own_shaders, .towards_light = {0, 0, 1}, .light_color = {{0, 0, 0, 1}},
                                         .ambient = {{0, 0, 0, 1}}},
                         .own_shaders = SHADER_STORE_EMPTY};
    return scene;
}

void Scene_Destroy(Scene *scene) {
    if (!scene)
        return;
    ShaderStore_Free(&scene->own_shaders);
    Arena_Free(&scene->arena);
    free(scene);
}
