#include "support/support.h"

// The line ends are Windows', and the numbers are those of the lines.
static const char SHADER[] = "\xef\xbb\xbfShader \"S\" { Properties {\r\n"
                             "_Glow (\"Glow\", Float) = 0.5\r\n" // 2
                             "_GlowMore (\"More\", Float) = 0 }\r\n"
                             "SubShader {\r\n"
                             "Blend One One\r\n" // 5
                             "Pass {\r\n"
                             "ZWrite Off\r\n"
                             "CGPROGRAM\r\n"
                             "#pragma vertex vert\r\n"
                             "#pragma fragment frag\r\n" // 10
                             "#pragma shader_feature STRIPES\r\n"
                             "#include \"Shade.cginc\"\r\n"
                             "float4 vert(float4 at : POSITION) : SV_Position { return UnityObjectToClipPos(at); }\r\n"
                             "float4 frag(float4 at : SV_Position) : SV_Target { // not _Glow\r\n"
                             "    float red = shade(at.x);\r\n" // 15
                             "#ifdef STRIPES\r\n"
                             "    red *= frac(at.x / 4);\r\n"
                             "#endif\r\n"
                             "    if (red > 9)\r\n"
                             "        red = 0;\r\n" // 20
                             "    for (int i = 0; i < 3; i++) { float time = _Time.y + i; clip(9 - time); }\r\n"
                             "    return float4(red * 0.5, 0.25, 0, 1);\r\n"
                             "}\r\nENDCG } } }\r\n";

static const char *scene_with(const char *material) {
    temp_file("Shade.cginc", "float _Glow;\nfloat shade(float x) {\n\treturn _Glow + x / 64;\n}");
    temp_file("S.shader", SHADER);
    return format("size: 32\nbackground: [0.2, 0.2, 0.4]\nobjects:\n"
                  "- {name: wall, mesh: quad, scale: 5, material: {shader: S.shader%s}}\n",
                  material);
}

// The page without its pictures, style and script, with a space for each tag and a line for each row.
static const char *words_of_report(void) {
    return EXPECT_RUN("sed -n '/<main>/,/<.main>/p' r.html | tr -d '\\n' | sed 's/<tr>/\\n/g; s/<[^>]*>/ /g' | "
                      "tr -s ' ' | sed 's/^ //'",
                      0)
        .out;
}

static const char *report_when_drawn(const char *material, const char *edit) {
    temp_file("drawn.yaml", scene_with(material));
    EXPECT_RUN(format("sed -i '%s' S.shader && $FXREF render drawn.yaml -o c.png", edit), 0);
    temp_file("s.yaml", scene_with(""));
    EXPECT_RUN("$FXREF verify s.yaml c.png --report r.html", 1);
    return words_of_report();
}

static void spoil(const char *name, int x, int y) {
    const Image image = read_image(temp_path(name));
    *Image_At(&image, x, y) ^= 0x80;
    MUST(Image_WritePng(&image, temp_path(name), &test_error));
}

Test(excerpts, a_property_has_the_lines_that_name_it) {
    const char *words = report_when_drawn(", properties: {_Glow: 0.2}", "");
    EXPECT_TEXT(words, "Lines that name the property _Glow, in the shader of wall");
    EXPECT_TEXT(words, "S.shader \n2 _Glow (&#34;Glow&#34;, Float) = 0.5 \nShade.cginc \n1 float _Glow; \n"
                       "3 return _Glow + x / 64; To see");
}

Test(excerpts, a_keyword_has_the_lines_that_name_it) {
    EXPECT_TEXT(report_when_drawn(", keywords: [STRIPES]", ""),
                "S.shader \n11 #pragma shader_feature STRIPES \n16 #ifdef STRIPES To see");
}

Test(excerpts, a_fault_of_state_has_the_pass_and_what_sets_that_state) {
    const char *words = report_when_drawn("", "s/Blend One One/Blend DstColor Zero/");
    EXPECT_TEXT(words, "The blend state of a pass of wall");
    EXPECT_TEXT(words, "S.shader \n5 Blend One One \n6 Pass { To see");
}

Test(excerpts, a_state_that_is_not_set_is_said_to_be_the_default) {
    temp_file("s.yaml", scene_with(""));
    EXPECT_RUN("$FXREF render s.yaml -o c.png && sed -i 's/Blend One One//' S.shader", 0);
    EXPECT_RUN("$FXREF verify s.yaml c.png --report r.html", 1);
    EXPECT_TEXT(words_of_report(), "default. The GPU seems to have used another. \nS.shader \n6 Pass { To see");
}

Test(excerpts, a_fault_of_the_capture_blames_no_line) {
    temp_file("s.yaml", scene_with(""));
    EXPECT_RUN("$FXREF render s.yaml -o c.png", 0);
    const Image image = read_image(temp_path("c.png"));
    for (Pixel *p = image.pixels; p < image.pixels + Image_Area(&image); p++)
        *p = OPAQUE(Pixel_Channel(*p, 2), Pixel_Channel(*p, 1), Pixel_Channel(*p, 0));
    MUST(Image_WritePng(&image, temp_path("c.png"), &test_error));
    EXPECT_RUN("$FXREF verify s.yaml c.png --report r.html", 1);
    cr_expect(!strstr(words_of_report(), "S.shader"));
}

Test(excerpts, a_golden_has_the_lines_that_ran_at_its_worst_pixel_and_moment) {
    temp_file("s.yaml", format("%stimes: [0, 2, 8]", scene_with("")));
    EXPECT_RUN("$FXREF test . --update", 0);
    spoil("s.png", 32 + 15, 16);
    EXPECT_RUN("$FXREF test s.yaml --report r.html", 1);
    const char *words = words_of_report();
    EXPECT_TEXT(words, "colour is (0.3711, 0.25, 0, 1), and its fate: drawn");
    EXPECT_TEXT(words, "\n15 float red = shade(at.x); red = 0.7422 \n19 if (red &#62; 9) if: not taken \n21 for");
    EXPECT_TEXT(words, "time = 4");
    EXPECT_TEXT(words, "\n22 return float4(red * 0.5, 0.25, 0, 1);");
    EXPECT_RUN("$FXREF test s.yaml --update", 0);
    spoil("s.png", 64 + 15, 16);
    EXPECT_RUN("$FXREF test s.yaml --report r.html", 1);
    EXPECT_TEXT(words_of_report(), "its fate: discarded");
}

Test(excerpts, only_the_stages_that_show_are_listed) {
    temp_file("s.yaml", "size: 32\nobjects:\n- {name: hidden, mesh: quad, position: [0, 0, 1], material: {queue: 1}}\n"
                        "- {name: top, mesh: quad, material: {stages: [{tint: {color: [1, 0.5, 0]}}]}}");
    EXPECT_RUN("$FXREF test s.yaml --update", 0);
    spoil("s.png", 16, 16);
    EXPECT_RUN("$FXREF test s.yaml --report r.html", 1);
    const char *words = words_of_report();
    EXPECT_TEXT(words, "Stages that ran at the worst pixel, for top");
    EXPECT_TEXT(words, "\n1 tint uv = ");
    cr_expect(strstr(words, "colour = (1, 0.5, 0, 1)") && !strstr(words, "hidden"));
    EXPECT_RUN("$FXREF test s.yaml --update", 0);
    spoil("s.png", 0, 0);
    EXPECT_RUN("$FXREF test s.yaml --report r.html", 1);
    EXPECT_TEXT(words_of_report(), "No shader ran at the worst pixel");
}

Test(excerpts, many_lines_and_long_ones_are_cut_short) {
    temp_file("s.yaml", scene_with(""));
    EXPECT_RUN(
        "(echo 'float shade(float x) {'; yes 'x *= 0.875;' | head -40; printf 'x += 0; //%0900d\\nreturn x; }' 0) "
        ">Shade.cginc && $FXREF test s.yaml --update",
        0);
    spoil("s.png", 16, 16);
    EXPECT_RUN("$FXREF test s.yaml --report r.html", 1);
    const char *words = words_of_report();
    EXPECT_TEXT(words, "0000... x = ");
    EXPECT_TEXT(words, "More lines are left out.");
    cr_expect(strstr(words, "\n41 x *= ") && !strstr(words, "\n2 x *= "));
}
