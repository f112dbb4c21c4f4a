#include "support/shaders.h"

static const char *expression(int depth);

// Arguments are made one by one, since compilers evaluate those of a call in different orders.
static const char *filled(const char *pattern, int depth) {
    const char *parts[3] = {"", "", ""};
    int count = 0;
    for (const char *at = strstr(pattern, "%s"); at; at = strstr(at + 1, "%s"))
        parts[count++] = expression(depth);
    return format(pattern, parts[0], parts[1], parts[2]);
}

static const char *condition(int depth) {
    return filled(ONE_OF("%s < %s", "%s >= %s", "%s > 0 && %s < 1", "!(%s <= %s) || %s == 2", "(int)%s != 1"), depth);
}

static const char *expression(int depth) {
    if (depth == 0 || random_int(0, 7) == 0)
        return random_int(0, 3) ? ONE_OF("a", "b", "c", "result", "low") : ONE_OF("0.0", "1.0", "2.0", "0.3", "(-1.7)");
    if (random_int(0, 11) == 0) {
        const char *test = condition(depth - 1);
        return format("(%s ? %s)", test, filled("%s : %s", depth - 1));
    }
    return filled(ONE_OF("(%s + %s)", "(%s - %s)", "(%s * %s)", "(%s * %s + %s)", "(%s - %s * %s)", "(%s / %s)",
                         "(-%s)", "abs(%s)", "min(%s, %s)", "max(%s, %s)", "saturate(%s)", "floor(%s)", "frac(%s)",
                         "round(%s)", "trunc(%s)", "fmod(%s, 0.7)", "lerp(%s, %s, %s)", "smoothstep(-1, 2, %s)",
                         "step(%s, %s)", "sqrt(abs(%s))", "sin(%s)", "cos(%s)", "exp2(min(%s, 9))", "log2(%s)",
                         "pow(%s, 2)", "pow(abs(%s), 1.5)", "atan2(%s, %s)", "asin(%s / 4)", "(float)sign(%s)",
                         "length(float2(%s, %s))", "(half)%s", "((half)%s * (half)%s)", "(fixed)saturate(%s)",
                         "(float)((int)(%s * 4) / 3)", "(float)((int)%s * 5 %% 3)", "(float)((uint)abs(%s) << 2 & 13)",
                         "float3(%s, 1, %s)[(uint)abs(%s) %% 3]"),
                  depth - 1);
}

static const char *statement(int depth, bool in_loop) {
    const int kind = random_int(0, depth ? 5 : 2);
    if (kind == 2 && in_loop) {
        const char *test = condition(1);
        return format("if (%s) %s;", test, ONE_OF("break", "continue"));
    }
    if (kind < 3)
        return filled(ONE_OF("result = %s;", "result += %s;", "low = %s;", "b = %s;"), 3);
    const char *head = kind == 3   ? format("if (%s)", condition(2))
                       : kind == 4 ? format("for (int i%1$d = 0; i%1$d < 3; i%1$d++)", depth)
                                   : format("[loop] for (float f%1$d = 0; f%1$d < min(a + 2, 4); f%1$d += 1)", depth);
    const char *first = statement(depth - 1, in_loop || kind > 3), *second = statement(depth - 1, in_loop || kind > 3);
    return format(kind == 3 ? "%s { %s } else { %s }" : "%s { %s %s }", head, first, second);
}

const char *random_hlsl(void) {
    const char *text = "float result = c; half low = a;";
    for (int i = random_int(1, 3); i > 0; i--)
        text = format("%s\n%s", text, statement(2, false));
    return format("%s\nresult += low;", text);
}
