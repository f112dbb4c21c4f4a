// A model file as Unity sees it: a tree of nodes, each with at most one mesh, whose origin is the node's pivot.
#pragma once

#include "raster/frame.h"

typedef struct Submesh {
    int first_vertex, vertex_count, first_triangle, triangle_count;
    const char *material; // its name
} Submesh;

typedef struct ModelNode {
    const char *name;
    int parent;            // an earlier node, or -1 for the first, which stands for the file
    Mat4 transform;        // into its parent's space
    const Mesh *mesh;      // NULL if it has no triangles
    const char *mesh_name; // the node's, with a number after it if an earlier mesh has that
    const Submesh *submeshes;
    int submesh_count;
    bool is_skinned, has_blend_shapes;
} ModelNode;

// Lengths are the file's own.
typedef struct Model {
    ModelNode *nodes;
    int node_count;
    float unit; // in metres
} Model;

// Unless `smoothing` is negative, normals are made anew, and smoothed across angles of up to so many degrees.
// NULL on failure.
const Model *Model_Read(Arena *arena, const char *path, float smoothing, Error *error);
// One submesh of the node's mesh, or with -1 all of it. NULL if memory runs out.
const Mesh *ModelNode_Copy(Arena *arena, const ModelNode *node, int submesh, float scale);
