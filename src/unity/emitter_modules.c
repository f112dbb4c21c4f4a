// The modules that act on a particle during its life.
#include <math.h>

#include "particles/emitter.h"
#include "unity/emitter_parts.h"

static const char *const XYZ[] = {"x", "y", "z"};

static const char *value(Import *in, const Yaml *module, const char *name, float fallback) {
    return Translate_MinMax(in, Field_At(module, name), 1, fallback);
}

const char *Translate_Axes(Import *in, const Yaml *module, const char *const names[3], float factor, float fallback) {
    Parts axes = {0};
    for (int i = 0; i < 3; i++)
        Parts_Add(in, &axes, "%s: %s", XYZ[i], Translate_MinMax(in, Field_At(module, names[i]), factor, fallback));
    return Text(in, "{%s}", Parts_Join(in, &axes));
}

static const char *space_of(const Yaml *module) {
    return Field_Flag(module, "inWorldSpace", false) ? "world" : "local";
}

static const char *size_of(Import *in, const Yaml *module) {
    return Field_Flag(module, "separateAxes", false)
               ? Translate_Axes(in, module, (const char *[]){"curve", "y", "z"}, 1, 1)
               : value(in, module, "curve", 1);
}

static const char *spin_of(Import *in, const Yaml *module) {
    return Field_Flag(module, "separateAxes", false)
               ? Translate_Axes(in, module, (const char *[]){"x", "y", "curve"}, DEGREES_A_RADIAN, 0)
               : Translate_MinMax(in, Field_At(module, "curve"), DEGREES_A_RADIAN, 0);
}

static const char *color_of(Import *in, const Yaml *module) {
    return Translate_MinMaxColor(in, Field_At(module, "gradient"));
}

static const char *velocity_of(Import *in, const Yaml *module) {
    static const char *const orbit[] = {"orbitalX", "orbitalY", "orbitalZ"}, *const offset[] = {"orbitalOffsetX",
                                                                                                "orbitalOffsetY",
                                                                                                "orbitalOffsetZ"};
    bool circles = !Field_IsAlways(Field_At(module, "radial"), 0);
    for (int i = 0; i < 3; i++)
        circles |= !Field_IsAlways(Field_At(module, orbit[i]), 0);
    const char *round = circles ? Text(in, ", orbit: %s, orbit_offset: %s, radial: %s",
                                       Translate_Axes(in, module, orbit, DEGREES_A_RADIAN, 0),
                                       Translate_Axes(in, module, offset, 1, 0), value(in, module, "radial", 0))
                                : "";
    return Text(in, "{linear: %s, space: %s, speed_modifier: %s%s}", Translate_Axes(in, module, XYZ, 1, 0),
                space_of(module), value(in, module, "speedModifier", 1), round);
}

static const char *force_of(Import *in, const Yaml *module) {
    return Text(in, "{acceleration: %s, space: %s, random_each_step: %d}", Translate_Axes(in, module, XYZ, 1, 0),
                space_of(module), Field_Flag(module, "randomizePerFrame", false));
}

static const char *limit_of(Import *in, const Yaml *module) {
    const bool is_apart = Field_Flag(module, "separateAxis", false);
    return Text(in, "{%s: %s, space: %s, dampen: %s, drag: %s, drag_by_size: %d, drag_by_speed: %d}",
                is_apart ? "axes" : "speed",
                is_apart ? Translate_Axes(in, module, XYZ, 1, 1) : value(in, module, "magnitude", 1), space_of(module),
                Text_Field(in, module, "dampen", 1, 0, 1), value(in, module, "drag", 0),
                Field_Flag(module, "multiplyDragByParticleSize", true),
                Field_Flag(module, "multiplyDragByParticleVelocity", true));
}

static const char *noise_of(Import *in, const Yaml *module) {
    const bool is_apart = Field_Flag(module, "separateAxes", false);
    const int64_t octaves = Field_Integer(module, "octaves", 1);
    Parts keys = {0};
    Parts_Add(in, &keys, "strength: %s, frequency: %s, scroll_speed: %s, damping: %d",
              is_apart ? Translate_Axes(in, module, (const char *[]){"strength", "strengthY", "strengthZ"}, 1, 1)
                       : value(in, module, "strength", 1),
              Text_Field(in, module, "frequency", 0.5f, 0, INFINITY), value(in, module, "scrollSpeed", 0),
              Field_Flag(module, "damping", true));
    Parts_Add(in, &keys, "octaves: %d, octave_multiplier: %s, octave_scale: %s",
              (int)CLAMP(octaves, 1, MAX_NOISE_OCTAVES), Text_Field(in, module, "octaveMultiplier", 0.5f, 0, 1),
              Text_Field(in, module, "octaveScale", 2, 1, 4));
    Parts_Add(in, &keys, "position: %s, rotation: %s, size: %s", value(in, module, "positionAmount", 1),
              value(in, module, "rotationAmount", 0), value(in, module, "sizeAmount", 0));
    if (Field_Flag(module, "remapEnabled", false))
        Parts_Add(in, &keys, "remap: %s",
                  is_apart ? Translate_Axes(in, module, (const char *[]){"remap", "remapY", "remapZ"}, 1, 0)
                           : value(in, module, "remap", 0));
    return Text(in, "{%s}", Parts_Join(in, &keys));
}

static void add_custom_data(Import *in, const Yaml *module, int which, Parts *pairs) {
    enum { VECTOR = 1, COLOR = 2 };
    const int64_t mode = Field_Integer(module, Text(in, "mode%d", which), 0),
                  count = Field_Integer(module, Text(in, "vectorComponentCount%d", which), 4);
    Parts keys = {0};
    if (mode == COLOR)
        Parts_Add(in, &keys, "color: %s", Translate_MinMaxColor(in, Field_At(module, Text(in, "color%d", which))));
    for (int i = 0; mode == VECTOR && i < MIN(count, 4); i++)
        Parts_Add(in, &keys, "%c: %s", "xyzw"[i], value(in, module, Text(in, "vector%d_%d", which, i), 0));
    Parts_Add(in, pairs, "custom%d: {%s}", which + 1, Parts_Join(in, &keys));
}

typedef struct Module {
    const char *name, *key;
    const char *(*translate)(Import *in, const Yaml *module); // NULL if it is left out, under the name `key`
    bool is_by_speed;
} Module;

static const Module MODULES[] = {
    {"SizeModule", "size_over_life", size_of, false},
    {"RotationModule", "angular_velocity", spin_of, false},
    {"ColorModule", "color_over_life", color_of, false},
    {"VelocityModule", "velocity", velocity_of, false},
    {"ForceModule", "force", force_of, false},
    {"ClampVelocityModule", "limit", limit_of, false},
    {"NoiseModule", "noise", noise_of, false},
    {"SizeBySpeedModule", "size", size_of, true},
    {"RotationBySpeedModule", "angular_velocity", spin_of, true},
    {"ColorBySpeedModule", "color", color_of, true},
    {"CollisionModule", "particle_collision", NULL, false},
    {"TriggerModule", "particle_triggers", NULL, false},
    {"LightsModule", "particle_lights", NULL, false},
    {"ExternalForcesModule", "particle_external_forces", NULL, false},
    {"LifetimeByEmitterSpeedModule", "particle_lifetime_by_emitter_speed", NULL, false},
};

void Translate_Modules(Import *in, const Yaml *system, Parts *pairs) {
    Parts by_speed = {0};
    for (const Module *each = MODULES; each < MODULES + COUNT_OF(MODULES); each++) {
        const Yaml *module = Field_At(system, each->name);
        if (!Field_Flag(module, "enabled", false))
            continue;
        if (each->translate)
            Parts_Add(in, each->is_by_speed ? &by_speed : pairs, "%s: %s", each->key, each->translate(in, module));
        else
            Import_LeaveOut(in, each->key);
        if (each->is_by_speed)
            Parts_Add(in, &by_speed, "%s_range: %s", each->key,
                      Text_Numbers(in, Field_Vector(module, "range", (Vec4){{0, 1}}).v, 2));
    }
    if (by_speed.count)
        Parts_Add(in, pairs, "by_speed: {%s}", Parts_Join(in, &by_speed));
    for (int i = 0; i < 2 && Field_Flag(system, "CustomDataModule.enabled", false); i++)
        add_custom_data(in, Field_At(system, "CustomDataModule"), i, pairs);
}
