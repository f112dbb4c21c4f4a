// The brute force draws each instance alone, and looks at the picture.
#include <fxref/fxref.h>

#include "cull/buffers.h"

enum { COUNT = 120, WIDTH = 100, HEIGHT = 70 };
#define SCENE                                                                                                          \
    "size: [100, 70]\nbackground: black\ncamera: {position: [0, 1, -10], rotation: [5, 10, 0], far: 25}\n"             \
    "objects: [{mesh: cube, instances: {file: %s, layout: [position, scale]}, %s}]"

static float records[COUNT][4];
static Image alone[COUNT];
static bool visible[COUNT];

// Returns the whole scene.
static const char *draw_each_alone(const char *keys) {
    for (int i = 0; i < COUNT; i++) {
        memcpy(records[i],
               (float[]){random_float(-20, 20), random_float(-10, 10), random_float(-14, 18),
                         i % 4 ? random_float(0.3, 3) : 0.05f},
               sizeof *records);
        alone[i] = render_text(format(SCENE, binary_file("b", records[i], sizeof *records), keys));
        visible[i] = count_pixels(alone[i], OPAQUE(0, 0, 0)) < Image_Area(&alone[i]);
    }
    return format(SCENE, binary_file("b", records, sizeof records), keys);
}

static void expect_miss(const fxref_miss *miss, int index) {
    fxref_miss want = {(uint32_t)index, -1, -1, {WIDTH, HEIGHT, 0, 0}};
    for (int n = WIDTH * HEIGHT - 1; n >= 0; n--) {
        const int x = n % WIDTH, y = n / WIDTH, *box = want.box;
        if (alone[index].pixels[n] != OPAQUE(0, 0, 0))
            want = (fxref_miss){want.index, x, y, {MIN(box[0], x), MIN(box[1], y), MAX(box[2], x), MAX(box[3], y)}};
    }
    cr_expect_arr_eq(miss, &want, sizeof want, "instance %d", index);
}

static void check_against_brute_force(const char *keys) {
    fxref_error error;
    fxref_scene *scene = fxref_scene_parse(draw_each_alone(keys), NULL, &error);
    cr_assert(scene, "%s", error.message);
    uint32_t kept[COUNT];
    bool listed[COUNT] = {0};
    for (int i = 0; i < COUNT; i++)
        listed[kept[i] = (uint32_t)random_int(0, COUNT - 1)] = true;
    fxref_kept_report report;
    cr_assert(fxref_cull_check(scene, NULL, 0, kept, COUNT, &report, &error), "%s", error.message);
    size_t missed = 0, wasted = 0, different = 0;
    for (int i = 0; i < COUNT; i++) {
        different += listed[i];
        if (visible[i] && !listed[i] && missed++ < report.missed)
            expect_miss(&report.misses[missed - 1], i);
        if (listed[i] && !visible[i] && wasted++ < report.wasted)
            cr_expect_eq(report.wasted_indices[wasted - 1], (uint32_t)i);
    }
    cr_expect(missed > 5 && wasted > 5);
    cr_expect(report.instances == COUNT && report.missed == missed && report.wasted == wasted);
    cr_expect(report.kept == different && report.repeated == COUNT - different);
    cr_expect_eq(report.visible, different - wasted + missed);
    fxref_kept_report_free(&report);
    cr_expect(!fxref_cull_check(scene, NULL, 0, (uint32_t[]){COUNT}, 1, &report, &error) && !report.misses);
    EXPECT_TEXT(error.message, "out of range");
    cr_expect(!fxref_cull_check(scene, NULL, 1, NULL, 0, &report, &error));
    EXPECT_TEXT(error.message, "no object 1");
    fxref_scene_free(scene);
}

Test(kept, misses_and_waste_are_those_of_a_brute_force) {
    check_against_brute_force("rotation: [0, 20, 0]");
}

Test(kept, a_shaders_instances_are_where_any_of_its_passes_puts_them) {
    check_against_brute_force(format("material: {shader: %s, buffers: {_All: instances}}",
                                     placing_shader("StructuredBuffer<float4> _All;",
                                                    "world = _All[id].xyz + p.xyz * _All[id].w + float3(15, 0, 0);",
                                                    "world = _All[id].yxz + p.xyz * _All[id].w;")));
}

Test(kept, the_command_reports_marks_and_exits) {
    temp_file("s.yaml", draw_each_alone("name: rocks"));
    uint32_t seen[COUNT], all[COUNT];
    size_t count = 0;
    for (uint32_t i = COUNT; i-- > 0;) {
        all[i] = i;
        if (visible[i])
            seen[count++] = i;
    }
    binary_file("exact", seen, count * sizeof *seen);
    EXPECT_TEXT(EXPECT_RUN("$FXREF cull s.yaml --kept exact", 0).out, "0 missed, 0 kept for nothing");
    EXPECT_TEXT(EXPECT_RUN("cat exact exact >twice; $FXREF cull s.yaml --kept twice", 0).out,
                format("again: %zu", count));
    binary_file("all", all, sizeof all);
    EXPECT_TEXT(EXPECT_RUN("$FXREF cull s.yaml --kept all", 0).out, format("and %zu more", COUNT - count - 10));
    EXPECT_TEXT(EXPECT_RUN(": >empty; $FXREF cull s.yaml --kept empty", 1).out, format("%zu missed", count));

    binary_file("short", seen + 1, (count - 1) * sizeof *seen);
    const json_t *json = json_of(EXPECT_RUN("$FXREF cull s.yaml --kept short --json -o marks.png", 1));
    cr_expect(json_is_false(json_object_get(json, "pass")) && number_in(json, "missed") == 1);
    cr_expect_eq(number_in(json, "visible"), (double)count);
    fxref_miss miss;
    cr_assert_eq(json_unpack(json_array_get(json_object_get(json, "misses"), 0), "{si s[ii] s[iiii]}", "index",
                             &miss.index, "at", &miss.x, &miss.y, "box", miss.box, miss.box + 1, miss.box + 2,
                             miss.box + 3),
                 0);
    expect_miss(&miss, (int)seen[0]);
    const Image marks = read_image(temp_path("marks.png"));
    for (int n = 0; n < WIDTH * HEIGHT; n++)
        cr_assert_eq(marks.pixels[n] == OPAQUE(255, 0, 0), alone[seen[0]].pixels[n] != OPAQUE(0, 0, 0));
}

Test(kept, waste_is_a_dot_where_it_is_or_on_the_nearest_border) {
    temp_file("s.yaml", "size: 20\ncamera: {fov: 90}\nobjects: [{mesh: quad, instances: [{position: [-5.5, 5.5, 0], "
                        "rotation: [0, 180, 0]}, {position: [50, -2.5, 0]}, {position: [0, 0, -20]}]}]");
    binary_file("k", (uint32_t[]){2, 0, 1}, 12);
    EXPECT_TEXT(EXPECT_RUN("$FXREF cull s.yaml --kept k -o marks.png", 0).out, "kept for nothing: 0, 1, 2\n");
    Image marks = read_image(temp_path("marks.png"));
    EXPECT_PIXEL(marks, 4, 4, OPAQUE(255, 220, 0));
    EXPECT_PIXEL(marks, 19, 10, OPAQUE(255, 220, 0));
    EXPECT_PIXEL(marks, 10, 19, OPAQUE(255, 220, 0));
    cr_expect_eq(count_pixels(marks, OPAQUE(255, 220, 0)), 9 + 6 + 6);
}

Test(kept, mistakes) {
    temp_file("s.yaml", "size: 32\nobjects: [{mesh: quad}, {mesh: quad, scale: 3, instances: [{}, {}]}, "
                        "{mesh: quad, scale: 3, instances: [{}]}]");
    binary_file("k", (uint32_t[]){0, 1}, 8);
    EXPECT_RUN("$FXREF cull s.yaml --kept k --object 1", 0);
    static const char *const cases[][2] = {
        {"s.yaml --kept k", "--object 2 for"},
        {"s.yaml --kept k --object 2", "entry 1 is the index 1, which is out of range"},
        {"s.yaml --kept k --object 0", "no object 0"},
        {"s.yaml --kept odd --object 1", "5 bytes"},
        {"s.yaml --kept gone --object 1", "gone: "},
        {"s.yaml --kept k --object 1 --path 3", "--path cannot go with --kept"},
        {"s.yaml --kept k.png --object 1 -o k.png", "overwrite"},
        {"s.yaml --object 1", "needs --kept"},
        {"$ROOT/golden/effects/tile.yaml --kept k", "nothing to cull"}};
    temp_file("odd", "12345");
    temp_file("k.png", "");
    for (int i = 0; i < COUNT_OF(cases); i++)
        EXPECT_TEXT(EXPECT_RUN(format("$FXREF cull %s", cases[i][0]), 2).err, cases[i][1]);
}
