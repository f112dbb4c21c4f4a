// The commands of `fxref`, each in the file of its name.
#pragma once

#include "cli/args.h"

#define EVERY_COMMAND(X)                                                                                               \
    X(render)                                                                                                          \
    X(init) X(test) X(approve) X(compare) X(verify) X(audit) X(explain) X(packing) X(pack) X(atlas) X(cull) X(stages)

#define DECLARE_COMMAND(id) extern const Command id##_command;
EVERY_COMMAND(DECLARE_COMMAND)
