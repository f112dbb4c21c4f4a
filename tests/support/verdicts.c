#include "support/verdicts.h"

Verdict verdict_on(const char *yaml, Image capture) {
    Scene *scene =
        Scene_Parse("golden/scene.yaml", (Bytes){(char *)format("%s", yaml), strlen(yaml)}, NULL, &test_error);
    Shot shot;
    Verdict verdict;
    MUST(scene && Shot_Build(&shot, scene, &(Overrides){0}, &test_error));
    MUST(capture.pixels || Shot_Render(&shot, (Machine){ISA_BEST, 1}, &test_arena, &capture, &test_error));
    MUST(Verify(&shot.frame, &capture, 1, &test_arena, &verdict, &test_error));
    Shot_Free(&shot);
    Scene_Destroy(scene);
    return verdict;
}

static Verdict expect_inside(const char *yaml, Image capture, const char *whose) {
    const Verdict verdict = verdict_on(yaml, capture);
    const char *shader = strstr(yaml, "shader: '");
    cr_expect_eq(verdict.outside, 0, "%s: %s\n%s\n%s", whose, Verdict_Describe(&verdict).text, yaml,
                 shader ? read_text(format("%.*s", (int)strcspn(shader + 9, "'"), shader + 9)) : "");
    return verdict;
}

Verdict own_verdict(const char *yaml) {
    return expect_inside(yaml, (Image){0}, "fxref");
}

Verdict expect_accepted(const char *yaml) {
    if (getenv("FXREF_GL")) {
        temp_file("gl.yaml", yaml);
        EXPECT_RUN("$FXREF_GL gl.yaml -o gl.png", 0);
        expect_inside(yaml, read_image(temp_path("gl.png")), "fxref-gl");
    }
    return own_verdict(yaml);
}

int trials(int usual) {
    const char *given = getenv("FXREF_TRIALS");
    return given ? (int)strtol(given, NULL, 10) : usual;
}
