#include "unity/translate.h"

MeshParts Translate_Mesh(Import *in, AssetLink link) {
    if (link.path || link.builtin)
        Import_LeaveOut(in, "mesh");
    return (MeshParts){0};
}

const char *Translate_ModelAsPrefab(Import *in, AssetLink link) {
    (void)link;
    Import_LeaveOut(in, "model_prefab");
    return NULL;
}
