// One sprite of a texture, as its .meta describes it.
#pragma once

#include "canvas/sprite.h"
#include "unity/import.h"

typedef struct SpriteAsset {
    const char *texture; // among the scene's; NULL if there is no sprite or it cannot be read, which is reported
    Sprite sprite;       // simple, and with the importer's pixels per unit
    Vec2 pivot;
    bool is_tight; // Unity fits its mesh to the texels that show
} SpriteAsset;

SpriteAsset Translate_SpriteAsset(Import *in, const Yaml *reference);
// "" or, after a comma, the `sprite_mask` of a renderer with these fields.
const char *Translate_MaskInteraction(const Yaml *renderer);
