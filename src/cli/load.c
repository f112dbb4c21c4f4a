#include "cli/load.h"

#include "cli/export.h"
#include "cli/output.h"

static Status load(Args *args, const char *path, bool cull, ShotUser *use) {
    if (Path_HasExtension(path, ".png"))
        Args_Fail(args, "'%s' is a picture; the scene comes first", path);
    Scene *scene = Scene_LoadSharing(path, NULL, &args->shaders, &args->error);
    if (!scene)
        return STATUS_ERROR;
    Args_ProtectInputs(args, &scene->pictures);
    Output_Warnings(&scene->warnings);
    Shot shot;
    Status status = STATUS_ERROR;
    if (Shot_Build(&shot, scene, &args->overrides, &args->error)) {
        Output_Warnings(&shot.warnings);
        shot.frame.progress = Output_SlowProgress;
        if (cull)
            Shot_Cull(&shot, args->machine);
        status = use(args, scene, &shot);
    }
    Shot_Free(&shot);
    Scene_Destroy(scene);
    return status;
}

Status Load_Shot(Args *args, ShotUser *use) {
    return Export_FindScene(args) ? load(args, args->words[0], true, use) : STATUS_ERROR;
}

Status Load_ShotFrom(Args *args, const char *path, ShotUser *use) {
    return load(args, path, true, use);
}

Status Load_UnculledShot(Args *args, ShotUser *use) {
    return Export_FindScene(args) ? load(args, args->words[0], false, use) : STATUS_ERROR;
}
