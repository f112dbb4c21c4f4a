#include "raster/target.h"

#include "numeric/lanes.h"

enum { FAR_DEPTH = 0x3f800000 }; // 1.0f

typedef uint32_t TileLayer[TILE_WORDS];

bool Target_Create(Arena *arena, int width, int height, Target *target) {
    int columns = (width + TILE_SIZE - 1) / TILE_SIZE, count = columns * ((height + TILE_SIZE - 1) / TILE_SIZE);
    *target = (Target){width, height, columns, count, ARENA_NEW(arena, Tile, count)};
    TileLayer *layers = ARENA_NEW(arena, TileLayer, LAYER_COUNT * count);
    if (!target->tiles || !layers)
        return false;
    for (int i = 0; i < count; i++) {
        int column = i % columns, row = i / columns, x = column * TILE_SIZE, y = row * TILE_SIZE;
        target->tiles[i] = (Tile){
            .rect = {x, y, MIN(x + TILE_SIZE, width), MIN(y + TILE_SIZE, height)},
            .column = column,
            .row = row,
            .words = {layers[i], layers[count + i], layers[2 * count + i]},
            .clear[LAYER_DEPTH] = FAR_DEPTH,
        };
    }
    return true;
}

void Tile_Clear(Tile *tile, Pixel background) {
    memset(tile->opened, 0, sizeof tile->opened);
    tile->clear[LAYER_COLOR] = background;
    tile->changes++;
    tile->nearest = 1;
}

uint32_t Target_Read(const Target *target, Layer layer, int x, int y) {
    const Tile *tile = &target->tiles[y / TILE_SIZE * target->columns + x / TILE_SIZE];
    return Tile_Read(tile, layer, Tile_WordAt(tile, x, y));
}

uint32_t *Tile_Open(Tile *tile, Layer layer) {
    uint32_t *words = tile->words[layer];
    if (!tile->opened[layer]) {
        vi clear = vi_splat((int32_t)tile->clear[layer]);
        for (int i = 0; i < TILE_WORDS; i += LANES)
            vi_store(words + i, clear);
        tile->opened[layer] = true;
    }
    return words;
}

void Tile_Resolve(const Tile *tile, Layer layer, Pixel set_bits, Pixel *rows, int pixels_per_row) {
    _Static_assert(LANES == 4, "this file is compiled for the baseline only");
    const int width = tile->rect.x1 - tile->rect.x0, height = tile->rect.y1 - tile->rect.y0;
    const bool opened = tile->opened[layer];
    const vi clear = vi_splat((int32_t)tile->clear[layer]);
    for (int y = 0; y < height; y++) {
        const uint32_t *quads = tile->words[layer] + (ptrdiff_t)y / 2 * 2 * TILE_SIZE;
        Pixel partial[TILE_SIZE], *row = rows + (ptrdiff_t)y * pixels_per_row,
                                  *out = width == TILE_SIZE ? row : partial;
        for (ptrdiff_t x = 0; x < TILE_SIZE; x += 4) {
            vi left = opened ? vi_load(quads + 2 * x) : clear, right = opened ? vi_load(quads + 2 * x + 4) : clear;
            vi four = y % 2 ? SHUFFLE(left, right, 2, 3, 6, 7) : SHUFFLE(left, right, 0, 1, 4, 5);
            vi_store(out + x, four | (int32_t)set_bits);
        }
        if (out == partial)
            memcpy(row, partial, (size_t)width * sizeof(Pixel));
    }
}
