#include "unity/translate.h"

TextureName Translate_Texture(Import *in, AssetLink link) {
    if (link.path || link.builtin)
        Import_LeaveOut(in, "texture");
    return (TextureName){0};
}
