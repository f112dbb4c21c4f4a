// A Criterion test of an effect of one's own.
//     cc effect_test.c $(pkg-config --cflags --libs fxref criterion) -o effect_test && ./effect_test
#include <criterion/criterion.h>
#include <fxref/fxref.h>

// Fades to black from left to right.
static void shade(const fxref_inputs *in, fxref_registers *out, void *user) {
    (void)user;
    for (int c = 0; c < 3; c++)
        out->color[c] *= 1 - in->mesh_uv[0] * in->params[0][0];
}

// More uv and more strength give less colour, so each end of the result comes from the other end of those.
static void shade_range(const fxref_inputs *least, const fxref_inputs *greatest, fxref_registers *low,
                        fxref_registers *high, void *user) {
    shade(greatest, low, user);
    shade(least, high, user);
}

Test(fade, darkens_to_the_right_and_a_weaker_fade_is_caught) {
    const fxref_stage fade = {
        .name = "fade", .params = {{.name = "strength", .initial = {1}}}, .shade = shade, .shade_range = shade_range};
    fxref_error error;
    fxref_assets *assets = fxref_assets_create(&error);
    cr_assert(assets && fxref_assets_add_stage(assets, &fade, &error), "%s", error.message);
    fxref_scene *scene = fxref_scene_parse(
        "size: 4\ncamera: {ortho_size: 0.5}\nobjects: [{mesh: quad, material: {stages: [{fade: {strength: 0.8}}]}}]",
        assets, &error);
    fxref_image image;
    cr_assert(scene && fxref_render(scene, NULL, &image, &error), "%s", error.message);
    cr_expect_float_eq(image.rgba[4 * 3], 255 * (1 - 0.875 * 0.8), 0.51);

    fxref_verdict verdict;
    cr_expect(fxref_verify(scene, NULL, &image, &verdict, &error) && verdict.pass);
    image.rgba[4 * 3] += 5; // stands for a GPU's capture
    cr_expect(fxref_verify(scene, NULL, &image, &verdict, &error) && verdict.failing == 1);

    fxref_image_free(&image);
    fxref_scene_free(scene);
    fxref_assets_free(assets);
}
