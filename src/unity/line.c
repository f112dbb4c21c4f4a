#include "unity/translate.h"

void Translate_Line(Import *in, const Entity *entity) {
    if (Entity_Find(entity, "LineRenderer"))
        Import_LeaveOut(in, "line_renderer");
}
