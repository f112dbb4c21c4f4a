// Nothing may pass, or be lost, without a word.
#include "support/support.h"

#define QUAD "size: 8\nobjects: [{mesh: quad, scale: 5}]\n"

Test(silence, a_run_finds_scenes_in_unitys_assets_and_with_stray_keys) {
    temp_file("Assets/fire.yaml", QUAD);
    temp_file("Assets/settings.json", "{\"size\": 3, \"author\": \"x\"}");
    temp_file("Assets/fire.json", "{\"list\": []}");
    temp_file("assets/ignored.yaml", QUAD);
    EXPECT_TEXT(EXPECT_RUN("$FXREF test . --update && $FXREF test .", 0).out, "1 passed, 0 failed");
    temp_file("new.yaml", QUAD "pass: 1");
    EXPECT_TEXT(EXPECT_RUN("$FXREF test .", 2).err, "new.yaml:3:1");
}

Test(silence, two_scenes_cannot_share_a_golden) {
    temp_file("a.yaml", QUAD);
    temp_file("a.yml", QUAD);
    EXPECT_TEXT(EXPECT_RUN("$FXREF test a.yaml --update", 2).err, "a.yml");
    cr_expect(!File_Exists(temp_path("a.png")));
}

Test(silence, approving_all_takes_only_the_last_run_with_its_shards) {
    temp_file("s/x.yaml", QUAD);
    temp_file("s/y.yaml", QUAD);
    EXPECT_RUN("$FXREF test s --shard 1/2; $FXREF test s --shard 2/2; $FXREF approve --all && $FXREF test s", 0);
    const Run run = EXPECT_RUN("$FXREF test s/x.yaml --size 64x64; $FXREF test s/y.yaml; $FXREF approve --all", 0);
    EXPECT_TEXT(run.err, "only by name");
    cr_expect_eq(read_image(temp_path("s/x.png")).width, 8);
    EXPECT_RUN("$FXREF approve x", 0);
    cr_expect_eq(read_image(temp_path("s/x.png")).width, 64);
}

Test(silence, an_output_never_replaces_an_input) {
    temp_file("a.yaml", QUAD "textures: {t: t-0001.png}");
    EXPECT_RUN("cp $ROOT/golden/assets/dot.png t-0001.png && $FXREF render a.yaml -o c.png && cp c.png kept.png", 0);
    const char *commands[] = {"verify a.yaml c.png --diff ./c.png", "compare kept.png c.png --diff c.png",
                              "render a.yaml -o t-0001.png",        "render a.yaml -o t.png --frames 2",
                              "audit a.yaml -o t-0001.png",         "test a.yaml --junit a.yaml"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        EXPECT_TEXT(EXPECT_RUN(format("$FXREF %s", commands[i]), 2).err, "overwrite");
    EXPECT_RUN("cmp c.png kept.png && cmp t-0001.png $ROOT/golden/assets/dot.png", 0);
}

Test(silence, an_interrupt_leaves_no_temporary_file) {
    temp_file("a.yaml", QUAD);
    EXPECT_RUN("for i in 1 2 3 4 5 6 7 8; do $FXREF render a.yaml -o $i/f.png --frames 100000 --threads 1 & "
               "until [ -e $i/f-00003.png ]; do sleep 0.01; done; kill $!; wait $!; [ $? = 143 ] || exit 9; done; find "
               ". -name '*.tmp' | grep .",
               1);
}

Test(silence, a_folder_that_cannot_be_made_gives_its_own_reason) {
    cr_expect(!File_Write("/sys/fxref/out.png", "", 0, &test_error));
    cr_expect(!strstr(test_error.message, "No such file"), "%s", test_error.message);
}

Test(silence, a_junit_failure_has_a_body) {
    temp_file("a.yaml", QUAD);
    EXPECT_RUN("$FXREF test a.yaml --junit r.xml", 1);
    EXPECT_TEXT(read_text(temp_path("r.xml")), ">the golden a.png is missing</failure>");
}

Test(silence, what_will_not_show_is_a_warning) {
    const char *cases[][2] = {
        {"objects: [{mesh: quad, position: [0, 0, -20]}]", "behind the camera"},
        {"objects: [{mesh: quad, position: [0, 0, 2000]}]", "'far'"},
        {"objects: [{mesh: quad, position: [90]}]", "outside the view"},
        {"objects: [{mesh: quad, scale: 9, rotation: [0, 180, 0]}]", "'cull'"},
        {"objects: [{mesh: quad, scale: [-0.01, 0.01]}]", "too small"},
        {"objects: [{particles: {emitter: {}}}]", "no particle"},
        {"objects: [{mesh: quad, bounds: {center: [90], size: 1}}]", "'bounds'"},
        {"canvas: {children: [{size: 2, rect_mask: {}, children: [{mesh: rect, position: [3], size: 1}]}]}",
         "rect mask"},
        {"canvas: {children: [{mesh: rect, material: {zwrite: true}}]}", "no effect"},
        {"canvas: {children: [{mesh: rect, material: {queue: 1}}]}", "no effect"},
        {"fonts: {f: {characters: ab}}\nobjects: [{particles: {font: f, list: [{text: ab, size: 9}]}}]", "'glyphs'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        temp_file("a.yaml", format("size: 8\n%s", cases[i][0]));
        EXPECT_TEXT(EXPECT_RUN(i % 2 ? "$FXREF render a.yaml" : "$FXREF test a.yaml --update", 0).err, cases[i][1]);
    }
    temp_file("a.yaml", "size: 8\nobjects: [{mesh: quad, scale: 5, material: {color_mask: 0}}]");
    cr_expect_str_empty(EXPECT_RUN("$FXREF render a.yaml", 0).err);
}
