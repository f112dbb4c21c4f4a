#include "cli/commands.h"
#include "support/support.h"

Test(render, a_bad_scene_or_a_failed_write_leaves_the_earlier_picture_alone) {
    temp_file("out.png", "earlier");
    temp_file("bad.yaml", "size: 4\ntextures: {t: out.png}");
    EXPECT_TEXT(EXPECT_RUN("$FXREF render bad.yaml -o out.png", 2).err, "bad.yaml:2:15: out.png: not a PNG");
    EXPECT_TEXT(EXPECT_RUN(WITH_FULL_DISK " $FXREF render $ROOT/golden/effects/polar.yaml -o out.png", 2).err,
                "cannot write");
    cr_expect_str_eq(read_text(temp_path("out.png")), "earlier");
    cr_expect_str_eq(run_shell("ls").out, "bad.yaml\nout.png\n");
}

Test(render, a_frame_of_a_sequence_or_sheet_equals_that_frame_alone) {
    EXPECT_RUN("r() { $FXREF render $ROOT/golden/combined/whirlpool.yaml --size 40x30 \"$@\"; }; r --frames 5 --fps 4 "
               "-o f.png &&"
               " r --frames 5 --fps 4 --sheet -o sheet.png && r --time 3 -o alone.png",
               0);
    Image alone = read_image(temp_path("alone.png")), sheet = read_image(temp_path("sheet.png"));
    cr_expect_eq(count_differing(alone, read_image(temp_path("f-0004.png"))), 0);
    cr_expect_gt(count_differing(alone, read_image(temp_path("f-0003.png"))), 100);
    cr_assert(sheet.width == 120 && sheet.height == 60);
    for (int x = 0; x < 40; x++)
        EXPECT_PIXEL(sheet, 40 + x, 45, *Image_At(&alone, x, 15));
}

Test(render, views_show_depth_stencil_and_overdraw) {
    temp_file("a.yaml", "{size: [3, 1], camera: {ortho_size: 0.5}, objects: [{mesh: quad, material: {stencil: {ref: 1, "
                        "pass: Replace}}},"
                        " {mesh: quad, position: [0.5, 0, 1], scale: 2}]}");
    EXPECT_RUN("for v in depth stencil overdraw; do $FXREF render a.yaml --view $v -o $v.png || exit; done", 0);
    const Pixel black = OPAQUE(0, 0, 0);
    cr_expect_arr_eq(read_image(temp_path("depth.png")).pixels,
                     ((Pixel[]){black, OPAQUE(255, 255, 255), OPAQUE(51, 51, 51)}), 12);
    cr_expect_arr_eq(read_image(temp_path("stencil.png")).pixels, ((Pixel[]){black, OPAQUE(211, 77, 149), black}), 12);
    cr_expect_arr_eq(read_image(temp_path("overdraw.png")).pixels,
                     ((Pixel[]){black, OPAQUE(0, 178, 76), OPAQUE(0, 51, 178)}), 12);
}

Test(render, json_has_the_promised_fields_and_the_default_output_is_not_the_golden) {
    temp_file("a.yaml", "size: 4");
    Run run = EXPECT_RUN(
        "$FXREF render --json --repeat 3 --isa baseline --threads 3 --gpu Mobile a.yaml && test -f a.out.png", 0);
    EXPECT_TEXT(run.out, "{\"frame_ms\": ");
    EXPECT_TEXT(run.out, "\"isa\": \"baseline\", \"threads\": 3");
    cr_expect_str_empty(run.err);
}

Test(args, bad_usage_exits_2_and_names_the_fault) {
    static const char *const cases[][2] = {
        {"", "Usage"},
        {"rendr", "did you mean 'render'"},
        {"render", "expected SCENE"},
        {"render a b", "unexpected 'b'"},
        {"render a --thread 2", "did you mean '--threads'"},
        {"render a --threads 0", "from 1 to 256"},
        {"render a --size 12", "two whole numbers"},
        {"render a --size 99999x1", "limit"},
        {"render a --time", "needs a value"},
        {"render a --json=1", "takes no value"},
        {"render a --time 0,5", "must be a number"},
        {"render a --isa mmx", "unknown --isa"},
        {"render a --sheet", "need --frames"},
        {"render -- --a", "--a: No such file"},
        {"test . --shard 3/2", "K from 1 to N"},
        {"compare a b --diff d.jpg", ".png"},
        {"stages polr", "'polar'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        EXPECT_TEXT(EXPECT_RUN(format("$FXREF %s", cases[i][0]), 2).err, cases[i][1]);
}

Test(args, every_command_has_help_with_an_example) {
#define EXPECT_HELP(id) EXPECT_TEXT(EXPECT_RUN("$FXREF " #id " --help", 0).out, "Example:\n  fxref " #id);
    EVERY_COMMAND(EXPECT_HELP)
    EXPECT_TEXT(EXPECT_RUN("$FXREF --help", 0).out, "approve");
    EXPECT_TEXT(EXPECT_RUN("$FXREF help render", 0).out, "--sheet");
}

Test(stages, lists_defaults_and_cost) {
    EXPECT_TEXT(EXPECT_RUN("$FXREF stages", 0).out, "refraction (cost on phones: dangerous)");
    EXPECT_TEXT(EXPECT_RUN("$FXREF stages fresnel --json", 0).out,
                "\"default\": \"glow\", \"choices\": [\"glow\", \"fade\"]");
}
