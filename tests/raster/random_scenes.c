#include <limits.h>

#include "support/verdicts.h"

static const char *vector(double reach) {
    const double x = random_float(-reach, reach), y = random_float(-reach, reach), z = random_float(-reach, reach);
    return format("[%.3f, %.3f, %.3f]", x, y, z);
}

static const char *random_material(void) {
    const char *state =
        ONE_OF("cull: off", "cull: off, blend: [SrcAlpha, OneMinusSrcAlpha]", "blend: [One, One], zwrite: false",
               "cull: off, ztest: Less", "ztest: Equal", "cull: front, ztest: GEqual",
               "cull: off, stencil: {ref: 1, comp: NotEqual, pass: Replace}");
    const char *first = ONE_OF("tile: {tiling: [3, 2]}", "panner: {speed: [0.3, 0.1]}", "polar_fast: {texture: t}",
                               "wind: {shift: 2}", "tile", "flow: {texture: t}");
    const char *last = ONE_OF("tile", "alpha_clip: {threshold: 0.4}", "desaturate", "tile");
    const double red = random_float(0, 1), alpha = random_float(0.2, 1);
    return format("{%s, stages: [%s, sample: {texture: t}, tint: {color: [%.2f, %.2f, 0.5, %.2f]}, %s]}", state, first,
                  red, 1 - red, alpha, last);
}

// Objects often keep the place of the one before, and so lie in its plane or on its very triangles.
static const char *random_scene(const char *assets) {
    const int width = random_int(17, 48), height = random_int(17, 48);
    const char *text =
        format("size: [%d, %d]\ntime: 0.7\ngpu: %s\n", width, height, ONE_OF("desktop", "desktop", "mobile"));
    text = format("%scolor_space: %s\n", text, ONE_OF("gamma", "gamma", "linear"));
    const char *lens = ONE_OF("fov: 60", "ortho_size: 3", "fov: 25");
    text = format("%scamera: {position: [0, 0, -5], rotation: %s, %s}\n", text, vector(9), lens);
    text = format("%stextures: {t: {file: %s/%s.png, ", text, assets, ONE_OF("coin", "star", "rays", "panel"));
    text = format("%sfilter: %s, ", text, ONE_OF("point", "bilinear", "trilinear"));
    text = format("%smipmaps: %s}}\nobjects:\n", text, ONE_OF("true", "true", "false"));
    const char *repeated_triangles = "{positions: [[0, 0], [0.1, 1], [1, 0.2]], uvs: [[0, 0], [0, 1], [1, 0]], "
                                     "triangles: [0, 1, 2, 2, 1, 0, 0, 1, 2, 1, 2, 0]}";
    const char *place = NULL, *scale = "3";
    for (int i = random_int(1, 4); i > 0; i--) {
        if (!place || random_int(0, 2) == 0) {
            const char *position = vector(1.5);
            place = format("position: %s, rotation: %s", position, random_int(0, 3) ? vector(70) : "0");
        }
        scale = random_int(0, 1) ? scale : ONE_OF("2", "3", "7", "40");
        const char *mesh = ONE_OF("quad", "quad", "disc", "cylinder", repeated_triangles);
        text = format("%s- {mesh: %s, %s, scale: %s, material: %s}\n", text, mesh, place, scale, random_material());
    }
    return text;
}

Test(generated, scenes_are_inside_their_ranges) {
    char assets[PATH_MAX];
    cr_assert(realpath("golden/assets", assets));
    size_t pixels = 0, undecided = 0;
    for (int i = trials(100); i > 0; i--) {
        const Verdict verdict = expect_accepted(random_scene(assets));
        pixels += verdict.pixels;
        undecided += verdict.undecided;
    }
    cr_expect_lt(undecided, pixels / 3);
}
