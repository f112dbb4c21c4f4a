// An encoder keeps two rounded colours for a block, and gives each texel one of a few places on the line between them.
// So a channel errs by the rounding of the ends, by a share of its span for the gaps between places, and by as much
// as the block's colours stray from a line; but it hardly leaves its span. docs/assets.md has the derivation.
#include "raster/compression.h"

#include <math.h>
#include <stdatomic.h>

#include "numeric/allowance.h"

typedef struct BlockKind {
    int side;
    float color_share, alpha_share; // of a channel's span
    float stray_factor;
} BlockKind;

static const BlockKind KINDS[] = {
    // BC1 has four places, or three, and BC3's alpha eight. A quick encoder's line can be twice as far off as ours.
    {4, 1 / 4.0f, 1 / 8.0f, 2},
    // ASTC at Unity's default size keeps fewer places than texels, and interpolates the rest.
    {6, 1 / 3.0f, 1 / 2.0f, 1},
};

// Unity counts blocks from the bottom row, and other tools from the top one.
enum { GRIDS = 2 * COUNT_OF(KINDS), MOST_TEXELS = 6 * 6 };

typedef struct BlockErrors {
    _Atomic Pixel *inverted[MAX_LEVELS][GRIDS]; // so that 0 is one that is not known yet
} BlockErrors;

static int blocks_along(float texels, int side) {
    return ((int)texels + side - 1) / side;
}

BlockErrors *BlockErrors_Create(Arena *arena, const Texture *texture) {
    BlockErrors *errors = ARENA_NEW(arena, BlockErrors, 1);
    for (int i = 0; errors && i < texture->level_count; i++)
        for (int grid = 0; grid < GRIDS; grid++) {
            const TextureLevel *level = &texture->levels[i];
            const int side = KINDS[grid / 2].side;
            errors->inverted[i][grid] =
                ARENA_NEW(arena, _Atomic Pixel, blocks_along(level->width, side) * blocks_along(level->height, side));
            if (!errors->inverted[i][grid])
                return NULL;
        }
    return errors;
}

typedef struct Block {
    int count;
    float texels[MOST_TEXELS][4];
} Block;

static float dot_from(const float *origin, const float *a, const float *b) {
    float sum = 0;
    for (int c = 0; c < 4; c++)
        sum += (a[c] - origin[c]) * (b[c] - origin[c]);
    return sum;
}

static const float *farthest_from(const Block *block, const float *point) {
    const float *farthest = block->texels[0];
    float most = 0;
    for (int i = 0; i < block->count; i++) {
        const float distance = dot_from(point, block->texels[i], block->texels[i]);
        farthest = distance > most ? block->texels[i] : farthest;
        most = MAX(most, distance);
    }
    return farthest;
}

// The most that any channel is off the line between the block's two extreme texels.
static float stray_of(const Block *block) {
    float mean[4] = {0}, stray = 0;
    for (int i = 0; i < block->count; i++)
        for (int c = 0; c < 4; c++)
            mean[c] += block->texels[i][c] / (float)block->count;
    const float *start = farthest_from(block, mean), *end = farthest_from(block, start);
    const float squared_length = MAX(dot_from(start, end, end), 1);
    for (int i = 0; i < block->count; i++) {
        const float along = dot_from(start, end, block->texels[i]) / squared_length;
        for (int c = 0; c < 4; c++)
            stray = MAX(stray, fabsf(block->texels[i][c] - start[c] - along * (end[c] - start[c])));
    }
    return stray;
}

// Every format holds 0 and 255 exactly, but ASTC may trade them away in a colour whose other channels vary.
static int error_of_ends(int channel, bool is_all_0_or_255, bool is_flat) {
    return is_all_0_or_255 && (channel == 3 || is_flat) ? 0 : channel == 3 ? ALLOW_BLOCK_ALPHA : ALLOW_BLOCK_COLOR;
}

static Pixel error_of_block(const Block *block, const BlockKind *kind) {
    float spans[4];
    for (int c = 0; c < 4; c++) {
        float least = 255, most = 0;
        for (int i = 0; i < block->count; i++) {
            least = MIN(least, block->texels[i][c]);
            most = MAX(most, block->texels[i][c]);
        }
        spans[c] = most - least;
    }
    const bool is_flat = spans[0] + spans[1] + spans[2] + spans[3] == 0;
    const float stray = is_flat ? 0 : stray_of(block) * kind->stray_factor;
    Pixel error = 0;
    for (int c = 0; c < 4; c++) {
        const float fit = MIN(spans[c] * (c == 3 ? kind->alpha_share : kind->color_share) + stray, spans[c]);
        const int ends = error_of_ends(c, spans[c] == 0 && (int)block->texels[0][c] % 255 == 0, is_flat);
        error |= (Pixel)MIN(ends + (int)(fit + 0.5f), 255) << 8 * c;
    }
    return error;
}

static Pixel error_in_grid(const Texture *texture, const TextureLevel *level, int grid, int x, int y) {
    const BlockKind *kind = &KINDS[grid / 2];
    const int side = kind->side, width = (int)level->width, height = (int)level->height;
    const int overhang = grid % 2 ? side - height % side : 0, column = x / side, row = (y + overhang) / side;
    _Atomic Pixel *known = texture->block_errors->inverted[level - texture->levels][grid] +
                           row * blocks_along(level->width, side) + column;
    Pixel inverted = atomic_load_explicit(known, memory_order_relaxed);
    if (inverted)
        return ~inverted;
    Block block = {0};
    for (int j = MAX(row * side - overhang, 0); j < MIN((row + 1) * side - overhang, height); j++)
        for (int i = column * side; i < MIN((column + 1) * side, width); i++, block.count++)
            for (int c = 0; c < 4; c++)
                block.texels[block.count][c] = (float)Pixel_Channel(*Texture_Texel(texture, level, i, j), c);
    inverted = ~error_of_block(&block, kind);
    atomic_store_explicit(known, inverted, memory_order_relaxed); // any thread would store the same
    return ~inverted;
}

Pixel Compression_Error(const Texture *texture, const TextureLevel *level, int x, int y) {
    Pixel most = 0;
#pragma GCC unroll 4
    for (int grid = 0; grid < GRIDS; grid++) {
        if (grid % 2 && (int)level->height % KINDS[grid / 2].side == 0)
            continue; // the same blocks from either end
        const Pixel error = error_in_grid(texture, level, grid, x, y);
        Pixel larger = 0;
        for (int c = 0; c < 4; c++)
            larger |= MAX(most & 255u << 8 * c, error & 255u << 8 * c);
        most = larger;
    }
    return most;
}

int Compression_ErrorOfConstant(int channel, int code) {
    return error_of_ends(channel, code % 255 == 0, false);
}
