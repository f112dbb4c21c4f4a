#include <fxref/fxref.h>

#include "cull/buffers.h"

#define COMPILE "cc -shared -fPIC -I$ROOT/include "
#define FIELD                                                                                                          \
    "size: 48\ncamera: {position: [0, 2, -5]}\nobjects: [{mesh: blade, material: {stages: [wind]}, field: {size: 30, " \
    "density: 40}}]"

static const json_t *last_method(const json_t *json) {
    const json_t *methods = json_object_get(json, "algorithms");
    return json_array_get(methods, json_array_size(methods) - 1);
}

Test(plugin, the_example_is_safe_on_a_path_and_held_against_a_baseline) {
    temp_file("s.yaml", FIELD);
    EXPECT_RUN(COMPILE "-Wall -Wextra -pedantic -Werror -fvisibility=hidden $ROOT/examples/cull_plugin.c -lm -o p.so",
               0);
    const json_t *json = json_of(EXPECT_RUN("$FXREF cull s.yaml --plugin p.so --path 3 --turn 120 --json -o c.png", 0));
    const json_t *own = last_method(json);
    cr_expect_eq(json_array_size(json_object_get(json, "algorithms")), 9);
    cr_expect_str_eq(json_string_value(json_object_get(own, "name")), "spheres");
    cr_expect(number_in(own, "missed") == 0 && number_in(own, "bytes") == 1600 * 16);
    cr_expect(number_in(own, "kept") >= number_in(json, "visible") && number_in(own, "kept") < 800);
    static const char baseline[] =
        "{algorithms: [{name: frustum_scalar, ms: 1}, {name: spheres, ms: %s}, {name: other, ms: 1e-9}]}";
    temp_file("slow.json", format(baseline, "1e9"));
    temp_file("fast.json", format(baseline, "1e-9"));
    EXPECT_RUN("$FXREF cull s.yaml --plugin ./p.so --culling none --baseline slow.json", 0);
    EXPECT_TEXT(EXPECT_RUN("$FXREF cull s.yaml --plugin ./p.so --culling none --baseline fast.json", 1).out, "SLOWER");
    EXPECT_RUN("$FXREF cull s.yaml --culling none --baseline fast.json", 0);
}

Test(plugin, a_bad_library_gets_a_clear_error) {
    temp_file("s.yaml", FIELD);
    EXPECT_TEXT(EXPECT_RUN("$FXREF cull s.yaml --plugin gone.so", 2).err, "gone.so: ");
    EXPECT_TEXT(EXPECT_RUN("$FXREF cull s.yaml --plugin s.yaml", 2).err, "cannot be loaded");
    static const char method[] = "#include <fxref/fxref.h>\nstatic size_t cull(const fxref_instances *i, void *s, "
                                 "const fxref_cull_view *v, uint32_t *kept) { %s }\n"
                                 "const fxref_culler fxref_plugin = {1, \"mine\", .cull = cull};";
    const char *const cases[][2] = {{"int other;", "does not define"},
                                    {"const int fxref_plugin = 2;", "'version' is 2"},
                                    {format(method, "*kept = 1600; return 1;"), "index 1600, which is out of range"},
                                    {format(method, "return 0;"), "WRONG"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        temp_file("p.c", cases[i][0]);
        const Run run = EXPECT_RUN(COMPILE "p.c -o p.so && $FXREF cull s.yaml --plugin p.so --repeat 1", i < 3 ? 2 : 1);
        EXPECT_TEXT(i < 3 ? run.err : run.out, cases[i][1]);
    }
}

static enum { EVEN_BACKWARDS, TWICE, TOO_MANY, NO_BUILD } behaviour;
static int held;

static bool build(const fxref_instances *instances, void **state, size_t *bytes) {
    cr_expect(instances->count == 10 && instances->stride == 16 && instances->object_to_world[13] == 0.25f);
    for (size_t i = 0; i < instances->count; i++) {
        const float *record = (const float *)instances->records + 4 * i, *box = instances->boxes + 6 * i;
        cr_expect(record[0] == (float)(2 * i) && record[3] == 1.5f && box[0] == record[0] - 0.75f && box[4] == 0.75f);
    }
    *state = &held;
    *bytes = 5;
    held += behaviour != NO_BUILD;
    return behaviour != NO_BUILD;
}

static size_t cull(const fxref_instances *instances, void *state, const fxref_cull_view *view, uint32_t *kept) {
    cr_expect_eq(state, &held);
    EXPECT_NEAR(view->world_to_clip[12], -view->eye[0] / 5, 1e-6);
    memcpy(kept, (uint32_t[]){8, 6, 4, 2, behaviour == TWICE ? 8 : 0}, 5 * sizeof *kept);
    return behaviour == TOO_MANY ? instances->count + 1 : 5;
}

static void release(void *state) {
    --*(int *)state;
}

Test(plugin, the_library_counts_a_methods_misses_and_refuses_bad_ones) {
    float records[10][4];
    for (int i = 0; i < 10; i++)
        memcpy(records[i], (float[]){(float)(2 * i), 0, 0, 1.5f}, sizeof *records);
    fxref_error error;
    fxref_scene *scene = fxref_scene_parse(
        format("size: 40\ncamera: {ortho_size: 5}\nobjects: [{mesh: quad, position: [0, 0.25], instances: {file: %s, "
               "layout: [position, scale]}}]",
               binary_file("b", records, sizeof records)),
        NULL, &error);
    cr_assert(scene, "%s", error.message);
    const fxref_culler good = {FXREF_CULLER_VERSION, "even", build, cull, .release = release};
    fxref_cull_timing timing;
    // The first frame sees instances 0 to 2, and the second 3 to 7.
    cr_assert(fxref_cull_time(scene, NULL, &good, &(fxref_cull_path){.frames = 2, .travel = {10}}, &timing, &error),
              "%s", error.message);
    cr_expect(timing.instances == 10 && timing.visible == 4 && timing.kept == 5 && timing.missed == 4 &&
              timing.bytes == 5);
    static const char *const messages[] = {
        [TWICE] = "index 8 twice", "kept 11 instances, of 10", "'build' function failed"};
    for (behaviour = TWICE; behaviour <= NO_BUILD; behaviour++) {
        cr_expect(!fxref_cull_time(scene, NULL, &good, NULL, &timing, &error));
        EXPECT_TEXT(error.message, messages[behaviour]);
    }
    cr_expect_eq(held, 0);
    const struct {
        fxref_culler culler;
        fxref_cull_path path;
        const char *message;
    } cases[] = {{{1, "tree", .cull = cull}, .message = "is taken"},
                 {{1, "a b", .cull = cull}, .message = "'name' must"},
                 {{1, .cull = cull}, .message = "'name' must"},
                 {{1, .name = "a"}, .message = "no 'cull'"},
                 {{1, "a", .cull = cull, .reserved = {&held}}, .message = "'reserved'"},
                 {good, {.reserved = {&held}}, "'reserved'"},
                 {good, {.frames = 1001}, "1000 frames"},
                 {good, {.turn = NAN}, "finite"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cr_expect(!fxref_cull_time(scene, NULL, &cases[i].culler, &cases[i].path, &timing, &error));
        EXPECT_TEXT(error.message, cases[i].message);
    }
    fxref_scene_free(scene);
}
