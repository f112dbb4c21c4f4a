#include "unity/translate.h"

bool Translate_Canvas(Import *in, const Entity *entity) {
    if (Entity_Find(entity, "Canvas"))
        Import_LeaveOut(in, "canvas");
    return false;
}
