#include "support/lanes.h"
#include "support/naive.h"

enum { COUNT = 1 << 15 };
static float a[COUNT], b[COUNT], out[COUNT], other[COUNT];

static uint32_t bits_of(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

static float from_bits(uint32_t bits) {
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static bool same(float x, float y) {
    return bits_of(x) == bits_of(y) || (isnan(x) && isnan(y));
}

static void fill(float *values, double low, double high) {
    for (int i = 0; i < COUNT; i++)
        values[i] = random_float(low, high);
}

static double ulps(float got, double want) {
    return fabs((double)got - want) / ldexp(1, MAX(ilogb(want), -126) - 23);
}

#define EXPECT_BOUND(op, error, bound)                                                                                 \
    FOR_EVERY_ISA (isa) {                                                                                              \
        lane_code(isa)->apply(op, a, b, out, COUNT);                                                                   \
        for (int i = 0; i < COUNT; i++) {                                                                              \
            const double x = a[i], y = b[i];                                                                           \
            if (!((error) <= (bound)))                                                                                 \
                cr_assert_fail("%s(%.9g, %.9g) is off by %g on %s", #op, x, y, error, ISA_NAMES[isa]);                 \
        }                                                                                                              \
    }

Test(real, sin_and_cos_are_within_2_to_the_minus_22) {
    static const double reaches[] = {0.01, 7, 2e5, 1e8};
    for (int k = 0; k < COUNT_OF(reaches); k++) {
        fill(a, -reaches[k], reaches[k]);
        EXPECT_BOUND(LANE_SIN, fabs((double)out[i] - sin(x)), 0x1p-22)
        EXPECT_BOUND(LANE_COS, fabs((double)out[i] - cos(x)), 0x1p-22)
    }
}

Test(real, atan2_is_within_3_ulp) {
    for (int scale = 1; scale < 100000; scale *= 30) {
        fill(a, -1, 1);
        fill(b, -scale, scale);
        EXPECT_BOUND(LANE_ATAN2, ulps(out[i], atan2(x, y)), 3)
    }
}

Test(real, exp2_is_within_2_ulp_down_into_the_subnormals) {
    fill(a, -149, 127.9);
    EXPECT_BOUND(LANE_EXP2, ulps(out[i], exp2(x)), 2)
    fill(a, -1, 1);
    EXPECT_BOUND(LANE_EXP2, ulps(out[i], exp2(x)), 2)
}

Test(real, log2_is_within_4_ulp) {
    for (int i = 0; i < COUNT; i++)
        a[i] = from_bits((uint32_t)random_int(1, 0x7f7fffff));
    EXPECT_BOUND(LANE_LOG2, ulps(out[i], log2(x)), 4)
    fill(a, 0.5, 2);
    EXPECT_BOUND(LANE_LOG2, ulps(out[i], log2(x)), 4)
}

Test(real, pow_loses_accuracy_only_with_its_exponent) {
    fill(a, 0.001, 50);
    fill(b, -8, 8);
    EXPECT_BOUND(LANE_POW, ulps(out[i], pow(x, y)) / (2 + 4 * fabs(y * log2(x))), 1)
}

Test(real, special_values_are_those_of_direct3d) {
    const float inf = INFINITY, pi = (float)PI;
    const struct {
        LaneOp op;
        float a, b, want;
    } cases[] = {
        {LANE_SIN, inf, 0, NAN},
        {LANE_SIN, NAN, 0, NAN},
        {LANE_SIN, 0, 0, 0},
        {LANE_COS, -inf, 0, NAN},
        {LANE_COS, 0, 0, 1},
        {LANE_ATAN2, 0, 0, 0},
        {LANE_ATAN2, -0.0f, 1, -0.0f},
        {LANE_ATAN2, 0, -0.0f, pi},
        {LANE_ATAN2, -0.0f, -1, -pi},
        {LANE_ATAN2, 1, 0, pi / 2},
        {LANE_ATAN2, inf, inf, pi / 4},
        {LANE_ATAN2, 1, inf, 0},
        {LANE_ATAN2, NAN, 1, NAN},
        {LANE_ATAN2, 0, NAN, NAN},
        {LANE_EXP2, -inf, 0, 0},
        {LANE_EXP2, inf, 0, inf},
        {LANE_EXP2, 128, 0, inf},
        {LANE_EXP2, NAN, 0, NAN},
        {LANE_EXP2, 10, 0, 1024},
        {LANE_EXP2, -149, 0, 0x1p-149f},
        {LANE_LOG2, 0, 0, -inf},
        {LANE_LOG2, -0.0f, 0, -inf},
        {LANE_LOG2, -1, 0, NAN},
        {LANE_LOG2, inf, 0, inf},
        {LANE_LOG2, NAN, 0, NAN},
        {LANE_LOG2, 1, 0, 0},
        {LANE_LOG2, 0x1p-140f, 0, -140},
        {LANE_POW, 0, 2, 0},
        {LANE_POW, 0, -1, inf},
        {LANE_POW, 0, 0, NAN},
        {LANE_POW, -2, 2, NAN},
        {LANE_POW, 4, -0.5f, 0.5f},
        {LANE_MIN, NAN, 3, 3},
        {LANE_MIN, 3, NAN, 3},
        {LANE_MIN, 2, 3, 2},
        {LANE_MAX, NAN, 3, 3},
        {LANE_MAX, 3, NAN, 3},
        {LANE_MAX, 2, 3, 3},
        {LANE_SATURATE, NAN, 0, 0},
        {LANE_SATURATE, inf, 0, 1},
        {LANE_SATURATE, -0.0f, 0, 0},
        {LANE_SQRT, -1, 0, NAN},
        {LANE_FLOOR, -0.5f, 0, -1},
        {LANE_FLOOR, -0.0f, 0, -0.0f},
        {LANE_FLOOR, 8388607.5f, 0, 8388607},
        {LANE_FLOOR, 3e30f, 0, 3e30f},
        {LANE_FRAC, -0.25f, 0, 0.75f},
        {LANE_FIXED, 3, 0, 2},
        {LANE_FIXED, -inf, 0, -2},
        {LANE_FIXED, NAN, 0, 0},
        {LANE_FIXED, 0.3f, 0, 77.0f / 256},
        {LANE_FIXED, 1.5f / 256, 0, 2.0f / 256},
        {LANE_BINARY16, 65519.996f, 0, 65504},
        {LANE_BINARY16, 65520, 0, inf},
        {LANE_BINARY16, 2049, 0, 2048},
        {LANE_BINARY16, 0x1p-25f, 0, 0},
    };
    FOR_EVERY_ISA (isa)
        for (int i = 0; i < COUNT_OF(cases); i++) {
            a[0] = cases[i].a;
            b[0] = cases[i].b;
            lane_code(isa)->apply(cases[i].op, a, b, out, 16);
            cr_expect(same(out[0], cases[i].want), "case %d gives %.9g on %s", i, (double)out[0], ISA_NAMES[isa]);
        }
}

Test(real, every_instruction_set_gives_the_same_bits_for_any_input) {
    for (int i = 0; i < COUNT; i++) {
        a[i] = i % 2 ? from_bits(random_bits()) : random_float(-4, 4);
        b[i] = i % 3 ? from_bits(random_bits()) : random_float(-4, 4);
    }
    for (LaneOp op = 0; op < LANE_COUNT; op++) {
        lane_code(ISA_BASELINE)->apply(op, a, b, other, COUNT);
        EXPECT_BOUND(op, (double)!same(out[i], other[i]), 0)
    }
}

// Rounding can depend on the 12 lowest bits only through whether they are all zero, so these inputs stand for all.
// FXREF_EXHAUSTIVE=1 tries every one of the 2^32.
Test(real, binary16_rounding_is_right_for_every_input) {
    static const uint32_t low_bits[] = {0, 1, 0x800, 0xfff};
    const bool exhaustive = getenv("FXREF_EXHAUSTIVE");
    for (uint64_t first = 0; first < (uint64_t)1 << (exhaustive ? 32 : 22); first += COUNT) {
        for (uint32_t i = 0; i < COUNT; i++) {
            uint32_t n = (uint32_t)first + i;
            a[i] = from_bits(exhaustive ? n : n / 4 << 12 | low_bits[n % 4]);
            other[i] = (float)naive_binary16(a[i]);
        }
        EXPECT_BOUND(LANE_BINARY16, (double)!same(out[i], other[i]), 0)
    }
}
