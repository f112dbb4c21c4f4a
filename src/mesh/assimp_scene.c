#include "mesh/assimp_scene.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

static Vec3 mirrored(struct aiVector3D v) {
    return (Vec3){-v.x, v.y, v.z};
}

void Assimp_AddPart(MeshBuilder *builder, const struct aiMesh *part) {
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

// Assimp would take a byte order mark for part of an OBJ file's first line, and lose that vertex. The other formats
// go by path, since glTF refers to files beside it.
struct aiScene *Assimp_Import(const char *path, Bytes file, float smoothing_degrees) {
    const Bytes text = Bytes_WithoutBom(file);
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyFloat(settings, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, smoothing_degrees);
    const struct aiScene *model =
        Path_HasExtension(path, ".obj") && text.size
            ? aiImportFileFromMemoryWithProperties(text.data, (unsigned)text.size, aiProcess_ValidateDataStructure,
                                                   "obj", settings)
            : aiImportFileExWithProperties(path, aiProcess_ValidateDataStructure, NULL, settings);
    aiReleasePropertyStore(settings);
    return (struct aiScene *)model; // it is ours to mend until it is processed
}
