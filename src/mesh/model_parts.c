#include "mesh/model_parts.h"

#include <string.h>

void Obj_HideObjects(Bytes text) {
    text = Bytes_WithoutBom(text);
    for (char *line = text.data; *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, "\r\n\t ");
        if (line[0] == 'o' && (line[1] == ' ' || line[1] == '\t'))
            line[0] = '#';
    }
}

static bool have_one_name(const struct aiNode *a, const struct aiNode *b) {
    return strcmp(a->mName.data, b->mName.data) == 0;
}

bool Obj_RepeatsGroup(const struct aiNode *group) {
    for (unsigned i = 0; group->mParent && group->mParent->mChildren[i] != group; i++)
        if (have_one_name(group->mParent->mChildren[i], group))
            return true;
    return false;
}

static bool add_parts(Arena *arena, const struct aiScene *scene, const struct aiNode *node, ModelParts *parts) {
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        parts->items = Arena_Grow(arena, parts->items, parts->count, sizeof(struct aiMesh *));
        if (!parts->items)
            return false;
        parts->items[parts->count++] = scene->mMeshes[node->mMeshes[i]];
    }
    return true;
}

bool ModelParts_Gather(Arena *arena, const struct aiScene *scene, const struct aiNode *node, bool is_obj,
                       ModelParts *parts) {
    ModelParts left = {0};
    const bool is_group = is_obj && node->mParent;
    for (unsigned i = 0; i < (is_group ? node->mParent->mNumChildren : 1); i++) {
        const struct aiNode *other = is_group ? node->mParent->mChildren[i] : node;
        if (have_one_name(other, node) && !add_parts(arena, scene, other, &left))
            return false;
    }
    *parts = (ModelParts){ARENA_NEW(arena, const struct aiMesh *, left.count + 1), 0};
    for (size_t first = 0; parts->items && first < left.count; first++) {
        const struct aiMesh *like = left.items[first];
        for (size_t i = first; like && i < left.count; i++)
            if (left.items[i] && left.items[i]->mMaterialIndex == like->mMaterialIndex) {
                parts->items[parts->count++] = left.items[i];
                left.items[i] = NULL;
            }
    }
    return parts->items;
}
