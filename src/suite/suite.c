#include "suite/suite.h"

#include <string.h>

#include "scene/scene.h"

const char *const OUTCOME_NAMES[] = {"passed", "updated", "missing", "failed", "error", NULL};

static bool is_skipped(const char *folder, const void *out) {
    return strcmp(Path_Name(folder), "assets") == 0 || Path_SameFile(folder, out);
}

static const char *const EXTENSIONS[] = {".yaml", ".yml", ".json", ".YAML", ".YML", ".JSON"};

static bool has_scene_extension(const char *path) {
    for (int i = 0; i < COUNT_OF(EXTENSIONS); i++)
        if (Path_HasExtension(path, EXTENSIONS[i]))
            return true;
    return false;
}

static const char *find_rival(Arena *arena, const char *path) {
    for (int i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        const char *other = Path_WithExtension(arena, path, EXTENSIONS[i]);
        if (other && File_Exists(other) && !Path_SameFile(other, path) && !Scene_IsDataFile(other))
            return other;
    }
    return NULL;
}

// Unity gives each of its own pictures a .meta file.
static bool is_unitys(Arena *arena, const char *picture) {
    const char *meta = Arena_Format(arena, "%s.meta", picture);
    return meta && File_Exists(meta);
}

static bool name_is_taken(const Suite *suite, const char *name) {
    for (size_t i = 0; i < suite->count; i++)
        if (strcmp(suite->cases[i].name, name) == 0)
            return true;
    return false;
}

// `shown` is the end of `path` that names the case.
static bool add_case(Suite *suite, const char *path, const char *shown, bool listed, Error *error) {
    Arena *arena = &suite->arena;
    const char *golden = Path_WithExtension(arena, path, ".png"), *stem = Path_WithExtension(arena, shown, ""),
               *name = stem;
    const char *rival = find_rival(arena, path);
    if (golden && !listed && (rival || !File_Exists(golden) || is_unitys(arena, golden)) && Scene_IsDataFile(path))
        return true;
    for (int twin = 2; name && name_is_taken(suite, name); twin++)
        name = Arena_Format(arena, "%s~%d", stem, twin);
    Case *cases = Arena_Grow(arena, suite->cases, suite->count, sizeof *cases);
    if (!golden || !name || !cases)
        return Error_OutOfMemory(error);
    suite->cases = cases;
    cases[suite->count++] = (Case){.name = name, .scene = path, .golden = golden, .rival = rival};
    return true;
}

static bool is_golden(const Suite *suite, const char *picture) {
    for (size_t i = 0; i < suite->count; i++)
        if (strcmp(suite->cases[i].golden, picture) == 0)
            return true;
    return false;
}

static bool add_folder(Suite *suite, const char *folder, const char *out, Error *error) {
    Paths files = {0};
    if (!Paths_Walk(&files, &suite->arena, folder, is_skipped, out, error))
        return false;
    for (size_t i = 0; i < files.count; i++) {
        const char *below = files.items[i] + strlen(folder);
        if (has_scene_extension(files.items[i]) &&
            !add_case(suite, files.items[i], below + strspn(below, "/"), false, error))
            return false;
    }
    for (size_t i = 0; i < files.count; i++)
        if (Path_HasExtension(files.items[i], ".png") && !is_golden(suite, files.items[i]) &&
            !is_unitys(&suite->arena, files.items[i]) && !Paths_Add(&suite->orphans, &suite->arena, files.items[i]))
            return Error_OutOfMemory(error);
    return true;
}

bool Suite_Find(Suite *suite, char *const *paths, int path_count, const char *out, Error *error) {
    for (int i = 0; i < path_count; i++) {
        size_t size;
        if (!(Path_IsFolder(paths[i])
                  ? add_folder(suite, paths[i], out, error)
                  : File_Size(paths[i], &size, error) && add_case(suite, paths[i], Path_Name(paths[i]), true, error)))
            return false;
    }
    return suite->count ||
           Error_Set(error, "%s: no scenes here; they are .yaml, .yml or .json files outside 'assets'", paths[0]);
}

void Suite_KeepShard(Suite *suite, int index, int count) {
    size_t kept = 0;
    for (size_t i = (size_t)index - 1; i < suite->count; i += (size_t)count)
        suite->cases[kept++] = suite->cases[i];
    suite->count = kept;
}

void Suite_Adopt(Suite *suite, const Paths *used) {
    size_t kept = 0;
    for (size_t i = 0; i < suite->orphans.count; i++) {
        bool adopted = false;
        for (size_t k = 0; k < used->count && !adopted; k++)
            adopted = Path_SameFile(suite->orphans.items[i], used->items[k]);
        if (!adopted)
            suite->orphans.items[kept++] = suite->orphans.items[i];
    }
    suite->orphans.count = kept;
}

size_t Suite_Count(const Suite *suite, Outcome outcome) {
    size_t count = 0;
    for (size_t i = 0; i < suite->count; i++)
        count += suite->cases[i].outcome == outcome;
    return count;
}
