#include "stages/define.h"

enum { TEXTURE };

static void shade(const BoundStage *stage, Fragments batch) {
    FOR_EACH (f, batch)
        f->lookup = (real2){f->c[0], r_const(0.5f)};
    Texture_Sample(TEXTURE_OF(TEXTURE), batch, AT_LOOKUP);
    FOR_EACH (f, batch)
        for (int i = 0; i < 3; i++)
            f->c[i] = f->texel[i];
}

DEFINE_STAGE(ramp, (.fragment = shade), .formula = "c.rgb = T(c.r, 0.5).rgb", .params = {TEXTURE_PARAM},
             .needs = {.writes = WRITES_RGB});
