// Draws a scene file to a PNG. This file is both C and C++.
//     cc render.c $(pkg-config --cflags --libs fxref) -o render && ./render scene.yaml out.png
#include <fxref/fxref.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 3)
        return fputs("usage: render SCENE OUT.png\n", stderr), 1;
    fxref_error error;
    fxref_image image = {0, 0, NULL};
    fxref_scene *scene = fxref_scene_load(argv[1], NULL, &error);
    bool ok = scene && fxref_render(scene, NULL, &image, &error) && fxref_image_save(&image, argv[2], &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    fxref_image_free(&image);
    fxref_scene_free(scene);
    return ok ? 0 : 1;
}
