#include <fxref/fxref.h>
#include <pthread.h>

#include "support/support.h"

static fxref_error error;

#define FAILS(call, part)                                                                                              \
    do {                                                                                                               \
        cr_expect(!(call));                                                                                            \
        EXPECT_TEXT(error.message, part);                                                                              \
    } while (0)

static void cut_left(const fxref_inputs *in, fxref_registers *out, void *user) {
    out->discarded = in->mesh_uv[0] < in->params[0][0];
    out->color[0] = in->texel[0];
    out->color[1] = in->params[1][2] * *(float *)user;
    out->color[2] = in->time;
}

Test(library, a_users_stage_gets_texture_streams_and_time_and_may_discard) {
    float half = 0.5f;
    fxref_assets *assets = fxref_assets_create(NULL);
    const fxref_stage stage = {.name = "cut",
                               .params = {{.name = "at"}, {.name = "ink", .kind = FXREF_COLOR}},
                               .discards = true,
                               .shade = cut_left,
                               .user = &half};
    cr_assert(fxref_assets_add_stage(assets, &stage, NULL) &&
              fxref_assets_add_image(assets, "one", &(fxref_image){1, 1, (uint8_t[]){77, 0, 0, 255}}, NULL));
    fxref_scene *scene = fxref_scene_parse(
        "size: 4\ncamera: {ortho_size: 0.5}\ntextures: {t: one}\nobjects: [{mesh: quad, instances: [{custom1: 0.5}], "
        "material: {stages: [{cut: {at: custom1.x, ink: [0, 0, 0.8], texture: t}}]}}]",
        assets, &error);
    cr_assert(scene, "%s", error.message);
    FOR_EVERY_ISA (isa) {
        fxref_image image;
        fxref_verdict verdict;
        cr_assert(fxref_render(scene, &(fxref_options){.has_time = true, .time = 0.2, .isa = ISA_NAMES[isa]}, &image,
                               &error));
        cr_expect_arr_eq(image.rgba + 4, ((uint8_t[]){0, 0, 0, 255, 77, 102, 51, 255}), 8);
        FAILS(fxref_verify(scene, NULL, &image, &verdict, &error), "the stage 'cut' has no ranges");
        fxref_image_free(&image);
    }
    fxref_scene_free(scene);
    fxref_assets_free(assets);
}

Test(library, every_rejection_says_why) {
    fxref_assets *assets = fxref_assets_create(&error);
    fxref_image image;
    size_t count;
    FAILS(fxref_assets_add_image(assets, "a", &(fxref_image){0}, &error), "empty");
    FAILS(fxref_assets_add_mesh(assets, "a", &(fxref_mesh){0}, &error), "needs positions");
    FAILS(fxref_assets_add_mesh(assets, "a", &(fxref_mesh){1, 1, (float[3]){0}, .indices = (uint32_t[]){0, 0, 1}},
                                &error),
          "index 1 is past");
    cr_expect(fxref_assets_add_buffer(assets, "a", (float[3]){0}, 3, &error));
    FAILS(fxref_assets_add_buffer(assets, "a", (float[3]){0}, 3, &error), "is taken");
    FAILS(fxref_assets_add_buffer(assets, "b", (float[3]){0}, SIZE_MAX, &error), "limit");
    FAILS(fxref_assets_add_stage(assets, &(fxref_stage){.name = "x"}, &error), "shade function");
    FAILS(fxref_assets_add_stage(assets, &(fxref_stage){.name = "Tint", .shade = cut_left}, &error), "is taken");
    FAILS(fxref_assets_add_stage(
              assets, &(fxref_stage){.name = "x", .params = {{.name = "precision"}}, .shade = cut_left}, &error),
          "is taken");
    FAILS(fxref_scene_parse("objects: [{mesh: quad, instances: {file: a, layout: [xz]}}]", assets, &error),
          "scene:1:42: a: 12 bytes is not a whole number");
    FAILS(fxref_scene_load("none.yaml", NULL, &error), "No such file");
    fxref_scene *scene = fxref_scene_parse("background: [0,5, 1, 1]", NULL, &error);
    cr_expect(fxref_scene_warning(scene, 0) && !fxref_scene_warning(scene, 1));
    FAILS(fxref_render(scene, &(fxref_options){.gpu = "mobil"}, &image, &error), "did you mean 'mobile'");
    FAILS(fxref_render(scene, &(fxref_options){.width = 5}, &image, &error), "5 x 0");
    FAILS(fxref_render(scene, &(fxref_options){.threads = -1}, &image, &error), "threads");
    FAILS(fxref_render(scene, &(fxref_options){.has_time = true, .time = (double)NAN}, &image, &error), "time");
    FAILS(fxref_render(scene, &(fxref_options){.reserved[3] = scene}, &image, &error), "'reserved' must be zero");
    cr_expect(!error.out_of_memory);
    FAILS(fxref_cull(scene, NULL, 0, NULL, 0, &count, &error), "no object 0");
    FAILS(fxref_pack(&(fxref_font){.characters = "a", .digits = 5}, "a", &(fxref_packed){0}, &error), "6 to 9 digits");
    fxref_scene_free(scene);
    fxref_assets_free(assets);
}

Test(library, packs_culls_and_compares) {
    fxref_packed packed;
    cr_assert(
        fxref_pack(&(fxref_font){.characters = " !*,-./:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, "Hello", &packed, NULL));
    cr_expect(packed.whole && packed.length == 5 && packed.custom1[1] == 477700 && packed.custom2[3] == 5);
    fxref_scene *scene = fxref_scene_parse("objects: [{mesh: quad, material: {queue: 3000}}, {mesh: quad, culling: "
                                           "tree, instances: [{}, {position: 99}, {position: 1}, {}]}]",
                                           NULL, NULL);
    uint32_t kept[3] = {0, 0, 7};
    size_t count;
    cr_expect(fxref_cull(scene, NULL, 1, kept, 2, &count, NULL) && count == 3 && kept[1] == 2 && kept[2] == 7);
    fxref_scene_free(scene);
    uint8_t a[8] = {0}, b[8] = {[7] = 9};
    fxref_verdict verdict;
    cr_expect(fxref_compare(&(fxref_image){2, 1, a}, &(fxref_image){2, 1, b}, 8, &verdict, NULL) && !verdict.pass &&
              verdict.worst == 9 && verdict.x == 1);
    cr_expect(fxref_compare(&(fxref_image){2, 1, a}, &(fxref_image){1, 2, a}, 0, &verdict, NULL) &&
              verdict.wrong_size && !verdict.pass);
    cr_expect_str_eq(fxref_version(), FXREF_VERSION);
}

static void count_warning(const char *message, void *count) {
    *(int *)count += strstr(message, "65000 vertices") != NULL;
}

Test(library, a_frames_warnings_reach_the_caller) {
    fxref_scene *scene = fxref_scene_parse(
        "size: 4\ncanvas: {children: [{particles: {emitter: {max_particles: 20000, bursts: [{count: 20000}]}}}]}", NULL,
        NULL);
    fxref_image image;
    int count = 0;
    cr_expect(fxref_render(scene, &(fxref_options){.warn = count_warning, .user = &count}, &image, NULL) && count == 1);
    fxref_image_free(&image);
    fxref_scene_free(scene);
}

static void *render_repeatedly(void *scene) {
    fxref_image golden, image = {0};
    fxref_verdict verdict = {.pass = fxref_image_load("golden/combined/heat-haze.png", &golden, NULL)};
    for (int i = 0; i < 5 && verdict.pass; i++) {
        verdict.pass = fxref_render(scene, NULL, &image, NULL) && fxref_compare(&golden, &image, 0, &verdict, NULL) &&
                       verdict.pass;
        fxref_image_free(&image);
    }
    fxref_image_free(&golden);
    return verdict.pass ? scene : NULL;
}

Test(library, two_renders_run_at_once) {
    fxref_scene *scene = fxref_scene_load("golden/combined/heat-haze.yaml", NULL, NULL);
    pthread_t other;
    void *theirs;
    cr_assert_eq(pthread_create(&other, NULL, render_repeatedly, scene), 0);
    cr_expect(render_repeatedly(scene));
    cr_expect(pthread_join(other, &theirs) == 0 && theirs);
    fxref_scene_free(scene);
}

Test(library, the_examples_run) {
    const char *examples = "$(dirname $FXREF)/examples";
    EXPECT_RUN(format("%s/render $ROOT/golden/ui/reward.yaml a.png && $FXREF compare a.png $ROOT/golden/ui/reward.png",
                      examples),
               0);
    EXPECT_TEXT(EXPECT_RUN(format("%s/instances b.png", examples), 0).out, "drew 8 of 100");
    cr_expect_gt(count_pixels(read_image(temp_path("b.png")), OPAQUE(255, 85, 0)), 1000);
    EXPECT_TEXT(EXPECT_RUN(format("env -i %s/effect_test", examples), 0).err, "Passing: 1");
}
