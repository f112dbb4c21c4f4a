// Draws a scene file to a PNG. This file is both C and C++.
//     cc render.c $(pkg-config --cflags --libs fxref) -o render && ./render scene.yaml out.png
#include <fxref/fxref.h>
#include <stdio.h>

int main(int argc, char **argv) {
    fxref_error error = {"usage: render SCENE OUT.png"};
    fxref_image image = {0, 0, NULL};
    fxref_scene *scene = argc == 3 ? fxref_scene_load(argv[1], NULL, &error) : NULL;
    bool ok = scene && fxref_render(scene, NULL, &image, &error) && fxref_image_save(&image, argv[2], &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    fxref_image_free(&image);
    fxref_scene_free(scene);
    return ok ? 0 : 1;
}
