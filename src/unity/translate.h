// The translators, each in the file of its name. Those of entities do nothing if it lacks their component.
#pragma once

#include "unity/import.h"

// Adds an object for `in->entity`, named by its path, with the renderer's sorting and then `keys`.
void Translate_Object(Import *in, const Component *renderer, Mat4 to_world, const char *keys);

// A value for `material`. `properties` is "" or more pairs for its map of those, which win over its own.
// With no reference it is `fallback`, the name of one of our shaders, or if that is NULL too, Unity's magenta.
const char *Translate_Material(Import *in, const Yaml *reference, const char *fallback, const char *properties);

typedef struct TextureName {
    const char *name;  // among the scene's textures; NULL if there is no reference or it cannot be read
    int width, height; // of its file, in which sprites' rectangles are given
} TextureName;

TextureName Translate_Texture(Import *in, AssetLink link);

typedef struct MeshParts {
    const char *whole;      // a value for `mesh`; NULL if there is no reference or it cannot be read
    const char **submeshes; // likewise
    int submesh_count;
    Vec3 centre; // of its bounds
} MeshParts;

MeshParts Translate_Mesh(Import *in, AssetLink link);
// A model file as the text of a .prefab, whose objects have the fileIDs that Unity gives them. NULL if it cannot be
// read, which is reported.
const char *Translate_ModelAsPrefab(Import *in, AssetLink link);

void Translate_MeshRenderer(Import *in, const Entity *entity);
void Translate_Particles(Import *in, const Entity *entity);
// Sprite renderers and sprite masks.
void Translate_Sprite(Import *in, const Entity *entity);
void Translate_Line(Import *in, const Entity *entity);
// Adds the entity and all below it to `in->canvases`, if it is a root canvas, or is UI with no canvas above it.
// True if it did. Renderers below it are still translated as objects, but for particles that the canvas draws.
bool Translate_Canvas(Import *in, const Entity *entity);

// The pairs of a `particles` map, and a value for its `material`. `keys` is NULL if there is nothing to draw.
typedef struct ParticleText {
    const char *keys, *material;
} ParticleText;

// For a system that a canvas draws. Translate_Particles then passes over it.
ParticleText Translate_CanvasParticles(Import *in, const Entity *entity);
