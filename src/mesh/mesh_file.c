#include "mesh/mesh_file.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "base/file.h"
#include "base/limits.h"
#include "mesh/mesh.h"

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
    if (!Mesh_AddTangents(builder->mesh, arena))
        return Error_OutOfMemory(error);
    return builder->mesh->triangle_count || Error_Set(error, "it has no triangles");
}

// Assimp would take a byte order mark for part of an OBJ file's first line, and lose that vertex. The other formats
// go by path, since glTF refers to files beside it.
static const struct aiScene *import(const char *path, Bytes file, Error *error) {
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                           aiProcess_GlobalScale | aiProcess_PreTransformVertices;
    const Bytes text = Bytes_WithoutBom(file);
    const struct aiScene *model;
#pragma omp critical(assimp) // its last error is a global
    {
        model = Path_HasExtension(path, ".obj") && text.size
                    ? aiImportFileFromMemory(text.data, (unsigned)text.size, steps, "obj")
                    : aiImportFile(path, steps);
        if (!model)
            Error_Format(error, "%s", aiGetErrorString());
    }
    return model;
}

const Mesh *MeshFile_Read(Arena *arena, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file;
    const bool read = File_Read(&scratch, path, MAX_ASSET_BYTES, &file, error);
    const struct aiScene *model = read ? import(path, file, error) : NULL;
    Arena_Free(&scratch);
    MeshBuilder builder;
    const bool ok = model && join_parts(model, arena, &builder, error);
    aiReleaseImport(model);
    if (read && !ok)
        Error_Reword(error, "%s: %s", path, error->message);
    return ok ? builder.mesh : NULL;
}
