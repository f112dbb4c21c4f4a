// What an audit's finding means, where it is in the source, and what to do about it.
#pragma once

#include "base/words.h"
#include "judge/audit.h"

typedef enum Severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_NEVER } Severity;
extern const char *const SEVERITY_NAMES[];

typedef struct Rule {
    const char *name;
    Severity severity;
    const char *why, *cure;
} Rule;

typedef struct Advice {
    const Rule *rule;
    const char *part; // the stage, the shader's program, or the pipeline's step
    int stage_index;  // or NOWHERE
    Position at;      // has no file unless it is in a shader
    Phrase expression;
} Advice;

Advice Advice_ForFinding(const Finding *finding, const Frame *frame);
Advice Advice_ForChange(Way way, const Change *change, const Frame *frame);
