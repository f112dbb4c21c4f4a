#include "raster/grab.h"

#include <string.h>

bool Grab_Begin(Grab *grab, Arena *arena, const Target *target, const SrgbTables *srgb) {
    if (!grab->texture)
        grab->texture = Texture_Blank(arena, target->width, target->height, GRAB_SETTINGS(srgb));
    if (!grab->copied)
        grab->copied = ARENA_NEW(arena, uint32_t, target->tile_count);
    if (!grab->texture || !grab->copied)
        return false;
    grab->texture->settings.srgb = srgb;
    memset(grab->copied, 0, (size_t)target->tile_count * sizeof *grab->copied);
    return true;
}

void Grab_CopyTile(Grab *grab, const Target *target, int tile) {
    const Tile *from = &target->tiles[tile];
    if (grab->copied[tile] == from->changes)
        return;
    Pixel rows[TILE_SIZE * TILE_SIZE];
    Tile_Resolve(from, 0, rows, TILE_SIZE);
    Texture_Write(grab->texture, 0, from->rect, rows, TILE_SIZE);
    grab->copied[tile] = from->changes;
}
