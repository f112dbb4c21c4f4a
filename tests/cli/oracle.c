#include "support/naive.h"

#define SCENE "$ROOT/golden/effects/tile.yaml"

static Pixel spoiled(const Image *good, int x, int y, int fault) {
    Pixel pixel = *Image_At(good, fault == 4 ? MAX(x - 1, 0) : x, fault == 0 ? good->height - 1 - y : y);
    int c[3];
    for (int i = 0; i < 3; i++) {
        c[i] = Pixel_Channel(pixel, fault == 1 ? 2 - i : i);
        if (fault == 2 || fault == 3)
            c[i] = (int)lround(255 * (fault == 2 ? naive_encode : naive_decode)(c[i] / 255.0));
    }
    return OPAQUE(c[0], c[1], c[2]);
}

Test(verify, names_the_mistakes_of_a_capture) {
    const char *said[] = {"upside down", "red and blue swapped", "once too often", "once too seldom",
                          "shifted right by a pixel"};
    const Image good = read_image("golden/effects/tile.png");
    Image bad = random_image(good.width, good.height);
    for (int fault = 0; fault < COUNT_OF(said); fault++) {
        for (int y = 0; y < good.height; y++)
            for (int x = 0; x < good.width; x++)
                *Image_At(&bad, x, y) = spoiled(&good, x, y, fault);
        MUST(Image_WritePng(&bad, temp_path("bad.png"), &test_error));
        EXPECT_TEXT(EXPECT_RUN("$FXREF verify " SCENE " bad.png", 1).out, said[fault]);
    }
    EXPECT_TEXT(EXPECT_RUN("$FXREF verify " SCENE " bad.png --size 9x9 --report r.html", 1).out, "wrong size");
    EXPECT_RUN("$FXREF verify " SCENE " none.png", 2);
}

Test(verify, one_wrong_pixel_fails_and_its_draw_is_named) {
    temp_file("s.yaml", "size: 20\nobjects:\n- {name: wall, mesh: quad, scale: 6}");
    Image image = render_text(read_text(temp_path("s.yaml")));
    image.pixels[7] &= ~PIXEL_ALPHA; // a screenshot's alpha means nothing
    MUST(Image_WritePng(&image, temp_path("c.png"), &test_error));
    EXPECT_TEXT(EXPECT_RUN("$FXREF verify s.yaml c.png --json", 0).out,
                "{\"pass\": true, \"outside\": 0, \"undecided\": 0");
    *Image_At(&image, 9, 12) = OPAQUE(255, 254, 255);
    MUST(Image_WritePng(&image, temp_path("c.png"), &test_error));
    Run run = EXPECT_RUN("$FXREF verify s.yaml c.png --gpu desktop --diff d.png --report r.html", 1);
    EXPECT_TEXT(run.out, "worst by 1 at 9,12");
    EXPECT_TEXT(run.out, "1 in wall (line 3)");
    EXPECT_TEXT(run.out, "fxref explain s.yaml 9 12 --gpu desktop");
    cr_expect_eq(count_pixels(read_image(temp_path("d.png")), OPAQUE(255, 252, 0)), 1);
    EXPECT_TEXT(read_text(temp_path("r.html")), "class=\"diff\" alt=\"diff\" src=\"data:image/png;base64,iVBORw0KGgo");
}

Test(audit, flags_each_hazard_and_finds_only_edges_in_its_cure) {
    const struct {
        const char *scene, *hazard, *cure, *finding;
    } cases[] = {{"text/flicker", "", "s/truncate/round/", "from glyphs in object"},
                 {"pitfalls/half-panner", "", "s/precision: half/precision: float/", "from panner in object 1"},
                 {"grass/wind-1s", "s/shift:/hash: sine, shift:/", "", "from wind in object 0"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *audit =
            "sed \"s,[.][.]/assets,$ROOT/golden/assets,; %s\" $ROOT/golden/%s.yaml >s.yaml && $FXREF audit s.yaml %s";
        EXPECT_TEXT(EXPECT_RUN(format(audit, cases[i].hazard, cases[i].scene, "-o a.png"), 1).out, cases[i].finding);
        cr_expect_gt(count_pixels(read_image(temp_path("a.png")), OPAQUE(255, 0, 0)), 1000);
        EXPECT_TEXT(EXPECT_RUN(format(audit, cases[i].cure, cases[i].scene, "--json"), 0).out, "\"findings\": []");
    }
    temp_file("s.yaml", "size: 16\nobjects: [{mesh: quad, scale: 9}, {mesh: quad, scale: 9, position: [0, 0, 0.00001], "
                        "material: {stages: [{tint: {color: black}}]}}]");
    EXPECT_TEXT(EXPECT_RUN("$FXREF audit s.yaml --json", 1).out, "\"stage\": \"depth test\"");
}

Test(explain, tells_each_fragments_fate) {
    temp_file(
        "s.yaml",
        "size: 4\ncamera: {ortho_size: 0.5}\nobjects:\n"
        "- {name: a, mesh: quad, material: {stencil: {ref: 5, pass: Replace}, stages: [{tile: {tiling: 2}}, {tint: "
        "{color: [0.4, 0, 0]}}]}}\n"
        "- {name: b, mesh: quad, position: [0, 0, 1]}\n"
        "- {name: c, mesh: quad, material: {stencil: {ref: 4, comp: Equal}}}\n"
        "- {name: d, mesh: quad, material: {stages: [{alpha_clip: {threshold: 2}}]}}\n"
        "- {name: e, mesh: quad, instances: [{position: 9}, {color: [0.2, 1, 0]}], material: {blend: [One, One]}}");
    const char *parts[] = {"has 5 fragments",
                           "a (line 4), instance 0, triangle 1, front face: drawn",
                           "tile            uv (1.75, 0.75)",
                           "passes, and it is now 5",
                           "b (line 5), instance 0, triangle 1, front face: depth failed",
                           "ref 4 Equal 5 under mask 255: fails",
                           "front face: discarded",
                           "e (line 8), instance 1",
                           "Add One One: (102, 0, 0, 255) becomes (153, 255, 0, 255)",
                           "may draw from (102, 0, 0, 255) to (153, 255, 0, 255)"};
    Run run = EXPECT_RUN("$FXREF explain s.yaml 3 2", 0);
    for (int i = 0; i < COUNT_OF(parts); i++)
        EXPECT_TEXT(run.out, parts[i]);
    EXPECT_TEXT(EXPECT_RUN("$FXREF explain s.yaml 3 2 --json", 0).out, "\"color\": [153, 255, 0, 255]");
    EXPECT_TEXT(EXPECT_RUN("$FXREF explain s.yaml 4 2", 2).err, "from 0 to 3");
}

Test(report, failures_come_first_and_names_stay_text) {
    temp_file("g/a.yaml", "size: 4");
    temp_file("g/<script>.yaml", "size: 4");
    EXPECT_RUN("$FXREF test g --update", 0);
    temp_file("g/<script>.yaml", "size: 4\nbackground: white");
    temp_file("g/it's.yaml", "size: 4");
    EXPECT_RUN("$FXREF test g --report r.html --junit j.xml", 1);
    const char *html = read_text(temp_path("r.html")), *failure = strstr(html, "<h2>&#60;script&#62;</h2>");
    cr_expect(failure && failure < strstr(html, "<figcaption>a<"));
    cr_expect(!strstr(strstr(html, "<script>") + 1, "<script>") && !strstr(read_text(temp_path("j.xml")), "<script>"));
    EXPECT_RUN("sed -n \"s/&#39;/'/g; s/&#60;/</; s/&#62;/>/; s,^<code>fxref\\(.*\\)</code>,\\$FXREF\\1,p\" r.html "
               ">approve.sh && sh approve.sh && $FXREF test g",
               0);
}
