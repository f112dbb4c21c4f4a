#include "mesh/model_fixes.h"

#include <string.h>

#include "numeric/matrix.h"

static int setting(const struct aiScene *model, const char *key, int fallback) {
    const struct aiMetadata *all = model->mMetaData;
    for (unsigned i = 0; all && i < all->mNumProperties; i++)
        if (strcmp(all->mKeys[i].data, key) == 0 && all->mValues[i].mType == AI_INT32)
            return *(const int32_t *)all->mValues[i].mData;
    return fallback;
}

// Some versions leave the root alone, and some put these axes and the file's unit there. Units are applied later.
void Model_StandUp(struct aiScene *model) {
    static const char *const keys[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    float rows[4][4] = {[3][3] = 1};
    unsigned named = 0;
    for (int row = 0; row < 3; row++) {
        const int axis = setting(model, keys[row][0], -1);
        if (axis < 0 || axis > 2)
            return;
        rows[row][axis] = setting(model, keys[row][1], 1) < 0 ? -1 : 1;
        named |= 1u << axis;
    }
    if (named == 7)
        memcpy(&model->mRootNode->mTransformation, rows, sizeof rows);
}

void Model_FillAlpha(struct aiScene *model) {
    for (unsigned m = 0; m < model->mNumMeshes; m++) {
        const struct aiMesh *part = model->mMeshes[m];
        bool lacks = part->mColors[0];
        for (unsigned i = 0; lacks && i < part->mNumVertices; i++)
            lacks = part->mColors[0][i].a == 0;
        for (unsigned i = 0; lacks && i < part->mNumVertices; i++)
            part->mColors[0][i].a = 1;
    }
}

static void keep_nodes(struct aiNode *node, bool is_unwanted, NodeCounts *counts) {
    Mat4 transposed;
    memcpy(&transposed, &node->mTransformation, sizeof transposed);
    is_unwanted ^= Mat4_Mirrors(transposed);
    *(is_unwanted ? &counts->dropped : &counts->kept) += node->mNumMeshes > 0;
    node->mNumMeshes = is_unwanted ? 0 : node->mNumMeshes;
    for (unsigned i = 0; i < node->mNumChildren; i++)
        keep_nodes(node->mChildren[i], is_unwanted, counts);
}

static void turn(const struct aiFace *face) {
    for (unsigned i = 1; i < face->mNumIndices - i; i++) {
        const unsigned was = face->mIndices[i];
        face->mIndices[i] = face->mIndices[face->mNumIndices - i];
        face->mIndices[face->mNumIndices - i] = was;
    }
}

NodeCounts Model_KeepNodes(struct aiScene *model, bool mirrored) {
    NodeCounts counts = {0};
    keep_nodes(model->mRootNode, mirrored, &counts);
    for (unsigned m = 0; mirrored && m < model->mNumMeshes; m++)
        for (unsigned i = 0; i < model->mMeshes[m]->mNumFaces; i++)
            turn(&model->mMeshes[m]->mFaces[i]);
    return counts;
}

float Model_Unit(const struct aiScene *model) {
    const struct aiMetadata *all = model->mMetaData;
    double centimetres = 100;
    for (unsigned i = 0; all && i < all->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &all->mValues[i];
        if (strcmp(all->mKeys[i].data, "UnitScaleFactor") == 0 &&
            (entry->mType == AI_FLOAT || entry->mType == AI_DOUBLE))
            centimetres =
                entry->mType == AI_FLOAT ? (double)*(const float *)entry->mData : *(const double *)entry->mData;
    }
    return centimetres > 0 && centimetres < 1e30 ? (float)(centimetres / 100) : 1;
}
