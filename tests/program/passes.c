#include "support/shaders.h"

Test(passes, change_no_bit_on_any_instruction_set) {
    size_t finite = 0, pixels = 0;
    for (int trial = 0; trial < 150; trial++) {
        const char *statements =
            format("float a = at.uv.x * 5 - 2, b = at.uv.y * 3 - 1, c = _Given; %s", random_hlsl());
        const char *yaml = quad_scene(format("gpu: %s", (const char *[]){"desktop", "mobile", "legacy"}[trial % 3]),
                                      pass_file("", bits_program("float _Given;", statements, "result")),
                                      format("properties: {_Given: %g}", (double)random_float(-2, 2)));
        Scene *plain = scene_from(yaml);
        plain->own_shaders.skips_passes = true;
        const Image want = render_shot(shot_of(plain, (Overrides){0}), (Machine){ISA_BASELINE, 1});
        Shot *optimised = shot_of(scene_from(yaml), (Overrides){0});
        FOR_EVERY_ISA (isa)
            cr_assert_eq(count_differing(render_shot(optimised, (Machine){isa, 1}), want), 0, "%s", statements);
        finite += isfinite(float_at(want, 5, 2)) && float_at(want, 5, 2) != float_at(want, 1, 6);
        pixels++;
    }
    cr_expect_gt(finite, pixels / 2, "most programs must give numbers that depend on the pixel");
}
