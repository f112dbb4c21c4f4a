// What a scene gives all its shaders, and the values that materials set.
#pragma once

#include "raster/texture.h"
#include "shaderlab/store.h"

typedef enum RenderPipeline { PIPELINE_BUILTIN, PIPELINE_URP } RenderPipeline;
typedef enum GraphicsApi { API_OPENGL, API_DIRECT3D } GraphicsApi;

// The fields that do not apply are zero. `white` is both a colour and a texture.
typedef struct NamedValue {
    const char *name, *place;
    const float *numbers;
    int count;
    int item_size;    // if it is a list of vectors or of matrices, each padded to this; otherwise 0
    int *item_counts; // and how many numbers each was given
    const Texture *texture;
    bool is_own_instances;
    Bytes buffer;
} NamedValue;

typedef struct NamedValues {
    const NamedValue *items;
    int count;
    const struct NamedValues *under; // what these override; may be NULL
} NamedValues;

// NULL if there is none. `values` may be NULL.
const NamedValue *NamedValues_Find(const NamedValues *values, const char *name);

typedef struct Environment {
    ShaderStore *store;
    RenderPipeline pipeline;
    GraphicsApi api;
    Paths include_paths;
    Vec3 towards_light;
    Vec4 light_color, ambient; // as written, not decoded
    NamedValues globals;
    const SrgbTables *srgb; // NULL in gamma space
} Environment;

typedef struct Keywords {
    const char *const *items;
    int count;
    const struct Keywords *more; // may be NULL
} Keywords;

typedef struct LabMaterial {
    const LabShader *shader;
    NamedValues values; // properties and buffers
    Keywords keywords;
    const char *place;
    bool is_imported; // Unity keeps names that a shader no longer has, so those are no mistake
} LabMaterial;

// Properties that differ from one instance to the next.
typedef struct InstanceValues {
    const char *const *names;
    int count;
    const Vec4 *values; // `count` for each instance; NaN in x where one is left out, and in w where that is
} InstanceValues;
