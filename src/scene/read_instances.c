#include <string.h>

#include "base/limits.h"
#include "scene/read.h"

typedef struct ListedInstance {
    Mat4 matrix;
    Vec4 color, custom1, custom2;
} ListedInstance;

static Instances read_list(Reader *reader, const Yaml *list, const InstanceValues **values) {
    const Yaml **properties = READER_NEED(reader, ARENA_NEW(reader->scratch, const Yaml *, list->count));
    ListedInstance *records = READER_NEW(reader, ListedInstance, list->count);
    for (int i = 0; i < list->count; i++) {
        Map map = Map_Open(reader, &list->items[i], "instance");
        records[i].matrix = Mat4_FromTransform(Map_Transform(&map));
        records[i].color = Map_Color(&map, "color", VEC4_ONE);
        records[i].custom1 = Map_Vec4(&map, "custom1");
        records[i].custom2 = Map_Vec4(&map, "custom2");
        properties[i] = Map_Get(&map, "properties");
        Map_Close(&map);
    }
    *values = Read_InstanceValues(reader, properties, list->count);
    Instances instances = {.records = (const float *)records, .count = (size_t)list->count};
    for (int field = INSTANCE_MATRIX; field <= INSTANCE_CUSTOM2; field++)
        InstanceLayout_Add(&instances.layout, (InstanceField)field);
    return instances;
}

static InstanceLayout read_layout(Reader *reader, const Yaml *list) {
    InstanceLayout layout = {0};
    for (int i = 0; i < Read_List(reader, list, "layout")->count; i++) {
        int field = Read_Choice(reader, &list->items[i], "layout field", INSTANCE_FIELD_NAMES);
        if (layout.has[field])
            Reader_Fail(reader, &list->items[i], "'%s' is repeated in the layout", list->items[i].text);
        InstanceLayout_Add(&layout, (InstanceField)field);
    }
    if (layout.stride == 0)
        Reader_Fail(reader, list, "the layout is empty; list its fields, of %s", Words_List(INSTANCE_FIELD_NAMES).text);
    return layout;
}

static Instances read_buffer(Reader *reader, const Asset *assets, const Yaml *yaml) {
    Map map = Map_Open(reader, yaml, "instances");
    if (Map_Get(&map, "count")) {
        const int count = Map_Integer(&map, "count", 0, 0, MAX_INSTANCES);
        Map_Close(&map);
        return (Instances){.count = (size_t)count};
    }
    const Yaml *file = Map_Require(&map, "file");
    Instances instances = {.layout = read_layout(reader, Map_Require(&map, "layout"))};
    Map_Close(&map);

    const char *path = Read_Path(reader, file, "file");
    const Asset *own = Asset_Find(assets, ASSET_BUFFER, file->text);
    Bytes buffer = own ? own->buffer : (Bytes){0};
    Reader_Check(reader, file, own || File_Size(path, &buffer.size, reader->error));
    const size_t record_size = (size_t)instances.layout.stride * sizeof(float), size = buffer.size;
    if (size % record_size)
        Reader_Fail(reader, file, "%s: %zu bytes is not a whole number of this layout's %zu-byte records", path, size,
                    record_size);
    if (size / record_size > MAX_INSTANCES)
        Reader_Fail(reader, file, "%s: %zu instances are more than the limit of %d", path, size / record_size,
                    MAX_INSTANCES);
    Reader_Check(reader, file, own || File_Read(reader->arena, path, MAX_ASSET_BYTES, &buffer, reader->error));
    instances.records = buffer.data;
    instances.count = buffer.size / record_size;
    return instances;
}

void Read_Instances(SceneReader *in, const Yaml *yaml, Object *object) {
    object->instances = yaml->kind == YAML_LIST ? read_list(&in->reader, yaml, &object->instance_values)
                                                : read_buffer(&in->reader, in->assets, yaml);
}
