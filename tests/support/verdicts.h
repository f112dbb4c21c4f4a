// Helpers for tests of ranges.
#pragma once

#include "judge/verify.h"
#include "support/support.h"

FloatImage floats_of(const Frame *frame, Machine machine);
// Takes a tenth off its colours, which no correct GPU does.
void dim(Image capture);
Verdict verdict_on(const char *yaml, Image capture);
// On our own picture, which must have no pixel outside.
Verdict own_verdict(const char *yaml);
// That, and where $FXREF_GL names fxref-gl, the same for its picture. Files must be given by absolute paths.
Verdict expect_accepted(const char *yaml);
// $FXREF_TRIALS, for a longer run.
int trials(int usual);
