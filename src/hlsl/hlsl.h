// HLSL source to a program: preprocess, parse, check, lower.
#pragma once

#include "base/file.h"
#include "program/program.h"

typedef struct SourceText {
    Position start;
    const char *text;
    size_t size;
} SourceText;

typedef struct IncludedFile {
    const char *path; // the same for each inclusion of a file
    Bytes bytes;
    bool is_library;
} IncludedFile;

// What surrounds the source. All that it returns must outlast the program.
typedef struct Host {
    void *context;
    // On failure the message names the cause, without a place.
    bool (*include)(void *context, const char *name, const SourceFile *from, IncludedFile *file, Error *error);
    // Why a name that is nowhere declared might be missing, or NULL.
    const char *(*excuse)(const char *name);
} Host;

typedef struct Source {
    const SourceText *texts; // read one after another
    int count;
    Host host;
} Source;

// A uniform that is not the same for every instance, and so is an input of the vertex routine.
typedef struct InstanceUniform {
    const char *name;
    int first_input, count;
} InstanceUniform;

typedef struct HlslRequest {
    Source source;
    const char *vertex, *fragment;
    Position vertex_at, fragment_at; // where they are named
    GpuModel gpu;
    bool is_direct3d; // clip z runs from w to 0, and y is negated
    const InstanceUniform *instance_uniforms;
    int instance_uniform_count;
    bool skips_passes; // for tests
    bool takes_notes;  // for explaining a pixel
} HlslRequest;

// NULL on failure.
const Program *Hlsl_Compile(const HlslRequest *request, Arena *arena, Error *error);

typedef struct Pragma {
    Position at;
    const char **words; // ended by NULL
    struct Pragma *next;
} Pragma;

// The #pragma lines of the texts and of what they #include_with_pragmas, in order. Other includes are not read.
bool Hlsl_FindPragmas(const Source *source, Arena *arena, const Pragma **pragmas, Error *error);
