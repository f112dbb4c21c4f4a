// The parts of a scene file, each read by the file of its name.
#pragma once

#include "scene/map.h"
#include "scene/scene.h"

// A material as written. A texture that it leaves out is NULL until a user of it supplies one.
typedef struct MaterialDef {
    Material material;
    int queue;
    bool sets_blend;
    const Yaml *textureless_stage; // the first stage that lacks its texture, if any
} MaterialDef;

typedef struct SceneReader {
    Reader reader;
    Scene *scene;
    const SrgbTables *srgb; // NULL in gamma space
    Table texture_names, material_names;
    const Texture **textures;
    const MaterialDef **materials;
    const Mesh *builtin_meshes[8];
    struct MeshFile *mesh_files;
} SceneReader;

void Read_Textures(SceneReader *in, const Yaml *yaml);
const Texture *Read_TextureName(SceneReader *in, const Yaml *yaml);

Stage Read_Stage(SceneReader *in, const Yaml *yaml);

void Read_Materials(SceneReader *in, const Yaml *yaml);
// A name, a map, or NULL for the default.
const MaterialDef *Read_Material(SceneReader *in, const Yaml *yaml);
// The same, for a user that has no texture of its own to supply.
const MaterialDef *Read_WholeMaterial(SceneReader *in, const Yaml *yaml);

const Mesh *Read_Mesh(SceneReader *in, const Yaml *yaml);
Instances Read_Instances(SceneReader *in, const Yaml *yaml);
void Read_Objects(SceneReader *in, const Yaml *list);
