// Builds a scene around a mesh and a per-instance buffer made in C, culls it and draws it.
//     cc instances.c $(pkg-config --cflags --libs fxref) -o instances && ./instances out.png
#include <fxref/fxref.h>
#include <stdio.h>

enum { COUNT = 100 };

static const char SCENE[] = "size: [320, 80]\n"
                            "camera: {ortho_size: 1}\n"
                            "objects: [{mesh: arrow, instances: {file: row, layout: [position, color]}}]";

int main(int argc, char **argv) {
    const fxref_mesh arrow = {.vertex_count = 3,
                              .triangle_count = 1,
                              .positions = (const float[]){-0.4f, -0.5f, 0, 0, 0.5f, 0, 0.4f, -0.5f, 0},
                              .indices = (const uint32_t[]){0, 1, 2}};
    struct {
        float position[3], color[4];
    } row[COUNT];
    for (int i = 0; i < COUNT; i++)
        row[i] = (__typeof__(row[0])){{(float)i - 49.5f, 0, 0}, {1, (float)(i % 4) / 3, 0, 1}};

    fxref_error error = {.message = "usage: instances OUT.png"};
    fxref_image image = {0};
    size_t kept = 0;
    fxref_assets *assets = argc == 2 ? fxref_assets_create(&error) : NULL;
    bool ok = assets && fxref_assets_add_mesh(assets, "arrow", &arrow, &error) &&
              fxref_assets_add_buffer(assets, "row", (const float *)row, 7 * COUNT, &error);
    fxref_scene *scene = ok ? fxref_scene_parse(SCENE, assets, &error) : NULL;
    ok = scene && fxref_cull(scene, NULL, 0, NULL, 0, &kept, &error) && fxref_render(scene, NULL, &image, &error) &&
         fxref_image_save(&image, argv[1], &error);
    if (ok)
        printf("drew %zu of %d instances\n", kept, COUNT);
    else
        fprintf(stderr, "%s\n", error.message);
    fxref_image_free(&image);
    fxref_scene_free(scene);
    fxref_assets_free(assets);
    return ok ? 0 : 1;
}
