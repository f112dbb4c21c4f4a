// Random numbers as hashes, so that none depends on the order of work.
#pragma once

#include <string.h>

#include "base/common.h"

// The integer hash of Unity's Simple Noise, for uint32_t or lanes of them. Its top 24 bits over LATTICE_HASH_TOP are
// 0..1.
#define LATTICE_HASH(x, y)                                                                                             \
    __extension__({                                                                                                    \
        __auto_type key = (y) ^ 1103515245u;                                                                           \
        __auto_type mixed = ((x) + key) * key;                                                                         \
        (mixed ^ mixed >> 5) * 668265261u;                                                                             \
    })
enum { LATTICE_HASH_TOP = (1 << 24) - 1 };

static inline double Hash_Lattice(uint32_t x, uint32_t y) {
    return (double)(LATTICE_HASH(x, y) >> 8) / LATTICE_HASH_TOP;
}

// A new key from a key and a number, by the SplitMix64 finaliser.
static inline uint64_t Hash_Join(uint64_t key, uint64_t number) {
    key += (number + 1) * 0x9e3779b97f4a7c15u;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9u;
    key = (key ^ key >> 27) * 0x94d049bb133111ebu;
    return key ^ key >> 31;
}

// `size` is a multiple of 4.
static inline uint64_t Hash_Bytes(uint64_t key, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        key = Hash_Join(key, word);
    }
    return key;
}

// At least 0 and less than 1.
static inline float Hash_Fraction(uint64_t key, uint64_t number) {
    return (float)(Hash_Join(key, number) >> 40) * 0x1p-24f;
}
