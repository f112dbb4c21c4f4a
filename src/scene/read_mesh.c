#include <string.h>

#include "mesh/mesh.h"
#include "mesh/mesh_file.h"
#include "scene/read.h"

// Objects that name the same file share its mesh.
typedef struct MeshFile {
    const char *path;
    const Mesh *mesh;
    struct MeshFile *next;
} MeshFile;

// `size` floats for each vertex.
static const void *read_attribute(Map *map, const char *key, int size, int vertex_count) {
    const bool is_color = strcmp(key, "colors") == 0;
    const Yaml *list = Map_Get(map, key);
    if (!list)
        return NULL;
    if (Read_List(map->reader, list, key)->count != vertex_count)
        Reader_Fail(map->reader, list, "there are %d '%s' for %d 'positions'", list->count, key, vertex_count);
    float *values = READER_NEW(map->reader, float, (size_t)vertex_count *(size_t)size);
    for (int i = 0; i < vertex_count; i++) {
        const Yaml *item = &list->items[i];
        if (!is_color && item->kind == YAML_SCALAR) // a flat list of coordinates would be read as points on a diagonal
            Reader_Fail(map->reader, item, "'%s' is a list of vectors, each in its own [ ]", key);
        Vec4 value = is_color ? Read_Color(map->reader, item, key) : Read_Vector(map->reader, item, key, size, 0);
        if (!is_color && size == 4 && item->count < 4 && item->kind == YAML_LIST)
            value.v[3] = 1;
        memcpy(values + (ptrdiff_t)i * size, value.v, (size_t)size * sizeof(float));
    }
    return values;
}

static void read_uvs(Map *map, Mesh *mesh) {
    static const char *const keys[UV_SETS] = {"uvs", "uvs2", "uvs3", "uvs4", "uvs5", "uvs6", "uvs7", "uvs8"};
    for (int set = 0; set < UV_SETS; set++)
        mesh->uv_sets[set] = read_attribute(map, keys[set], 4, mesh->vertex_count);
    Vec2 *uvs = mesh->uv_sets[0] ? READER_NEW(map->reader, Vec2, mesh->vertex_count) : NULL;
    for (int i = 0; uvs && i < mesh->vertex_count; i++)
        uvs[i] = (Vec2){mesh->uv_sets[0][i].v[0], mesh->uv_sets[0][i].v[1]};
    mesh->uvs = uvs;
}

static const Mesh *read_inline_mesh(Reader *reader, const Yaml *yaml) {
    Map map = Map_Open(reader, yaml, "mesh");
    Mesh *mesh = READER_NEW(reader, Mesh, 1);
    mesh->vertex_count = Read_List(reader, Map_Require(&map, "positions"), "positions")->count;
    mesh->positions = read_attribute(&map, "positions", 3, mesh->vertex_count);
    mesh->normals = read_attribute(&map, "normals", 3, mesh->vertex_count);
    mesh->tangents = read_attribute(&map, "tangents", 4, mesh->vertex_count);
    read_uvs(&map, mesh);
    mesh->colors = read_attribute(&map, "colors", 4, mesh->vertex_count);

    const Yaml *triangles = Read_List(reader, Map_Require(&map, "triangles"), "triangles");
    Map_Close(&map);
    if (triangles->count % 3)
        Reader_Fail(reader, triangles, "'triangles' is a flat list of indices, three to a triangle, but has %d",
                    triangles->count);
    uint32_t *indices = READER_NEW(reader, uint32_t, triangles->count);
    for (int i = 0; i < triangles->count; i++) {
        int index = Read_Integer(reader, &triangles->items[i], "triangles", 0, INT32_MAX);
        if (index >= mesh->vertex_count)
            Reader_Fail(reader, &triangles->items[i], "index %d is past the mesh's %d positions, which count from 0",
                        index, mesh->vertex_count);
        indices[i] = (uint32_t)index;
    }
    mesh->indices = indices;
    mesh->triangle_count = triangles->count / 3;
    return mesh;
}

static const Mesh *read_mesh_file(SceneReader *in, const Yaml *yaml) {
    Reader *reader = &in->reader;
    const char *path = Read_Path(reader, yaml, "mesh");
    for (const MeshFile *known = in->mesh_files; known; known = known->next)
        if (strcmp(known->path, path) == 0)
            return known->mesh;
    const bool is_model = MeshFile_IsModel(path);
    if (!is_model && !Path_HasExtension(path, ".yaml") && !Path_HasExtension(path, ".yml") &&
        !Path_HasExtension(path, ".json"))
        Reader_Fail(reader, yaml, "%s: a mesh file must be OBJ, FBX, glTF, GLB, YAML or JSON", path);
    const Mesh *mesh =
        is_model ? Read_Model(reader, yaml, path) : read_inline_mesh(reader, Read_YamlFile(reader, yaml, "mesh"));
    MeshFile *file = READER_NEED(reader, ARENA_NEW(reader->scratch, MeshFile, 1));
    *file = (MeshFile){path, mesh, in->mesh_files};
    in->mesh_files = file;
    return mesh;
}

const Mesh *Read_Mesh(SceneReader *in, const Yaml *yaml) {
    if (yaml->kind != YAML_SCALAR)
        return read_inline_mesh(&in->reader, yaml);
    const Asset *own = Asset_Find(in->assets, ASSET_MESH, yaml->text);
    if (own)
        return &own->mesh;
    if (*Path_Extension(yaml->text))
        return read_mesh_file(in, yaml);
    BuiltinMesh which = (BuiltinMesh)Read_Choice(&in->reader, yaml, "mesh", BUILTIN_MESH_NAMES);
    if (!in->builtin_meshes[which])
        in->builtin_meshes[which] = READER_NEED(&in->reader, Mesh_Builtin(in->reader.arena, which));
    return in->builtin_meshes[which];
}
