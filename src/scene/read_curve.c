#include <math.h>

#include "scene/read.h"

// Keys that give no slope are joined by straight lines.
static Curve with_slopes(CurveKey *keys, int count) {
    for (int i = 0; i + 1 < count; i++) {
        float slope = (keys[i + 1].value - keys[i].value) / (keys[i + 1].time - keys[i].time);
        keys[i].out_slope = isnan(keys[i].out_slope) ? slope : keys[i].out_slope;
        keys[i + 1].in_slope = isnan(keys[i + 1].in_slope) ? slope : keys[i + 1].in_slope;
    }
    return (Curve){keys, count};
}

static float read_time(Reader *reader, const Yaml *yaml, const CurveKey *keys, int index) {
    float time = (float)Read_Number(reader, yaml, "time", ANY_NUMBER);
    if (index > 0 && time <= keys[index - 1].time)
        Reader_Fail(reader, yaml, "keys must be in order of time, and no two at the same time");
    return time;
}

static float read_slope(Reader *reader, const Yaml *yaml) {
    if (!yaml)
        return NAN;
    if (yaml->kind == YAML_SCALAR && Words_Find((const char *[]){"step|Infinity|.inf", NULL}, yaml->text) == 0)
        return INFINITY;
    return (float)Read_Number(reader, yaml, "slope", ANY_NUMBER);
}

static void read_key(Reader *reader, const Yaml *yaml, CurveKey *keys, int index) {
    const Yaml *parts[4] = {0};
    if (yaml->kind == YAML_MAP) {
        Map map = Map_Open(reader, yaml, "key");
        parts[0] = Map_Require(&map, "time");
        parts[1] = Map_Require(&map, "value");
        parts[2] = Map_Get(&map, "in_slope");
        parts[3] = Map_Get(&map, "out_slope");
        Map_Close(&map);
    } else if (yaml->kind == YAML_LIST && (yaml->count == 2 || yaml->count == 4)) {
        for (int i = 0; i < yaml->count; i++)
            parts[i] = &yaml->items[i];
    } else {
        Reader_Fail(reader, yaml, "a curve's key is [time, value] or [time, value, in_slope, out_slope]");
    }
    keys[index].time = read_time(reader, parts[0], keys, index);
    keys[index].value = (float)Read_Number(reader, parts[1], "value", ANY_NUMBER);
    keys[index].in_slope = read_slope(reader, parts[2]);
    keys[index].out_slope = read_slope(reader, parts[3]);
}

Curve Map_Curve(Map *map, const char *key) {
    const Yaml *yaml = Map_Get(map, key);
    if (!yaml)
        return (Curve){0};
    const int count = yaml->kind == YAML_SCALAR ? 1 : Read_List(map->reader, yaml, key)->count;
    CurveKey *keys = READER_NEW(map->reader, CurveKey, count);
    if (yaml->kind == YAML_SCALAR)
        keys[0].value = (float)Read_Number(map->reader, yaml, key, ANY_NUMBER);
    for (int i = 0; yaml->kind == YAML_LIST && i < count; i++)
        read_key(map->reader, &yaml->items[i], keys, i);
    return with_slopes(keys, count);
}

// A list of [time, value], where a value has `width` components, as that many curves of straight lines.
static void read_lines(Map *map, const char *key, int width, bool is_color, Curve *curves) {
    Reader *reader = map->reader;
    const Yaml *list = Map_List(map, key);
    CurveKey *keys = READER_NEW(reader, CurveKey, width * list->count);
    for (int i = 0; i < list->count; i++) {
        const Yaml *pair = &list->items[i];
        if (pair->kind != YAML_LIST || pair->count != 2)
            Reader_Fail(reader, pair, "'%s' is a list of keys, each [time, %s]", key, key);
        float time = read_time(reader, pair->items, keys, i);
        Vec4 value =
            is_color ? Read_Color(reader, pair->items + 1, key) : Read_Vector(reader, pair->items + 1, key, width, 0);
        if (is_color && value.v[3] != 1)
            Reader_Fail(reader, pair, "a gradient's colours have no alpha; give it keys of its own, under 'alpha'");
        for (int k = 0; k < width; k++)
            keys[k * list->count + i] = (CurveKey){time, value.v[k], NAN, NAN};
    }
    for (int k = 0; k < width; k++)
        curves[k] = with_slopes(keys + (ptrdiff_t)k * list->count, list->count);
}

Gradient Map_Gradient(Map *map, const char *key) {
    Map keys = Map_Open(map->reader, Map_Get(map, key), key);
    Gradient gradient;
    read_lines(&keys, "color", 3, true, gradient.channels);
    gradient.channels[3] = Map_Curve(&keys, "alpha");
    Map_Close(&keys);
    return gradient;
}

const Path *Read_KeyedPath(Reader *reader, const Yaml *yaml, bool repeats) {
    Map map = Map_Open(reader, yaml, "path");
    Path *path = READER_NEW(reader, Path, 1);
    read_lines(&map, "position", 3, false, path->position);
    read_lines(&map, "rotation", 3, false, path->rotation);
    Map_Close(&map);
    const Curve both[] = {path->position[0], path->rotation[0]};
    for (int i = 0; repeats && i < COUNT_OF(both); i++)
        if (both[i].count)
            path->period = MAX(path->period, both[i].keys[both[i].count - 1].time);
    return path;
}
