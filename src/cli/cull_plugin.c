#include <dlfcn.h>
#include <string.h>

#include "cli/cull.h"

bool Cull_LoadPlugin(const char *path, Arena *arena, PluginMethod *plugin, Error *error) {
    // Without a slash, dlopen would search the system's folders.
    const char *exact = strchr(path, '/') ? path : Arena_Format(arena, "./%s", path);
    size_t size;
    if (!(exact || Error_OutOfMemory(error)) || !File_Size(path, &size, error))
        return false;
    void *library = dlopen(exact, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return Error_Set(error, "%s: cannot be loaded as a plugin: %s", path, dlerror());
    const fxref_culler *user = dlsym(library, "fxref_plugin");
    if (!user)
        return Error_Set(error, "%s: it does not define 'const fxref_culler fxref_plugin'", path);
    return PluginMethod_Make(user, path, plugin, error);
}
