// Files compiled into the program. The Makefile lists them as prerequisites.
#pragma once

// Defines `name`, the file's bytes and then a zero, and `name`_end, which points at that zero. `path` is from the root.
#define EMBED(name, path)                                                                                              \
    __asm__(".pushsection .rodata\n.local " #name ", " #name "_end\n" #name ": .incbin \"" path "\"\n" #name           \
            "_end: .byte 0\n.popsection");                                                                             \
    extern __attribute__((visibility("hidden"))) const char name[], name##_end[] // NOLINT(bugprone-macro-parentheses)
