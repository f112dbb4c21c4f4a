#include "stages/define.h"

enum { TINT, VERTEX };

static void shade(const BoundStage *stage, Fragments batch) {
    const bool by_vertex = CHOICE(VERTEX) && Slots_Has(stage->streams, VARYING_COLOR);
    for (int i = 0; i < 4; i++)
        FOR_EACH (f, batch) {
            real tinted = r_mul(f->c[i], COLOR(f, TINT, i));
            f->c[i] = by_vertex ? r_mul(tinted, f->varying[VARYING_COLOR + i]) : tinted;
        }
}

TABLE_FUNCTION void adjust_needs(const Stage *stage, StageNeeds *needs) {
    needs->streams = CHOICE(VERTEX) ? SLOTS(VARYING_COLOR, 4) : 0;
}

DEFINE_STAGE(tint, (.fragment = shade), .formula = "c *= color; if vertex: c *= the vertex colour",
             .params = {COLOR_PARAM("color"), FLAG_PARAM("vertex", true)}, .needs = {.writes = WRITES_RGBA},
             .adjust_needs = adjust_needs);
