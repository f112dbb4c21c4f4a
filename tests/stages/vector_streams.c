#include <limits.h>

#include "support/verdicts.h"

static const char *scene_with(const char *stage) {
    char coin[PATH_MAX];
    cr_assert(realpath("golden/assets/coin.png", coin));
    return format(
        "size: 32\ntime: 0.5\ncamera: {ortho_size: 0.5}\ntextures: {t: %s}\nobjects:\n"
        "- {mesh: quad, instances: [{color: [1, 0.5, 0.25], custom1: [2, 0.25, -0.5, 1], custom2: [0, 0.5, 0, 4]}],"
        " material: {blend: [SrcAlpha, Zero], stages: [%s, sample: {texture: t}]}}",
        coin, stage);
}

// `make test-gl` runs this suite with OpenGL too.
Test(generated, vector_streams_draw_as_the_numbers_that_they_hold) {
    static const char *const pairs[][2] = {
        {"panner: {speed: custom1.yz}", "panner: {speed: [0.25, -0.5]}"},
        {"tile: {tiling: custom1.xy, offset: color.gb}", "tile: {tiling: [2, 0.25], offset: [0.5, 0.25]}"},
        {"tile: {tiling: custom2.zw}", "tile: {tiling: [0, 4]}"},
        {"rect_clip: {min: -0.25, max: color.gb, softness: custom2.xy}",
         "rect_clip: {min: -0.25, max: [0.5, 0.25], softness: [0, 0.5]}"}};
    const Image plain = render_text(scene_with("tile"));
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const Image streamed = render_text(scene_with(pairs[i][0]));
        cr_expect_eq(count_differing(streamed, render_text(scene_with(pairs[i][1]))), 0, "%s", pairs[i][0]);
        const Verdict verdict = expect_accepted(scene_with(pairs[i][0]));
        cr_expect_lt(verdict.undecided, verdict.pixels / 4);
        cr_expect_gt(verdict_on(scene_with(pairs[i][0]), plain).outside, 0);
    }
}

Test(vector_streams, take_two_neighbouring_components) {
    EXPECT_TEXT(scene_error(scene_with("panner: {speed: custom1.xz}")), "two components of a vertex stream");
}
