#include "stages/spiral.h"

enum { COMPRESSION = SPIRAL_PARAM_COUNT };

static void shade(const BoundStage *restrict stage, Fragments batch) {
    FOR_EACH (f, batch) {
        real2 p = r2_centered(f->uv);
        real length = r2_length(p), turns = r_mad(r_atan2(p.x, p.y), r_const((float)(0.5 / PI)), r_const(0.5f));
        f->uv = spiral(stage, f, length, r_pow(length, NUMBER(f, COMPRESSION)), turns);
    }
}

DEFINE_STAGE(polar, (.fragment = shade), .cost = COST_CAUTION,
             .formula = "p = 2 * uv - 1; l = |p|; a = atan2(p.x, p.y) / (2 * pi) + 1/2; "
                        "uv = (l^compression + t * extrusion_speed, screw * l + a + t * rotation_speed)",
             .params = {SPIRAL_PARAMS, NUMBER_PARAM("compression", 1)}, .needs = {.writes = WRITES_UV});
