// Runs a program's stages. The one place where `half` and `fixed` take effect.
#pragma once

#include "raster/shader.h"

// Every batch holds at most BATCH_VECTORS.

#define Shade_Displace VARIANT(Shade_Displace)
void Shade_Displace(const Program *program, Vertices batch);

#define Shade_Vertices VARIANT(Shade_Vertices)
void Shade_Vertices(const Program *program, Vertices batch);

// Gives the registers their first values, once the varyings are there.
INLINE void Shade_Start(Fragment *f) {
    f->c[0] = f->c[1] = f->c[2] = f->c[3] = r_const(1);
    f->uv = mesh_uv(f);
    f->discarded = t_false();
}

#define Shade_FragmentStage VARIANT(Shade_FragmentStage)
void Shade_FragmentStage(const Program *program, const BoundStage *stage, Fragments batch);

INLINE void Shade_Fragments(const Program *program, Fragments batch) {
    for (int i = 0; i < program->stage_count; i++)
        Shade_FragmentStage(program, &program->stages[i], batch);
}
