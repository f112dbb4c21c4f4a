// Mip levels that a scene supplies.
#include "support/verdicts.h"

static const Pixel COLORS[] = {0xff808080, 0xff0000ff, 0xff00ff00, 0xffff0000, 0xff00ffff};

// Level n of a texture of 16 x 6, in a colour of its own.
static const char *level(int n) {
    Image image = random_image(16 >> n, MAX(6 >> n, 1));
    Image_Fill(&image, (Rect){0, 0, 16, 6}, COLORS[n]);
    const char *path = temp_path(format("%d.png", n));
    MUST(Image_WritePng(&image, path, &test_error));
    return format("'%s'", path);
}

static const char *scene_with(const char *keys, double texels_a_pixel) {
    return format("size: 16\ncamera: {ortho_size: 0.5}\ntextures: {t: {%s}}\n"
                  "objects: [{mesh: quad, material: {stages: [tile: {tiling: %.9g}, sample: {texture: t}]}}]",
                  keys, texels_a_pixel);
}

Test(generated, supplied_levels_are_drawn_and_judged_in_place_of_ours) {
    const char *all = format("levels: [%s, %s, %s, %s, %s]", level(0), level(1), level(2), level(3), level(4));
    const char *short_chain = format("file: %s, levels: [%s, %s]", level(0), level(1), level(2));
    for (int n = 0; n < 5; n++) {
        const Image whole = render_text(scene_with(all, 1 << n)), cut = render_text(scene_with(short_chain, 1 << n));
        EXPECT_PIXEL(whole, 7, 7, COLORS[n]);
        EXPECT_PIXEL(cut, 7, 7, COLORS[MIN(n, 2)]);
        expect_accepted(scene_with(all, 1 << n));
        expect_accepted(scene_with(short_chain, 1 << n));
    }
    const Image mixed = render_text(scene_with(format("%s, filter: trilinear", all), exp2(1.2)));
    EXPECT_PIXEL(mixed, 7, 7, OPAQUE(204, 51, 0));
    const Image top = render_text(scene_with(format("%s, mipmaps: false", all), 4));
    EXPECT_PIXEL(top, 7, 7, COLORS[0]);
    cr_expect_eq(verdict_on(scene_with(all, 4), top).outside, Image_Area(&top));
}

Test(levels, mistakes_are_named) {
    const char *const cases[][2] = {
        {format("levels: [%s, %s]", level(0), level(2)), "level 1 is 4x1, but must be 8x3"},
        {format("levels: [%s, %s]", level(4), level(4)), "there is no level 1, since level 0 is 1x1"},
        {format("levels: [%s, absent.png]", level(0)), "absent.png"},
        {format("levels: [%s], max_size: 8", level(0)), "cannot go with 'levels'"},
        {"levels: []", "from 1 to 15 levels, not 0"},
        {"levels: a.png", "list"},
        {format("file: %s, aniso: 17", level(0)), "16"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        EXPECT_TEXT(scene_error(scene_with(cases[i][0], 1)), cases[i][1]);
}
