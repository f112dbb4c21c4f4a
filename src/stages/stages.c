#include "stages/stages.h"

#define STAGE_ADDRESS(id) &id##_stage,
#define STAGE_NAME(id) #id,
const StageType *const STAGE_TYPES[] = {EVERY_STAGE(STAGE_ADDRESS) NULL};
const char *const STAGE_NAMES[] = {EVERY_STAGE(STAGE_NAME) NULL};

void Stages_Finish(Stage *stages, int *count) {
    for (int i = 0; i < *count; i++)
        if (stages[i].type == &tint_stage)
            return;
    stages[(*count)++] = Stage_Default(&tint_stage);
}
