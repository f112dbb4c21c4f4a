#include "scene/read.h"

static Object read_object(SceneReader *in, const Yaml *yaml, int index) {
    Reader *reader = &in->reader;
    Map map = Map_Open(reader, yaml, "object");
    Object object = {.transform = Map_Transform(&map), .instances = NOT_INSTANCED};
    const Yaml *name = Map_Get(&map, "name"), *material = Map_Get(&map, "material");
    const Yaml *mesh = Map_Get(&map, "mesh"), *instances = Map_Get(&map, "instances");
    Map_Close(&map);

    object.name = READER_NEED(
        reader, name ? Arena_Format(reader->arena, "%s (line %d)", Read_Text(reader, name, "name"), yaml->line)
                     : Arena_Format(reader->arena, "object %d (line %d)", index, yaml->line));
    const MaterialDef *def = Read_WholeMaterial(in, material);
    object.material = &def->material;
    object.queue = def->queue;
    if (!mesh)
        Reader_Fail(reader, yaml, "an object needs a 'mesh'");
    object.mesh = Read_Mesh(in, mesh);
    if (instances)
        object.instances = Read_Instances(in, instances);
    return object;
}

void Read_Objects(SceneReader *in, const Yaml *list) {
    in->scene->objects = READER_NEW(&in->reader, Object, list->count);
    for (int i = 0; i < list->count; i++)
        in->scene->objects[in->scene->object_count++] = read_object(in, &list->items[i], i);
}
