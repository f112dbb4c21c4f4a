#include "mesh/mesh_file.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "base/file.h"
#include "base/limits.h"
#include "mesh/mesh.h"
#include "mesh/model_fixes.h"

static const float SMOOTHING_DEGREES = 60; // Unity's default

bool MeshFile_IsModel(const char *path) {
    return Path_HasExtension(path, ".obj") || Path_HasExtension(path, ".fbx") || Path_HasExtension(path, ".gltf") ||
           Path_HasExtension(path, ".glb");
}

static Vec3 mirrored(struct aiVector3D v) {
    return (Vec3){-v.x, v.y, v.z};
}

static void add_part(MeshBuilder *builder, const struct aiMesh *part) {
    const int first = builder->mesh->vertex_count;
    for (unsigned i = 0; i < part->mNumVertices; i++) {
        const struct aiVector3D *uv = part->mTextureCoords[0];
        const struct aiColor4D *color = part->mColors[0];
        int index = MeshBuilder_Vertex(builder, mirrored(part->mVertices[i]),
                                       part->mNormals ? mirrored(part->mNormals[i]) : (Vec3){0, 0, -1},
                                       uv ? (Vec2){uv[i].x, uv[i].y} : (Vec2){0});
        if (builder->colors)
            builder->colors[index] = color ? (Vec4){{color[i].r, color[i].g, color[i].b, color[i].a}} : VEC4_ONE;
    }
    for (const struct aiFace *face = part->mFaces; face < part->mFaces + part->mNumFaces; face++)
        if (face->mNumIndices == 3) // not a point or a line
            MeshBuilder_Triangle(builder, first + (int)face->mIndices[0], first + (int)face->mIndices[2],
                                 first + (int)face->mIndices[1]);
}

// Either model may be NULL.
static bool join_parts(const struct aiScene *const models[2], Arena *arena, MeshBuilder *builder, Error *error) {
    size_t vertices = 0, faces = 0;
    bool colors = false;
    for (int k = 0; k < 2; k++)
        for (unsigned i = 0; models[k] && i < models[k]->mNumMeshes; i++) {
            vertices += models[k]->mMeshes[i]->mNumVertices;
            faces += models[k]->mMeshes[i]->mNumFaces;
            colors |= models[k]->mMeshes[i]->mColors[0] != NULL;
        }
    if (MAX(vertices, faces) > MAX_MESH_SIZE)
        return Error_Set(error, "more than the limit of %d vertices or triangles", MAX_MESH_SIZE);
    if (!MeshBuilder_Begin(builder, arena, vertices, faces, colors))
        return Error_OutOfMemory(error);
    for (int k = 0; k < 2; k++)
        for (unsigned i = 0; models[k] && i < models[k]->mNumMeshes; i++)
            add_part(builder, models[k]->mMeshes[i]);
    if (!Mesh_AddTangents(builder->mesh, arena))
        return Error_OutOfMemory(error);
    return builder->mesh->triangle_count || Error_Set(error, "it has no triangles");
}

// Assimp would take a byte order mark for part of an OBJ file's first line, and lose that vertex. The other formats
// go by path, since glTF refers to files beside it.
static struct aiScene *import(const char *path, Bytes file) {
    const Bytes text = Bytes_WithoutBom(file);
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyFloat(settings, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, SMOOTHING_DEGREES);
    const struct aiScene *model =
        Path_HasExtension(path, ".obj") && text.size
            ? aiImportFileFromMemoryWithProperties(text.data, (unsigned)text.size, aiProcess_ValidateDataStructure,
                                                   "obj", settings)
            : aiImportFileExWithProperties(path, aiProcess_ValidateDataStructure, NULL, settings);
    aiReleasePropertyStore(settings);
    return (struct aiScene *)model; // it is ours to mend until it is processed
}

// Assimp flattens nodes without turning the faces of mirrored ones, so those are imported apart from the rest.
static bool import_flat(const char *path, Bytes file, bool lacks_alpha, const struct aiScene *models[2], Error *error) {
    NodeCounts counts = {0, 1};
    for (int mirrored_ones = 0; mirrored_ones < 2 && counts.dropped; mirrored_ones++) {
        struct aiScene *model = import(path, file);
        if (!model)
            return Error_Set(error, "%s", aiGetErrorString());
        Model_StandUp(model);
        if (lacks_alpha)
            Model_FillAlpha(model);
        counts = Model_KeepNodes(model, mirrored_ones);
        if (!counts.kept) {
            aiReleaseImport(model);
            continue;
        }
        models[mirrored_ones] =
            aiApplyPostProcessing(model, aiProcess_Triangulate | aiProcess_GenSmoothNormals | aiProcess_GlobalScale |
                                             aiProcess_PreTransformVertices);
        if (!models[mirrored_ones])
            return Error_Set(error, "its meshes cannot be joined");
    }
    return true;
}

const Mesh *MeshFile_Read(Arena *arena, const char *path, Bytes file, bool lacks_alpha, Error *error) {
    const struct aiScene *models[2] = {NULL, NULL};
    MeshBuilder builder;
    bool ok;
#pragma omp critical(assimp) // its last error is a global
    ok = import_flat(path, file, lacks_alpha, models, error);
    ok = (ok && join_parts(models, arena, &builder, error)) || Error_Reword(error, "%s: %s", path, error->message);
    aiReleaseImport(models[0]);
    aiReleaseImport(models[1]);
    return ok ? builder.mesh : NULL;
}
