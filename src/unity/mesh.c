// One of Unity's primitives, a Mesh object, or one mesh of a model.
#include <string.h>

#include "numeric/box.h"
#include "unity/mesh_asset.h"
#include "unity/model_import.h"
#include "unity/omissions.h"

static MeshParts translate_builtin(Import *in, const char *name) {
    static const char *const primitives[][2] = {{"Quad", "quad"},       {"Cube", "cube"},
                                                {"Plane", "plane"},     {"Sphere", "sphere"},
                                                {"Capsule", "capsule"}, {"Cylinder", "capped_cylinder"}};
    for (int i = 0; i < COUNT_OF(primitives); i++)
        if (strcmp(name, primitives[i][0]) == 0) {
            const char **only = IMPORT_NEW(in, const char *, 1);
            *only = primitives[i][1];
            return (MeshParts){.whole = *only, .submeshes = only, .submesh_count = 1};
        }
    Import_LeaveOut(in, "builtin_mesh");
    return (MeshParts){0};
}

// A model with one mesh gives it for any fileID, since Unity and Assimp do not always name it alike.
static const ModelNode *find_node(Import *in, const ModelImport *import, int64_t id) {
    const ModelNode *nodes = import->model->nodes, *last = NULL;
    int count = 0;
    for (const ModelNode *node = nodes; node < nodes + import->model->node_count; node++)
        if (node->mesh) {
            if (ModelImport_MeshId(in, import, node) == id)
                return node;
            last = node;
            count++;
        }
    return count == 1 ? last : NULL;
}

static void report_missing(Import *in, AssetLink link) {
    Import_LeaveOutBecause(in, "missing_mesh",
                           Text(in, "%s has no mesh with the fileID %lld", link.path, (long long)link.id));
}

static MeshParts translate_model_part(Import *in, AssetLink link) {
    const ModelImport *import = ModelImport_Open(in, link);
    const ModelNode *node = import ? find_node(in, import, link.id) : NULL;
    if (import && !node)
        report_missing(in, link);
    if (!node)
        return (MeshParts){0};
    const char *keys = Text(in, "%s, name: %s", import->keys, Text_Quoted(in, node->mesh_name));
    const MeshParts parts = {
        Text(in, "{%s}", keys), IMPORT_NEW(in, const char *, node->submesh_count), node->submesh_count,
        Vec3_Scale(Box_Centre(Box_Around(node->mesh->positions, node->mesh->vertex_count)), import->scale)};
    for (int i = 0; i < node->submesh_count; i++)
        parts.submeshes[i] = node->submesh_count == 1 ? parts.whole : Text(in, "{%s, submesh: %d}", keys, i);
    return parts;
}

static MeshParts translate_asset(Import *in, AssetLink link) {
    const Component *asset = Import_Asset(in, link);
    if (asset && strcmp(asset->type, "Mesh") == 0)
        return MeshAsset_Translate(in, asset->fields);
    if (asset)
        report_missing(in, link);
    return (MeshParts){0};
}

MeshParts Translate_Mesh(Import *in, AssetLink link) {
    if (link.builtin)
        return translate_builtin(in, link.builtin);
    if (!link.path)
        return (MeshParts){0};
    const char *key = Text(in, "mesh %lld of %s", (long long)link.id, link.path);
    const MeshParts *known = *Import_Memo(in, key);
    if (known)
        return *known;
    const bool is_text = Path_HasExtension(link.path, ".asset") || Path_HasExtension(link.path, ".mesh") ||
                         Path_HasExtension(link.path, ".prefab") || Path_HasExtension(link.path, ".unity");
    MeshParts *parts = IMPORT_NEW(in, MeshParts, 1);
    *parts = is_text ? translate_asset(in, link) : translate_model_part(in, link);
    *Import_Memo(in, key) = parts;
    return *parts;
}
