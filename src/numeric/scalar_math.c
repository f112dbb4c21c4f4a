#include "numeric/scalar_math.h"

#include <math.h>

#include "base/common.h"

#define LN_2 0.69314718055994530942

SinCos Math_SinCos(double degrees) {
    if (!isfinite(degrees))
        return (SinCos){NAN, NAN};
    double turn = fmod(degrees, 360), quarters = rint(turn / 90);
    double x = (turn - 90 * quarters) * (PI / 180), z = x * x, sine = 1, cosine = 1;
    for (int n = 12; n > 0; n -= 2) { // Taylor series, innermost term first
        sine = 1 - sine * z / (n * (n + 1));
        cosine = 1 - cosine * z / (n * (n - 1));
    }
    float s = (float)(sine * x), c = (float)cosine;
    switch ((int)quarters & 3) {
    case 0: return (SinCos){s, c};
    case 1: return (SinCos){c, 0 - s};
    case 2: return (SinCos){0 - s, -c};
    default: return (SinCos){-c, s};
    }
}

static double natural_log(double x) {
    int exponent;
    double mantissa = 2 * frexp(x, &exponent), s = (mantissa - 1) / (mantissa + 1), sum = 0;
    for (int n = 35; n > 0; n -= 2) // 2 artanh s
        sum = 1.0 / n + sum * s * s;
    return (exponent - 1) * LN_2 + 2 * s * sum;
}

static double natural_exp(double x) {
    x = CLAMP(x, -800, 800);
    double whole = rint(x / LN_2), rest = x - whole * LN_2, sum = 1;
    for (int n = 14; n > 0; n--)
        sum = 1 + sum * rest / n;
    return ldexp(sum, (int)whole);
}

double Math_Pow(double x, double y) {
    return x == 0 || y == 1 ? x : natural_exp(y * natural_log(x));
}
