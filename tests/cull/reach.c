#include <fxref/fxref.h>

#include "cull/buffers.h"

enum { COUNT = 40 };

static fxref_reach reach_in(const char *text) {
    fxref_error error;
    fxref_reach reach;
    fxref_scene *scene = fxref_scene_parse(text, NULL, &error);
    cr_assert(scene && fxref_cull_reach(scene, NULL, 0, &reach, &error), "%s", error.message);
    cr_expect(!fxref_cull_reach(scene, NULL, 1, &(fxref_reach){0}, &error));
    fxref_scene_free(scene);
    return reach;
}

Test(reach, is_that_of_a_brute_force_through_any_camera) {
    float roots[COUNT][3];
    double farthest = 0, low[3] = {99, 99, 99}, high[3] = {-99, -99, -99};
    for (int i = 0; i < COUNT; i++) {
        for (int k = 0; k < 3; k++)
            roots[i][k] = random_float(-20, 20);
        for (int corner = 0; corner < 8; corner++) {
            const double p[3] = {(corner & 1) - 0.5, (corner >> 1 & 1) - 0.5, (corner >> 2) - 0.5};
            const double move[3] = {(p[1] + 0.5) * (double)roots[i][2] / 8, i / 16.0, p[0]};
            farthest = fmax(farthest, sqrt(move[0] * move[0] + move[1] * move[1] + move[2] * move[2]));
            for (int k = 0; k < 3; k++) {
                low[k] = fmin(low[k], (double)roots[i][k] + p[k] + fmin(move[k], 0)); // the first pass moves nothing
                high[k] = fmax(high[k], (double)roots[i][k] + p[k] + fmax(move[k], 0));
            }
        }
    }
    const char *object = format(
        "mesh: cube, instances: {file: %s, layout: [position]}, material: {shader: %s, buffers: {_All: instances}}",
        binary_file("b", roots, sizeof roots),
        placing_shader("StructuredBuffer<float3> _All;", "world = _All[id] + p.xyz;",
                       "world = _All[id] + p.xyz + float3((p.y + 0.5) * _All[id].z / 8, id / 16.0, p.x);"));
    for (int trial = 0; trial < 12; trial++) {
        const double spare = trial % 2 ? 0.01 : -0.01;
        double size[3];
        for (int k = 0; k < 3; k++)
            size[k] = high[k] - low[k] + 2 * (k == trial % 3 ? spare : 0.01);
        const fxref_reach reach = reach_in(format(
            "api: %s\ncamera: {position: [3, 4, -9], rotation: [20, %d, 5], %s}\nobjects: [{%s, reach: %f, bounds: "
            "{center: [%f, %f, %f], size: [%f, %f, %f]}}]",
            trial & 2 ? "direct3d" : "opengl", random_int(0, 359), trial & 4 ? "ortho_size: 4" : "fov: 50", object,
            farthest + spare, (low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2, size[0], size[1],
            size[2]));
        EXPECT_NEAR(reach.reach, farthest, 1e-3);
        for (int k = 0; k < 3; k++) {
            EXPECT_NEAR(reach.low[k], low[k], 1e-3);
            EXPECT_NEAR(reach.high[k], high[k], 1e-3);
        }
        cr_expect(reach.reach_holds == trial % 2 && reach.bounds_hold == trial % 2, "trial %d", trial);
    }
}

Test(reach, rounding_is_not_taken_for_movement) {
    const fxref_reach reach = reach_in(
        "camera: {position: [100, 7, -30], rotation: [11, -33, 0]}\nobjects: [{mesh: cube, position: [64], scale: 2, "
        "instances: [{position: [1]}, {position: [-1]}], reach: 0, bounds: {center: [64], size: [6, 2, 2]}, material: "
        "{shader: Unlit/Color}}]");
    cr_expect(reach.reach == 0 && reach.reach_holds && reach.bounds_hold);
}

Test(reach, the_command_says_what_holds) {
    const char *shader = placing_shader("", "world = p.xyz * 3 + float3(id, 0, 0);", NULL);
    static const char scene[] = "size: 32\nobjects: [{mesh: quad, instances: %s, material: {shader: %s}, %s}]";
    // The bounds are out of view, but the instances are not.
    temp_file("s.yaml", format(scene, "{count: 20}", shader, "bounds: {center: [500], size: 1}"));
    const json_t *json = json_of(EXPECT_RUN("$FXREF cull s.yaml --repeat 1 --path 2 --slide 0 --json", 0));
    const json_t *object = json_array_get(json_object_get(json, "extents"), 0);
    cr_expect_eq(number_in(json, "visible"), 8); // the last pixel centre is at x = 5.59
    EXPECT_NEAR(number_in(object, "reach"), sqrt(20 * 20 + 1), 1e-4);
    cr_expect(json_is_false(json_object_get(object, "bounds_hold")) &&
              json_is_null(json_object_get(object, "reach_holds")));
    const char *text = EXPECT_RUN(": >k; $FXREF cull s.yaml --kept k", 1).out;
    EXPECT_TEXT(text, "'bounds' DO NOT HOLD");
    EXPECT_TEXT(text, "it has no 'reach'");

    temp_file("s.yaml", format(scene, "[{position: [30]}]", shader, "reach: 1"));
    text = EXPECT_RUN("$FXREF cull s.yaml --repeat 1", 1).out;
    EXPECT_TEXT(text, "WRONG");
    EXPECT_TEXT(text, "'reach' of 1 is TOO SMALL");
    temp_file("s.yaml", format(scene, "[{position: [30]}]", shader, "reach: 32, bounds: {size: 3}"));
    text = EXPECT_RUN("$FXREF cull s.yaml --repeat 1", 0).out;
    EXPECT_TEXT(text, "'reach' of 32 holds");
    EXPECT_TEXT(text, "'bounds' hold");
}
