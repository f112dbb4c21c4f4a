#include "unity/translate.h"

void Translate_Sprite(Import *in, const Entity *entity) {
    if (Entity_Find(entity, "SpriteRenderer"))
        Import_LeaveOut(in, "sprite_renderer");
}
