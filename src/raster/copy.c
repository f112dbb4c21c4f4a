#include "raster/copy.h"

#include "numeric/lanes.h"
#include "raster/resolve.h"

bool Copy_Begin(Copy *copy, Arena *arena, const Target *target, Layer layer, const SrgbTables *srgb) {
    if (!copy->texture)
        copy->texture = Texture_Blank(arena, target->width, target->height, GRAB_SETTINGS(srgb));
    if (!copy->copied)
        copy->copied = ARENA_NEW(arena, uint32_t, target->tile_count);
    if (!copy->texture || !copy->copied)
        return false;
    const bool holds_floats = layer == LAYER_COLOR && TargetKind_IsFloat(target->kind);
    if (holds_floats && !copy->texture->floats &&
        !(copy->texture->floats = ARENA_NEW(arena, Vec4, (size_t)target->width * (size_t)target->height)))
        return false;
    copy->layer = layer;
    copy->texture->holds_depth = layer == LAYER_DEPTH;
    copy->texture->settings = layer == LAYER_DEPTH ? DEPTH_SETTINGS : GRAB_SETTINGS(srgb);
    memset(copy->copied, 0, (size_t)target->tile_count * sizeof *copy->copied);
    return true;
}

// Away from the texture's border, a quad and the one below it make the entries of two rows with a shuffle each.
static void copy_inner_tile(const Tile *tile, Layer layer, Texture *texture) {
    const TextureLevel *level = &texture->levels[0];
    const uint32_t *quad = tile->words[layer];
    for (int y = tile->rect.y0; y < tile->rect.y1; y += 2) {
        Pixel *within = Texture_Texel(texture, level, tile->rect.x0, (int)level->height - 2 - y);
        Pixel *above = within + level->stride, *below = within - level->stride;
        for (int x = 0; x < 2 * TILE_SIZE; x += 4, quad += 4) {
            const vi pixels = vi_load(quad);
            vi_store(within + x, SHUFFLE(pixels, pixels, 2, 0, 3, 1));
            if (y + 2 < tile->rect.y1) {
                vi_store(below + x, SHUFFLE(pixels, vi_load(quad + 2 * TILE_SIZE), 4, 2, 5, 3));
            } else { // the other words of these entries are another tile's
                below[x + 1] = quad[2];
                below[x + 3] = quad[3];
            }
            if (y == tile->rect.y0) {
                above[x] = quad[0];
                above[x + 2] = quad[1];
            }
        }
    }
}

void Copy_Tile(Copy *copy, const Target *target, int tile) {
    const Tile *from = Target_Tile(target, tile);
    if (copy->layer == LAYER_COLOR && copy->copied[tile] == from->changes)
        return;
    copy->copied[tile] = from->changes;
    if (copy->texture->floats) {
        Resolve_Floats(target->kind, from, copy->texture->floats, target->width);
        return;
    }
    ResolvedTile room;
    from = Resolve_Layer(target->kind, copy->texture->settings.srgb, from, copy->layer, &room);
    const Rect rect = from->rect;
    if (from->opened[copy->layer] && rect.x0 > 0 && rect.y0 > 0 && rect.x1 < target->width &&
        rect.y1 < target->height) {
        copy_inner_tile(from, copy->layer, copy->texture);
        return;
    }
    Pixel rows[TILE_SIZE * TILE_SIZE];
    Tile_WriteRows(from, copy->layer, 0, rows, TILE_SIZE);
    Texture_Write(copy->texture, 0, rect, rows, TILE_SIZE);
}
