// The Shape module.
#include <math.h>

#include "unity/emitter_parts.h"
#include "unity/translate.h"

enum {
    HAS_RADIUS = 1,
    HAS_ARC = 2,
    HAS_ANGLE = 4,
    HAS_LENGTH = 8,
    IS_SHELL = 16,
    IS_BOX = 32,
    ROUND = HAS_RADIUS | HAS_ARC
};
enum { MESH = 6, DONUT = 17 };

// By ParticleSystemShapeType. Those that have no keys emit from renderers or sprites.
static const struct {
    const char *keys;
    int traits;
} SHAPES[] = {
    {"type: sphere", ROUND},
    {"type: sphere", ROUND | IS_SHELL},
    {"type: hemisphere", ROUND},
    {"type: hemisphere", ROUND | IS_SHELL},
    {"type: cone", ROUND | HAS_ANGLE},
    {"type: box", IS_BOX},
    {"type: mesh", 0},
    {"type: cone", ROUND | HAS_ANGLE | IS_SHELL},
    {"type: cone", ROUND | HAS_ANGLE | HAS_LENGTH},
    {"type: cone", ROUND | HAS_ANGLE | HAS_LENGTH | IS_SHELL},
    {"type: circle", ROUND},
    {"type: circle", ROUND | IS_SHELL},
    {"type: edge", HAS_RADIUS},
    {NULL, 0},
    {NULL, 0},
    {"type: box, from: surface", IS_BOX},
    {"type: box, from: edges", IS_BOX},
    {"type: donut", ROUND},
    {"type: rectangle", 0},
};

// Since Unity 5.6 the radius and the arc are each a value with a way of moving along it.
static const char *extent(Import *in, const Yaml *field, float fallback, float most) {
    return Text_Field(in, field, field->kind == YAML_MAP ? "value" : "", fallback, 0, most);
}

static void add_sweep(Import *in, const Yaml *field, Parts *keys) {
    static const char *const modes[] = {"random", "loop", "ping_pong", "burst"};
    const int64_t mode = Field_Integer(field, "mode", 0);
    const Extremes speed = Field_Extremes(Field_At(field, "speed"), 1);
    if ((mode == 1 || mode == 2) && speed.least != speed.most)
        Import_LeaveOut(in, "particle_shape_speed_curve");
    Parts_Add(in, keys, "sweep: %s, sweep_speed: %s, sweep_step: %s", modes[CLAMP(mode, 0, COUNT_OF(modes) - 1)],
              Text_Number(in, (speed.least + speed.most) / 2), Text_Field(in, field, "spread", 0, 0, 1));
}

// False if there is none, when Unity emits from a point.
static bool add_mesh(Import *in, const Yaml *module, Parts *keys) {
    static const char *const parts[] = {"vertices", "edges", "surface"};
    const MeshParts mesh = Translate_Mesh(in, Import_Link(in, Field_At(module, "m_Mesh")));
    if (!mesh.whole)
        return false;
    const int64_t part = Field_Integer(module, "placementMode", 0),
                  submesh = Field_Integer(module, "m_MeshMaterialIndex", 0);
    const bool is_one =
        Field_Flag(module, "m_UseMeshMaterialIndex", false) && submesh >= 0 && submesh < mesh.submesh_count;
    if (part < 2 && Field_Integer(module, "m_MeshSpawn.mode", 0))
        Import_LeaveOut(in, "particle_shape_mesh_order");
    Parts_Add(in, keys, "mesh: %s, from: %s, normal_offset: %s, mesh_colors: %d",
              is_one ? mesh.submeshes[submesh] : mesh.whole, parts[CLAMP(part, 0, COUNT_OF(parts) - 1)],
              Text_Number(in, Field_Number(module, "m_MeshNormalOffset", 0)),
              Field_Flag(module, "m_UseMeshColors", true));
    return true;
}

static void add_measures(Import *in, const Yaml *module, int64_t type, Parts *keys) {
    const int traits = SHAPES[type].traits;
    if (traits & HAS_RADIUS) {
        Parts_Add(in, keys, "radius: %s", extent(in, Field_At(module, "radius"), 1, INFINITY));
        add_sweep(in, Field_At(module, traits & HAS_ARC ? "arc" : "radius"), keys);
    }
    if (traits & HAS_ARC)
        Parts_Add(in, keys, "arc: %s, thickness: %s", extent(in, Field_At(module, "arc"), 360, 360),
                  traits & IS_SHELL ? "0" : Text_Field(in, module, "radiusThickness", 1, 0, 1));
    if (traits & HAS_ANGLE)
        Parts_Add(in, keys, "angle: %s", Text_Field(in, module, "angle", 25, 0, 90));
    if (traits & HAS_LENGTH)
        Parts_Add(in, keys, "length: %s", Text_Field(in, module, "length", 5, 0, INFINITY));
    if (type == DONUT)
        Parts_Add(in, keys, "tube_radius: %s", Text_Field(in, module, "donutRadius", 0.2f, 0, INFINITY));
    if (traits & IS_BOX && type > MESH && Vec3_Length(Field_Vec3(module, "boxThickness", (Vec3){0})) > 0)
        Import_LeaveOut(in, "particle_shape_box_thickness");
}

// Before Unity 2017.1 only boxes and meshes had a scale.
static Vec3 scale_of(const Yaml *module, int64_t type) {
    const float all = type == MESH ? Field_Number(module, "m_MeshScale", 1) : 1;
    const Vec3 box = {Field_Number(module, "boxX", 1), Field_Number(module, "boxY", 1),
                      Field_Number(module, "boxZ", 1)};
    return Field_Vec3(module, "m_Scale", SHAPES[type].traits & IS_BOX ? box : (Vec3){all, all, all});
}

void Translate_Shape(Import *in, const Yaml *module, Parts *pairs) {
    const int64_t type = Field_Integer(module, "type", 4);
    const bool is_on = Field_Flag(module, "enabled", false),
               is_known = type >= 0 && type < COUNT_OF(SHAPES) && SHAPES[type].keys;
    if (is_on && !is_known)
        Import_LeaveOut(in, type < COUNT_OF(SHAPES) ? "particle_shape_renderer" : "particle_shape_sprite");
    Parts keys = {0};
    if (!is_on || !is_known || (type == MESH && !add_mesh(in, module, &keys))) {
        Parts_Add(in, pairs, "shape: {type: box, scale: 0}");
        return;
    }
    if (Field_Integer(module, "m_Texture.fileID", 0))
        Import_LeaveOut(in, "particle_shape_texture");
    add_measures(in, module, type, &keys);
    Parts_Add(in, &keys, "random_direction: %s, spherical_direction: %s, random_position: %s, align_to_direction: %d",
              Text_Field(in, module, "randomDirectionAmount", Field_Number(module, "randomDirection", 0), 0, 1),
              Text_Field(in, module, "sphericalDirectionAmount", 0, 0, 1),
              Text_Field(in, module, "randomPositionAmount", 0, 0, INFINITY),
              Field_Flag(module, "alignToDirection", false));
    Parts_Add(in, pairs, "shape: {%s, %s, position: %s, rotation: %s, scale: %s, scale_direction: true}",
              SHAPES[type].keys, Parts_Join(in, &keys), Text_Vec3(in, Field_Vec3(module, "m_Position", (Vec3){0})),
              Text_Vec3(in, Field_Vec3(module, "m_Rotation", (Vec3){0})), Text_Vec3(in, scale_of(module, type)));
}
