#include <math.h>

#include "base/limits.h"
#include "base/sort.h"
#include "scene/read.h"

static const float EARTH_GRAVITY = 9.81f;

typedef enum SpreadKind { SPREAD_NUMBER, SPREAD_POSITIVE, SPREAD_SIZE, SPREAD_COLOR } SpreadKind;

static Vec4 read_end(Reader *reader, const Yaml *yaml, const char *key, SpreadKind kind) {
    if (kind == SPREAD_COLOR)
        return Read_Color(reader, yaml, key);
    if (kind == SPREAD_SIZE)
        return Read_Vector(reader, yaml, key, 2, 1);
    return (Vec4){{(float)Read_Number(reader, yaml, key, kind == SPREAD_POSITIVE ? POSITIVE : ANY_NUMBER)}};
}

// A constant or {min, max}; a number's range may also be [min, max].
static Spread map_spread(Map *map, const char *key, SpreadKind kind, float fallback) {
    Reader *reader = map->reader;
    const Yaml *yaml = Map_Get(map, key), *min = yaml, *max = yaml;
    if (!yaml)
        return (Spread){{{fallback, fallback, fallback, fallback}}, {{fallback, fallback, fallback, fallback}}};
    if (yaml->kind == YAML_LIST && yaml->count == 2 && kind <= SPREAD_POSITIVE) {
        min = &yaml->items[0];
        max = &yaml->items[1];
    } else if (yaml->kind == YAML_MAP && yaml->count &&
               Words_Find((const char *[]){"min|max", NULL}, Yaml_Key(yaml, 0)->text) == 0) {
        Map ends = Map_Open(reader, yaml, key);
        min = Map_Require(&ends, "min");
        max = Map_Require(&ends, "max");
        Map_Close(&ends);
    }
    Spread spread = {.min = read_end(reader, min, key, kind)};
    spread.max = read_end(reader, max, key, kind);
    return spread;
}

static Shape read_shape(Reader *reader, const Yaml *yaml, bool fitted) {
    bool name_only = yaml && yaml->kind == YAML_SCALAR;
    Map map = Map_Open(reader, name_only ? NULL : yaml, "shape");
    Shape shape = {.kind = (ShapeKind)(name_only ? Read_Choice(reader, yaml, "shape", SHAPE_NAMES)
                                                 : Map_Choice(&map, "type", SHAPE_CONE, SHAPE_NAMES))};
    if (shape.kind != SHAPE_BOX)
        shape.radius = Map_Number(&map, "radius", fitted ? 0.5f : 1, NOT_NEGATIVE);
    if (shape.kind != SHAPE_BOX && shape.kind != SHAPE_EDGE) {
        shape.thickness = Map_Number(&map, "thickness", 1, BETWEEN(0, 1));
        shape.arc = Map_Number(&map, "arc", 360, BETWEEN(0, 360));
    }
    if (shape.kind == SHAPE_CONE)
        shape.angle = Map_Number(&map, "angle", 25, BETWEEN(0, 90));
    if (fitted)
        Map_Refuse(&map, "scale", "comes from the node, since it has 'fit_shape'");
    Transform transform = Map_Transform(&map);
    Map_Close(&map);
    shape.matrix = Mat4_FromTransform(transform);
    shape.rotation = Mat4_Rotation(transform.rotation);
    return shape;
}

typedef struct Schedule {
    Reader *reader;
    double duration;
    Burst *bursts;
    int count;
} Schedule;

static void schedule_add(Schedule *schedule, const Yaml *at, Burst burst) {
    Reader *reader = schedule->reader;
    if (burst.time >= schedule->duration)
        Reader_Fail(reader, at, "at %g seconds this would never come: the emitter's 'duration' is %g", burst.time,
                    schedule->duration);
    if (schedule->count == MAX_BURSTS)
        Reader_Fail(reader, at, "more than the limit of %d bursts and messages", MAX_BURSTS);
    schedule->bursts =
        READER_NEED(reader, Arena_Grow(reader->scratch, schedule->bursts, (size_t)schedule->count, sizeof burst));
    schedule->bursts[schedule->count++] = burst;
}

static void read_burst(Schedule *schedule, const Yaml *yaml) {
    Map map = Map_Open(schedule->reader, yaml, "burst");
    double time = Map_Seconds(&map, "time", 0, 0), interval = Map_Seconds(&map, "interval", 0.01, 0);
    int count = Map_Integer(&map, "count", 30, 0, MAX_PARTICLES),
        cycles = Map_Integer(&map, "cycles", 1, 1, MAX_BURSTS);
    Map_Close(&map);
    for (int i = 0; count && i < cycles && (i == 0 || time + i * interval < schedule->duration); i++)
        schedule_add(schedule, yaml, (Burst){time + i * interval, count, NULL});
}

static void read_timed_message(Schedule *schedule, const Yaml *yaml, const Font *font) {
    Map map = Map_Open(schedule->reader, yaml, "message");
    Message *message = READER_NEW(schedule->reader, Message, 1);
    double time = Map_Seconds(&map, "time", 0, 0);
    message->position = Map_Vec3(&map, "position", (Vec3){0});
    message->size = Map_Size(&map, "size");
    message->color = Map_Color(&map, "color", VEC4_ONE);
    Read_Message(schedule->reader, Map_Require(&map, "text"), font, message);
    Map_Close(&map);
    schedule_add(schedule, yaml, (Burst){time, 1, message});
}

static void read_schedule(Map *map, const Font *font, Emitter *emitter) {
    Reader *reader = map->reader;
    const Yaml *bursts = Map_List(map, "bursts"), *messages = Map_List(map, "messages");
    Schedule schedule = {.reader = reader, .duration = emitter->duration};
    for (int i = 0; i < bursts->count; i++)
        read_burst(&schedule, &bursts->items[i]);
    for (int i = 0; i < messages->count; i++)
        read_timed_message(&schedule, &messages->items[i], font);
    float *times = READER_NEED(reader, ARENA_NEW(reader->scratch, float, schedule.count));
    for (int i = 0; i < schedule.count; i++)
        times[i] = (float)schedule.bursts[i].time;
    const uint32_t *order = READER_NEED(reader, Sort_ByKey(reader->scratch, times, (size_t)schedule.count));
    Burst *sorted = READER_NEW(reader, Burst, schedule.count);
    for (int i = 0; i < schedule.count; i++)
        sorted[i] = schedule.bursts[order[i]];
    emitter->bursts = sorted;
    emitter->burst_count = schedule.count;
    // An emitter of messages shows just those, and all of them, unless it says otherwise.
    emitter->rate = Map_Number(map, "rate", messages->count ? 0 : 10, BETWEEN(0, MAX_RATE));
    emitter->max_particles = Map_Integer(map, "max_particles", MAX(1000, messages->count), 0, MAX_PARTICLES);
}

static void read_custom_data(Map *map, const char *key, const Font *font, Curve curves[4]) {
    if (font)
        Map_Refuse(map, key, "cannot be used with a 'font': the text fills both custom vectors");
    Map components = Map_Open(map->reader, Map_Get(map, key), key);
    for (int i = 0; i < 4; i++)
        curves[i] = Map_Curve(&components, (const char *[]){"x", "y", "z", "w"}[i]);
    Map_Close(&components);
}

// One number is Unity's gravity modifier.
static Vec3 read_gravity(Map *map) {
    const Yaml *yaml = Map_Get(map, "gravity");
    Vec3 gravity = Map_Vec3(map, "gravity", (Vec3){0});
    return yaml && yaml->kind == YAML_SCALAR ? (Vec3){0, -EARTH_GRAVITY * gravity.y, 0} : gravity;
}

const Emitter *Read_Emitter(Reader *reader, const Yaml *yaml, const Font *font, bool fitted) {
    Map map = Map_Open(reader, yaml, "emitter");
    Emitter *emitter = READER_NEW(reader, Emitter, 1);
    emitter->seed = Map_Seed(&map, 0);
    emitter->duration = Map_Seconds(&map, "duration", 5, 0.001);
    emitter->looping = Map_Flag(&map, "looping", true);
    emitter->prewarm = Map_Flag(&map, "prewarm", false);
    read_schedule(&map, font, emitter);
    emitter->shape = read_shape(reader, Map_Get(&map, "shape"), fitted);
    if (Map_List(&map, "messages")->count && !Map_Get(&map, "shape")) // they rise from just where they are put
        emitter->shape = (Shape){.kind = SHAPE_EDGE, .matrix = Mat4_Identity(), .rotation = Mat4_Identity()};
    emitter->lifetime = map_spread(&map, "lifetime", SPREAD_POSITIVE, 5);
    emitter->speed = map_spread(&map, "speed", SPREAD_NUMBER, 5);
    emitter->size = map_spread(&map, "size", SPREAD_SIZE, 1);
    emitter->rotation = map_spread(&map, "rotation", SPREAD_NUMBER, 0);
    emitter->color = map_spread(&map, "color", SPREAD_COLOR, 1);
    emitter->angular_velocity = map_spread(&map, "angular_velocity", SPREAD_NUMBER, 0);
    emitter->gravity = read_gravity(&map);
    emitter->orbit = Map_Vec3(&map, "orbit", (Vec3){0});
    emitter->size_over_life = Map_Curve(&map, "size_over_life");
    emitter->rotation_over_life = Map_Curve(&map, "rotation_over_life");
    emitter->color_over_life = Map_Gradient(&map, "color_over_life");
    read_custom_data(&map, "custom1", font, emitter->custom_over_life);
    read_custom_data(&map, "custom2", font, emitter->custom_over_life + 4);
    const Yaml *path = Map_Get(&map, "path");
    emitter->path = path ? Read_KeyedPath(reader, path, emitter->looping) : NULL;
    Map_Close(&map);
    return emitter;
}
