// Chooses the kernels, and how much of the frame to work out.
#include "raster/range/rounds.h"
#include "raster/schedule.h"
#include "raster/target.h"

#define ALL_TILES ((Region){.tiles = {0, 0, INT32_MAX, INT32_MAX}})

static bool reads_copies(const Frame *frame, bool *reads, Error *error) {
    Arena scratch = {0};
    const Schedule *schedule = Schedule_Make(&scratch, frame, ISA_BASELINE, error);
    *reads = schedule && schedule->used;
    Arena_Free(&scratch);
    return schedule;
}

static bool are_same_at(const Ranges *a, const Ranges *b, size_t i) {
    bool same = a->low.pixels[i] == b->low.pixels[i] && a->high.pixels[i] == b->high.pixels[i];
    for (int c = 0; a->least.texels && c < 4; c++)
        same &= a->least.texels[i].v[c] == b->least.texels[i].v[c] && a->most.texels[i].v[c] == b->most.texels[i].v[c];
    return same;
}

// One pixel needs only its own tile, unless a shader reads a copy of the target. Then the tiles around it nearly always
// do, which is so if the pixel's range is the same whether those beyond them hold nothing or anything.
static bool find_region(const RangeRounds *rounds, const Frame *frame, RangeSettings settings, Region *region,
                        Error *error) {
    const int x = settings.watch->x, y = settings.watch->y, column = x / TILE_SIZE, row = y / TILE_SIZE;
    bool reads;
    if (!reads_copies(frame, &reads, error))
        return false;
    *region = (Region){{column - reads, row - reads, column + 1 + reads, row + 1 + reads}, reads};
    if (!reads)
        return true;
    Arena scratch = {0};
    Ranges with_nothing, with_anything;
    settings.watch = NULL;
    const bool ok = rounds->run(frame, settings, (Region){region->tiles, false}, &scratch, &with_nothing, error) &&
                    rounds->run(frame, settings, *region, &scratch, &with_anything, error);
    if (ok)
        *region = are_same_at(&with_nothing, &with_anything, (size_t)y * (size_t)frame->width + (size_t)x) ? *region
                                                                                                           : ALL_TILES;
    Arena_Free(&scratch);
    return ok;
}

bool Ranges_Compute(const Frame *frame, RangeSettings settings, Arena *arena, Ranges *ranges, Error *error) {
    static const RangeRounds *const table[KERNEL_KINDS] = {RANGE_ROWS(range_rounds)};
    const bool is_wide = Isa_Available(ISA_AVX2) && settings.isa != ISA_BASELINE && !settings.finds_causes;
    const RangeRounds *rounds = table[is_wide ? WIDE_RANGE_KERNELS : RANGE_KERNELS];
    Region region = ALL_TILES;
    *ranges = (Ranges){0};
    return (!settings.watch || find_region(rounds, frame, settings, &region, error)) &&
           rounds->run(frame, settings, region, arena, ranges, error);
}
