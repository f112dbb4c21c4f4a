#include <jansson.h>

#include "support/support.h"

static const char SCENE[] = "{size: [8, 6], background: '#102030'}";

static void change_pixel(const char *name, int x, int y, Pixel by) {
    Image image = read_image(temp_path(name));
    *Image_At(&image, x, y) += by;
    MUST(Image_WritePng(&image, temp_path(name), &test_error));
}

Test(golden, one_code_in_one_channel_fails_and_says_where_and_approve_mends_it) {
    temp_file("g/sub/a.yaml", SCENE);
    EXPECT_RUN("$FXREF test g --update", 0);
    EXPECT_TEXT(EXPECT_RUN("$FXREF test g", 0).out, "1 passed, 0 failed");
    change_pixel("g/sub/a.png", 5, 2, Pixel_Make(0, 1, 0, 0));
    Run failed = EXPECT_RUN("$FXREF test g", 1);
    EXPECT_TEXT(
        failed.out,
        "1 of 48 pixels differ; largest difference 1 at 5,2: expected (16, 33, 48, 255), got (16, 32, 48, 255)");
    Image diff = read_image(temp_path("fxref-out/sub/a.diff.png"));
    cr_expect_eq(count_pixels(diff, *Image_At(&diff, 5, 2)), 1);

    temp_file("g/sub/a.yaml", "not a scene any more, to show that approve does not draw");
    EXPECT_TEXT(EXPECT_RUN("$FXREF approve sub/b", 2).err, "did you mean 'sub/a'");
    EXPECT_RUN("$FXREF approve g/sub/a.yaml", 0);
    cr_expect_eq(count_pixels(read_image(temp_path("g/sub/a.png")), OPAQUE(16, 32, 48)), 48);
    EXPECT_RUN("$FXREF approve a", 2);
}

Test(golden, a_full_disk_or_a_kill_during_the_write_leaves_the_old_golden) {
    temp_file("g/a.yaml", "size: 4");
    EXPECT_RUN("$FXREF test g --update && cp g/a.png old.png", 0);
    temp_file("g/a.yaml",
              "size: 300\ntime: 2\nobjects: [{particles: {emitter: {rate: 200, color: {min: black, max: white}}}}]");
    EXPECT_RUN("$FXREF test g; " WITH_FULL_DISK " $FXREF approve a", 2);
    EXPECT_RUN(WITH_FULL_DISK " $FXREF test g --update", 2);
    EXPECT_RUN("cmp g/a.png old.png && test $(ls g | wc -l) = 2", 0);
    // The new picture takes the old one's place by a rename, so there is no moment at which it is half written.
    EXPECT_RUN("ln g/a.png link.png && $FXREF test g --update && cmp link.png old.png && ! cmp g/a.png old.png", 0);
}

Test(golden, a_failure_that_has_since_passed_under_another_path_cannot_be_approved) {
    temp_file("g/sub/x.yaml", "size: 4");
    EXPECT_RUN("$FXREF test g --update && echo 'size: 5' >g/sub/x.yaml && $FXREF test g", 1);
    EXPECT_TEXT(EXPECT_RUN("echo 'size: 4' >g/sub/x.yaml && $FXREF test g/sub && $FXREF approve --all", 2).err,
                "no failure");
}

Test(golden, a_missing_golden_fails_and_one_with_no_scene_is_listed) {
    temp_file("g/a.yaml", "{size: 4, textures: {t: texture.png}, objects: [{mesh: mesh.yaml}]}");
    temp_file("g/mesh.yaml", "{positions: [], triangles: []}");
    Run run = EXPECT_RUN(
        "cp $ROOT/golden/assets/star.png g/texture.png; cp g/texture.png g/old.png; $FXREF test g --out o", 1);
    EXPECT_TEXT(run.out, "g/a.png is missing");
    EXPECT_TEXT(run.out, "golden with no scene: g/old.png\nIf");
    EXPECT_RUN("$FXREF approve --all --out o && $FXREF test g", 0);
}

Test(golden, a_wrong_size_fails_and_a_bad_scene_or_golden_is_an_error_that_stops_no_other) {
    temp_file("g/a.yaml", SCENE);
    temp_file("g/b.yaml", SCENE);
    EXPECT_TEXT(EXPECT_RUN("$FXREF test g --update && $FXREF test g --size 4x4", 1).out, "expected 8 x 6, got 4 x 4");
    temp_file("g/a.png", "damaged");
    EXPECT_TEXT(EXPECT_RUN("$FXREF test g", 2).out, "1 passed, 1 failed");
    temp_file("g/b.yaml", "sise: 3");
    EXPECT_TEXT(EXPECT_RUN("cp g/b.png kept.png; $FXREF test g --update", 2).err, "g/b.yaml:1:1:");
    EXPECT_RUN("cmp g/b.png kept.png", 0);
    EXPECT_TEXT(EXPECT_RUN("mkdir empty; $FXREF test empty", 2).err, "no scenes");
}

Test(golden, shards_cover_every_scene_once_and_results_come_as_json_and_junit) {
    for (int i = 0; i < 5; i++)
        temp_file(format("g/%c.yaml", 'a' + i), SCENE);
    temp_file("g/<script>&\x01.yaml", SCENE);
    Run run = EXPECT_RUN("for k in 1 2 3 4; do $FXREF test g --update --shard $k/4; done | grep -c ^updated", 0);
    cr_expect_str_eq(run.out, "6\n");
    json_t *json = json_loads(EXPECT_RUN("rm g/*script*.png; $FXREF test --json --junit r.xml g", 1).out, 0, NULL);
    cr_expect_eq(json_integer_value(json_object_get(json, "passed")), 5);
    json_decref(json);
    const char *xml = read_text(temp_path("r.xml"));
    EXPECT_TEXT(xml, "tests=\"6\" failures=\"1\"");
    EXPECT_TEXT(xml, "name=\"&#60;script&#62;&#38;&#xfffd;\"");
}

Test(compare, counts_pixels_past_the_tolerance_and_always_gives_the_largest_difference) {
    temp_file("a.yaml", SCENE);
    EXPECT_RUN("$FXREF render a.yaml -o a.png && cp a.png b.png && $FXREF compare a.png b.png", 0);
    change_pixel("b.png", 1, 1, 2);
    change_pixel("b.png", 7, 3, 9);
    EXPECT_TEXT(EXPECT_RUN("$FXREF compare a.png b.png --diff d.png", 1).out,
                "2 of 48 pixels differ, between 1,1 and 7,3");
    EXPECT_TEXT(EXPECT_RUN("$FXREF compare --tolerance 9 a.png b.png", 0).out, "largest difference 9 at 7,3");
    EXPECT_RUN("$FXREF compare a.png --tolerance=2 --max-pixels 1 b.png", 0);
    EXPECT_TEXT(EXPECT_RUN("$FXREF compare a.png b.png --max-pixels 1 --json", 1).out, "\"at\": [7, 3]");
    EXPECT_TEXT(EXPECT_RUN("$FXREF compare a.png $ROOT/golden/assets/star.png", 1).out, "sizes differ");
    EXPECT_RUN("$FXREF compare a.png none.png", 2);
}
