#include "scene/read_line.h"

#include "numeric/box.h"

static bool is_same(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// A point that repeats the one before it is dropped, since it has no heading.
static void read_points(Reader *reader, const Yaml *list, const Mat4 *to_world, Polyline *line) {
    Vec3 *points = READER_NEW(reader, Vec3, list->count + 1);
    int count = 0;
    for (int i = 0; i < list->count + line->loops; i++) {
        const Yaml *item = &list->items[i % list->count];
        if (item->kind == YAML_SCALAR)
            Reader_Fail(reader, item, "'points' is a list of vectors, each in its own [ ]");
        const Vec4 given = Read_Vector(reader, item, "points", 3, 0);
        points[count] = Mat4_Point(to_world, (Vec3){given.v[0], given.v[1], given.v[2]});
        count += !count || !is_same(points[count], points[count - 1]);
    }
    line->points = points;
    line->count = count;
}

void Read_Line(SceneReader *in, const Yaml *yaml, Object *object) {
    Reader *reader = &in->reader;
    Map map = Map_Open(reader, yaml, "line");
    Polyline *line = READER_NEW(reader, Polyline, 1);
    const Yaml *points = Read_List(reader, Map_Require(&map, "points"), "points");
    const bool is_in_world = Map_Choice(&map, "space", 0, (const char *[]){"local", "world", NULL});
    line->loops = Map_Flag(&map, "loop", false);
    line->faces_camera = !Map_Choice(&map, "alignment", 0, (const char *[]){"view", "transform_z", NULL});
    line->normal = Vec3_Normalize(Vec3_Scale(Mat4_Column(&object->to_world, 2), -1));
    line->width = Map_Curve(&map, "width");
    line->color = Map_Gradient(&map, "color");
    line->applies_color_space = Map_Flag(&map, "apply_color_space", true);
    line->texture = (LineTexture)Map_Choice(&map, "texture_mode", LINE_STRETCH, LINE_TEXTURE_NAMES);
    line->texture_scale = Map_Vec2(&map, "texture_scale", (Vec2){1, 1});
    line->corner_vertices = Map_Integer(&map, "corner_vertices", 0, 0, MAX_LINE_ROUNDING);
    line->cap_vertices = Map_Integer(&map, "cap_vertices", 0, 0, MAX_LINE_ROUNDING);
    Map_Close(&map);
    if (points->count < 2)
        Reader_Fail(reader, points, "a line needs two 'points' or more");
    in->particle_count += (size_t)points->count * (size_t)(line->corner_vertices + 1) + 2 * (size_t)line->cap_vertices;
    if (in->particle_count > MAX_PARTICLES)
        Reader_Fail(reader, points, "the scene has more than the limit of %d particles and segments of lines",
                    MAX_PARTICLES);
    const Mat4 identity = Mat4_Identity();
    read_points(reader, points, is_in_world ? &identity : &object->to_world, line);
    object->line = line;
    object->to_world = identity;
    object->sort_point = Box_Centre(Box_Around(line->points, line->count));
}
