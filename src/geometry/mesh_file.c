#include "geometry/mesh_file.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "base/bounds.h"
#include "base/file.h"
#include "geometry/mesh.h"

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

static bool join_parts(const struct aiScene *model, Arena *arena, MeshBuilder *builder, Error *error) {
    size_t vertices = 0, faces = 0;
    bool colors = false;
    for (unsigned i = 0; i < model->mNumMeshes; i++) {
        vertices += model->mMeshes[i]->mNumVertices;
        faces += model->mMeshes[i]->mNumFaces;
        colors |= model->mMeshes[i]->mColors[0] != NULL;
    }
    if (MAX(vertices, faces) > MAX_MESH_SIZE)
        return Error_Set(error, "more than the limit of %d vertices or triangles", MAX_MESH_SIZE);
    if (!MeshBuilder_Begin(builder, arena, vertices, faces, colors))
        return Error_OutOfMemory(error);
    for (unsigned i = 0; i < model->mNumMeshes; i++)
        add_part(builder, model->mMeshes[i]);
    return builder->mesh->triangle_count || Error_Set(error, "it has no triangles");
}

const Mesh *MeshFile_Read(Arena *arena, const char *path, Error *error) {
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                           aiProcess_GlobalScale | aiProcess_PreTransformVertices;
    size_t size;
    if (!File_Size(path, &size, error))
        return NULL;
    const struct aiScene *model = NULL;
    Error_Format(error, "larger than the limit of %d MiB", MAX_ASSET_BYTES >> 20);
    if (size <= MAX_ASSET_BYTES) {
#pragma omp critical(assimp) // its last error is a global
        if (!(model = aiImportFile(path, steps)))
            Error_Format(error, "%s", aiGetErrorString());
    }
    MeshBuilder builder;
    const bool ok = model && join_parts(model, arena, &builder, error);
    aiReleaseImport(model);
    if (!ok)
        Error_Format(error, "%s: %s", path, error->message);
    return ok ? builder.mesh : NULL;
}
