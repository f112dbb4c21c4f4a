// What an import leaves out.
#pragma once

#include "unity/import.h"

// One for each name, with the first place where it was met.
typedef struct Omission {
    const char *name, *message;
} Omission;

typedef struct Omissions {
    Omission *items;
    size_t count;
} Omissions;

// As Import_LeaveOut, with more words on the cause.
void Import_LeaveOutBecause(Import *in, const char *name, const char *cause);
