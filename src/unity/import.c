#include "unity/omissions.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/words.h"

enum { MEMO_BUCKETS = 1 << 15 };

typedef struct Memo {
    const char *key;
    const void *value;
    struct Memo *next;
} Memo;

// Unity's files are known by their full paths, which are long and tell of one machine.
static char *shorten_paths(char *message) {
    for (char *at = message; *at; at++) {
        const char *rest = *at == '/' && (at == message || at[-1] == ' ') ? Path_Shortened(at) : at;
        memmove(at, rest, rest == at ? 0 : strlen(rest) + 1);
    }
    return message;
}

void Import_Fail(Import *in, const Yaml *at, const char *format, ...) {
    char cause[sizeof in->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (at && at->line)
        Error_Format(in->error, "%s:%d:%d: %s", at->path, at->line, at->column, cause);
    else
        Error_Format(in->error, "%s: %s", in->file, cause);
    shorten_paths(in->error->message);
    longjmp(in->failed, 1);
}

void Import_OutOfMemory(Import *in) {
    (void)Error_OutOfMemory(in->error);
    longjmp(in->failed, 1);
}

void *Import_Need(Import *in, const void *memory) {
    if (!memory)
        Import_OutOfMemory(in);
    return (void *)memory;
}

void *Import_Alloc(Import *in, size_t count, size_t size) {
    return Import_Need(in, Arena_Alloc(in->arena, count, size));
}

void *Import_Grow(Import *in, void *items, size_t count, size_t size) {
    return Import_Need(in, Arena_Grow(in->arena, items, count, size));
}

const void **Import_Memo(Import *in, const char *key) {
    in->memo = in->memo ? in->memo : IMPORT_NEW(in, Memo, MEMO_BUCKETS);
    uint64_t hash = 0;
    for (const char *c = key; *c; c++)
        hash = Hash_Join(hash, (unsigned char)*c);
    Memo *bucket = &in->memo[hash % MEMO_BUCKETS];
    for (Memo *memo = bucket->next; memo; memo = memo->next)
        if (strcmp(memo->key, key) == 0)
            return &memo->value;
    Memo *added = IMPORT_NEW(in, Memo, 1);
    *added = (Memo){Text(in, "%s", key), NULL, bucket->next};
    bucket->next = added;
    return &added->value;
}

void Import_LeaveOutBecause(Import *in, const char *name, const char *cause) {
    Omissions *all = in->omissions;
    const void **seen = Import_Memo(in, Text(in, "left out %s", name));
    if (*seen)
        return;
    *seen = name = Text(in, "%s", name);
    all->items = Import_Grow(in, all->items, all->count, sizeof *all->items);
    const char *message = Text(in, "%s is left out of %s%s%s%s%s", name, in->entity ? in->entity->path : "",
                               in->entity ? " in " : "", in->file, *cause ? ": " : "", cause);
    all->items[all->count++] = (Omission){name, shorten_paths((char *)message)};
}

void Import_LeaveOut(Import *in, const char *name) {
    Import_LeaveOutBecause(in, name, "");
}

static const char *formatted(Import *in, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = Arena_Alloc(in->arena, size, 1);
    if (text)
        vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

const char *Text(Import *in, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = formatted(in, format, arguments);
    va_end(arguments);
    return Import_Need(in, text);
}

const char *Text_Quoted(Import *in, const char *text) {
    return Import_Need(in, Words_Quoted(in->arena, text));
}

const char *Text_Number(Import *in, float number) {
    return Text(in, "%.9g", isnan(number) ? 0 : (double)CLAMP(number, -3e38f, 3e38f));
}

const char *Text_Numbers(Import *in, const float *numbers, int count) {
    Parts parts = {0};
    for (int i = 0; i < count; i++)
        Parts_Add(in, &parts, "%s", Text_Number(in, numbers[i]));
    return Text(in, "[%s]", Parts_Join(in, &parts));
}

const char *Text_Vec3(Import *in, Vec3 vector) {
    return Text_Numbers(in, (float[]){vector.x, vector.y, vector.z}, 3);
}

void Parts_Add(Import *in, Parts *parts, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = formatted(in, format, arguments);
    va_end(arguments);
    parts->items = Import_Grow(in, parts->items, parts->count, sizeof *parts->items);
    parts->items[parts->count++] = Import_Need(in, text);
}

const char *Parts_JoinWith(Import *in, const Parts *parts, const char *separator) {
    size_t size = 1;
    for (size_t i = 0; i < parts->count; i++)
        size += strlen(parts->items[i]) + strlen(separator);
    char *text = Import_Alloc(in, size, 1), *end = text;
    for (size_t i = 0; i < parts->count; i++)
        if (*parts->items[i])
            end = stpcpy(stpcpy(end, end > text ? separator : ""), parts->items[i]);
    return text;
}

const char *Parts_Join(Import *in, const Parts *parts) {
    return Parts_JoinWith(in, parts, ", ");
}
