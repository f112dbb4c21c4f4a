#include "base/walk.h"

#include <errno.h>
#include <fts.h>
#include <string.h>
#include <sys/stat.h>

bool Paths_Add(Paths *paths, Arena *arena, const char *path) {
    const char **items = path ? Arena_Grow(arena, paths->items, paths->count, sizeof *items) : NULL;
    if (!items)
        return false;
    paths->items = items;
    items[paths->count++] = path;
    return true;
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

bool Paths_Walk(Paths *paths, Arena *arena, const char *folder, bool (*skip)(const char *folder, const void *context),
                const void *context, Error *error) {
    char *roots[] = {Arena_Format(arena, "%s", folder), NULL};
    FTS *tree = roots[0] ? fts_open(roots, FTS_LOGICAL, by_name) : NULL;
    if (!tree)
        return Error_OutOfMemory(error);
    bool ok = true;
    for (FTSENT *entry; ok && (entry = fts_read(tree));) {
        bool below_root = entry->fts_level > 0;
        if (below_root &&
            (entry->fts_name[0] == '.' || (entry->fts_info == FTS_D && skip && skip(entry->fts_path, context))))
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_F || entry->fts_info == FTS_SLNONE)
            ok = Paths_Add(paths, arena, Arena_Format(arena, "%s", entry->fts_path)) || Error_OutOfMemory(error);
        else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS)
            ok = Error_Set(error, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
    }
    fts_close(tree);
    return ok;
}

bool Path_SameFile(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool Path_IsFolder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
