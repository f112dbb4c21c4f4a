// Lanes are rows here: each edge is solved for the column where it crosses each row. The cost follows the rows and the
// covered quads, not the box, which suits thin triangles and whole tiles alike.
#include "raster/cover.h"

enum { NARROW = 16 }; // pixels

// Pixel (x, y) of the tile is inside if a x + b y + c >= 0.
typedef struct Edge {
    int32_t a, b, c;
    float per_step; // 1 / |a|
} Edge;

INLINE Edge edge_in_tile(const Triangle *triangle, int from, const Tile *tile) {
    int to = (from + 1) % 3;
    int32_t a = triangle->y[from] - triangle->y[to], b = triangle->x[to] - triangle->x[from];
    int64_t x = tile->rect.x0 * SUBPIXELS + SUBPIXELS / 2 - triangle->x[from];
    int64_t y = tile->rect.y0 * SUBPIXELS + SUBPIXELS / 2 - triangle->y[from];
    bool owns_centres_on_it = a > 0; // a left edge
    int64_t c = (a * x + b * y - !owns_centres_on_it) >> SUBPIXEL_BITS;
    const int64_t far = 1 << 30; // more than a tile can make up, as |a| and |b| are at most 2^23
    return (Edge){a, b, (int32_t)CLAMP(c, -far, far), a ? 1 / (float)(a < 0 ? -a : a) : 0};
}

// floor(value / |a|), exact wherever that is within a tile's width. The float quotient is off by at most one.
INLINE vi steps_inside(Edge edge, vi rows) {
    int32_t step = edge.a < 0 ? -edge.a : edge.a;
    vi value = rows * edge.b + edge.c;
    vi steps = vi_from_float(vf_floor(vf_clamp(vf_from_int(value) * edge.per_step, -TILE_SIZE - 2, TILE_SIZE + 2)));
    vi rest = value - steps * step;
    return steps + (rest < 0) - (rest >= step);
}

INLINE uint64_t columns_between(int32_t start, int32_t end) {
    return end > start ? ~(uint64_t)0 >> (TILE_SIZE - (end - start)) << start : 0;
}

// Writes whole vectors, and returns how many quads of them count.
INLINE int add_quad_row(uint64_t upper, uint64_t lower, int quad_row, Quad *out) {
    uint64_t either = upper | lower;
    if (!either)
        return 0;
    int first = __builtin_ctzll(either) / 2, count = (63 - __builtin_clzll(either)) / 2 + 1 - first;
    const vu shifts = (vu)VI_LANE_INDEX * 2;
    for (int i = 0; i < count; i += LANES) {
        int quad = first + i;
        vu alive = ((uint32_t)(upper >> 2 * quad) >> shifts & 3) | ((uint32_t)(lower >> 2 * quad) >> shifts & 3) << 2;
        vi_store(out + i, (VI_LANE_INDEX * 16 + (quad_row * (TILE_SIZE / 2) + quad) * 16) | (vi)alive);
    }
    return count;
}

typedef struct Spans {
    vi start, end;
} Spans;

// An empty span is TILE_SIZE..0.
INLINE Spans spans_in(const Edge edges[3], Rect box, vi rows) {
    vi start = vi_splat(box.x0), end = (rows >= box.y0) & (rows < box.y1) & box.x1;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) { // a horizontal edge bounds neither end: the box has dealt with it
        vi steps = steps_inside(edges[i], rows);
        start = vi_max(start, -steps & -(edges[i].a > 0));
        end = vi_min(end, steps + (edges[i].a < 0 ? 1 : 4 * TILE_SIZE));
    }
    vi some = start < end;
    return (Spans){vi_select(some, start, vi_splat(TILE_SIZE)), end & some};
}

INLINE vu narrow_bits(Spans spans, vi left) {
    const vu one = (vu)vi_splat(1);
    return ((one << (vu)((spans.end - left) & 31)) - (one << (vu)((spans.start - left) & 31))) & (vu)(spans.end > 0);
}

// Where no row of quads is wider than NARROW, both of its rows of pixels fit one word, and nothing need branch.
INLINE int add_narrow_rows(Spans upper, Spans lower, vi left, vi widths, int first_row, int rows, Quad *out) {
    uint32_t bits[LANES], numbers[LANES], counts[LANES];
    vi_store(bits, (vi)(narrow_bits(upper, left) | narrow_bits(lower, left) << NARROW));
    vi_store(numbers, (VI_LANE_INDEX + first_row) * (TILE_SIZE / 2 * 16) + left * 8);
    vi_store(counts, (widths + 1) >> 1);
    uint32_t count = 0;
    for (int row = 0; row < rows; count += counts[row++])
        for (int i = 0; i < NARROW / 2; i += LANES) {
            vu pairs = (vu)vi_splat((int32_t)bits[row]) >> (vu)(VI_LANE_INDEX + i) * 2;
            vi_store(out + count + i,
                     (vi)(((vu)(VI_LANE_INDEX + i) * 16 + numbers[row]) | (pairs & 3) | (pairs >> (NARROW - 2) & 12)));
        }
    return (int)count;
}

void Cover_Triangle(const Triangle *triangle, const Tile *tile, QuadList *list) {
    const Rect box = {MAX(triangle->box.x0 - tile->rect.x0, 0), MAX(triangle->box.y0 - tile->rect.y0, 0),
                      MIN(triangle->box.x1 - tile->rect.x0, TILE_SIZE),
                      MIN(triangle->box.y1 - tile->rect.y0, TILE_SIZE)};
    const Edge edges[3] = {edge_in_tile(triangle, 0, tile), edge_in_tile(triangle, 1, tile),
                           edge_in_tile(triangle, 2, tile)};
    int count = 0;
    for (int first = box.y0 / 2, end = (box.y1 + 1) / 2; first < end; first += LANES) {
        const vi y = (VI_LANE_INDEX + first) * 2;
        const Spans upper = spans_in(edges, box, y), lower = spans_in(edges, box, y + 1);
        const vi left = vi_min(upper.start, lower.start) & ~1,
                 widths = vi_max(vi_max(upper.end, lower.end) - left, vi_splat(0));
        const int rows = MIN(end - first, LANES);
        if (!vi_bits(widths > NARROW))
            count += add_narrow_rows(upper, lower, left, widths, first, rows, list->quads + count);
        else
            for (int i = 0; i < rows; i++)
                count += add_quad_row(columns_between(upper.start[i], upper.end[i]),
                                      columns_between(lower.start[i], lower.end[i]), first + i, list->quads + count);
    }
    QuadList_Close(list, count);
}
