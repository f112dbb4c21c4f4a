#include "cli/load.h"

#include "cli/output.h"

Status Load_Shot(Args *args, Status (*use)(Args *args, const Scene *scene, Shot *shot)) {
    Scene *scene = Scene_Load(args->words[0], &args->error);
    if (!scene)
        return STATUS_ERROR;
    Output_Warnings(&scene->warnings);
    Shot shot;
    Status status = STATUS_ERROR;
    if (Shot_Build(&shot, scene, &args->overrides, &args->error)) {
        Output_Warnings(&shot.warnings);
        Shot_Cull(&shot, args->machine);
        status = use(args, scene, &shot);
    }
    Shot_Free(&shot);
    Scene_Destroy(scene);
    return status;
}
