// Lists of 2x2 quads in a tile. A vector of lanes holds any QUADS of one triangle, so small triangles waste few lanes.
#pragma once

#include "numeric/lanes.h"
#include "raster/job.h"
#include "raster/target.h"

// The quad's number in the tile, times 16, plus a bit for each of its pixels that is alive.
typedef uint32_t Quad;

static inline int Quad_Number(Quad quad) {
    return (int)(quad >> 4);
}

// Where one of its pixels is in the frame.
static inline int Quad_X(Quad quad, int lane, const Tile *tile) {
    return tile->rect.x0 + Quad_Number(quad) % (TILE_SIZE / 2) * 2 + lane % 2;
}

static inline int Quad_Y(Quad quad, int lane, const Tile *tile) {
    return tile->rect.y0 + Quad_Number(quad) / (TILE_SIZE / 2) * 2 + lane / 2;
}

// `count` is followed by empty quads up to a whole vector, and there is room to read and write a vector past the end.
typedef struct QuadList {
    int count;
    Quad quads[TILE_QUADS + 2 * LANES];
} QuadList;

INLINE void QuadList_Close(QuadList *list, int count) {
    list->count = count;
    vi_store(list->quads + count, vi_splat(SPARE_QUAD << 4));
}

INLINE vi Quads_Alive(const Quad *quads) {
    const vi bit = VI_EACH_QUAD(1, 2, 4, 8);
    return (vi_spread_quads(quads) & bit) == bit;
}

INLINE vi Quads_Load(const Quad *quads, const uint32_t *layer) {
#define QUAD_ADDRESS(q, layer) ((layer) + (size_t)(quads[(q) / 4] >> 4) * 4)
    return vi_load_quads((const void *[]){PER_QUAD(QUAD_ADDRESS, layer)});
}

INLINE void Quads_Store(const Quad *quads, uint32_t *layer, vi words) {
    vi_store_quads((void *[]){PER_QUAD(QUAD_ADDRESS, layer)}, words);
#undef QUAD_ADDRESS
}

// Pixels, counted from the corner of a triangle's box.
typedef struct Offsets {
    vf x, y;
} Offsets;

typedef struct QuadOrigin {
    vi x, y;
} QuadOrigin;

INLINE QuadOrigin Quads_Origin(const Tile *tile, const Triangle *triangle) {
    return (QuadOrigin){VI_EACH_QUAD(0, 1, 0, 1) + (tile->rect.x0 - triangle->box.x0),
                        VI_EACH_QUAD(0, 0, 1, 1) + (tile->rect.y0 - triangle->box.y0)};
}

INLINE Offsets Quads_Offsets(const Quad *quads, QuadOrigin origin) {
    vi words = vi_spread_quads(quads);
    return (Offsets){vf_from_int((words >> 3 & (TILE_SIZE - 2)) + origin.x),
                     vf_from_int((words >> (TILE_BITS + 2) & (TILE_SIZE - 2)) + origin.y)};
}

INLINE vf Plane_At(const Plane *plane, Offsets at) {
    return (plane->at + plane->dx * at.x) + plane->dy * at.y;
}

// Depths from 0 to 1 are ordered like their bits.
INLINE vi Triangle_DepthBits(const Triangle *triangle, Offsets at) {
    return (vi)vf_clamp(Plane_At(&triangle->depth, at), 0, 1);
}
