#include "stages/catalog.h"

#include <stdio.h>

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

const char *const COST_NAMES[] = {"safe", "caution", "dangerous", NULL};
const char *const PARAM_KIND_NAMES[] = {"number",   "vector",  "color", "flag", "choice",
                                        "channels", "texture", "name",  "font", NULL};

Phrase ParamSpec_Default(const ParamSpec *spec) {
    Phrase phrase;
    const char *word;
    double x = spec->initial.v[0], y = spec->initial.v[1];
    switch (spec->kind) {
    case PARAM_NUMBER: snprintf(phrase.text, sizeof phrase.text, "%g", x); return phrase;
    case PARAM_VECTOR2: snprintf(phrase.text, sizeof phrase.text, "[%g, %g]", x, y); return phrase;
    case PARAM_FLAG: word = x != 0 ? "true" : "false"; break;
    case PARAM_CHOICE: word = spec->choices[0]; break;
    case PARAM_SWIZZLE: word = spec->letters; break;
    case PARAM_GRAB_NAME: word = "none"; break;
    default: word = spec->required ? "required" : "white";
    }
    snprintf(phrase.text, sizeof phrase.text, "%s", word);
    return phrase;
}
