#include "raster/depth_stencil.h"

void DepthStencil_Filter(DepthStencil tests, const Triangle *triangle, const Tile *tile, QuadList *list) {
    if (!tests.depth && !tests.stencil)
        return;
    const QuadOrigin origin = Quads_Origin(tile, triangle);
    const int count = list->count;
    // Compacting comes second: a vector load that follows narrower stores to the same place would stall.
    uint16_t passed[TILE_QUADS / QUADS];
    for (int i = 0; i < count; i += QUADS) {
        const Quad *quads = list->quads + i;
        vi depth = tests.depth ? Triangle_DepthBits(triangle, Quads_Offsets(quads, origin)) : vi_splat(0);
        passed[(unsigned)i / QUADS] = (uint16_t)vi_bits(DepthStencil_Run(&tests, quads, depth, Quads_Alive(quads)));
    }
    int kept = 0;
    for (int i = 0; i < count; i += QUADS)
#pragma GCC unroll 4
        for (int q = 0; q < QUADS; q++) {
            uint32_t alive = passed[(unsigned)i / QUADS] >> 4 * q & 15;
            list->quads[kept] = (list->quads[i + q] & ~15u) | alive;
            kept += alive != 0;
        }
    QuadList_Close(list, kept);
}
