#include "scene/cull_baseline.h"

#include "base/limits.h"
#include "cull/cull.h"
#include "scene/map.h"

// Other keys are passed over, as are methods that this build lacks.
static bool read_times(Reader *reader, const Yaml *root, size_t instances, double *ms) {
    if (setjmp(reader->failed))
        return false;
    Map map = Map_Open(reader, root, "baseline");
    const Yaml *list = Read_List(reader, Map_Require(&map, "algorithms"), "algorithms");
    if ((size_t)Map_Integer(&map, "instances", (int)instances, 0, MAX_INSTANCES) != instances)
        Reader_Fail(reader, root, "this baseline is of another scene: the one at hand has %zu instances", instances);
    for (int i = 0; i < list->count; i++) {
        Map entry = Map_Open(reader, &list->items[i], "algorithm");
        int method = Words_Find(CULL_METHOD_NAMES, Read_Text(reader, Map_Require(&entry, "name"), "name"));
        if (method >= 0)
            ms[method] = Read_Number(reader, Map_Require(&entry, "ms"), "ms", NOT_NEGATIVE);
    }
    const double scalar = ms[Words_Find(CULL_METHOD_NAMES, frustum_scalar_culling.name)];
    if (scalar == 0)
        Reader_Fail(reader, list, "there is no time for frustum_scalar, which the others are measured against");
    for (int i = 0; CULL_METHODS[i]; i++)
        ms[i] /= scalar;
    return true;
}

bool CullBaseline_Read(const char *path, size_t instances, double *relative, Error *error) {
    Arena arena = {0};
    Reader reader = {.arena = &arena, .scratch = &arena, .error = error};
    Bytes text;
    const Yaml *root =
        File_Read(&arena, path, MAX_YAML_BYTES, &text, error) ? Yaml_Parse(&arena, path, text, error) : NULL;
    bool ok = root && read_times(&reader, root, instances, relative);
    Arena_Free(&arena);
    return ok;
}
