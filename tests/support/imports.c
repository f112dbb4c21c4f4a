#include "support/imports.h"

#include "shaderlab/environment.h"
#include "unity/omissions.h"
#include "unity/project.h"

Import test_import;

void import_begin(void) {
    static Omissions omissions;
    static Project project;
    static ShaderStore store = {.lock = PTHREAD_MUTEX_INITIALIZER};
    static Environment environment = {.store = &store};
    ShaderStore_Free(&store);
    omissions = (Omissions){0};
    project = (Project){.root = temp_path("")};
    test_import = (Import){&test_arena,  &test_error,   .project = &project,     .file = "test",
                           .width = 480, .height = 270, .omissions = &omissions, .environment = &environment};
}

const char *asset_with_meta(const char *name, const char *fields) {
    temp_file(format("Assets/%s.meta", name),
              format("guid: guid_of_%s\nSomeImporter: {%s}\n", Path_Name(name), fields));
    return temp_path(format("Assets/%s", name));
}

const char *import_omissions(void) {
    const char *text = "";
    for (size_t i = 0; i < test_import.omissions->count; i++)
        text = format("%s%s\n", text, test_import.omissions->items[i].message);
    return text;
}
