// The binary operators, which #if and HLSL share.
#pragma once

#include "hlsl/compiler.h"

typedef enum Operator {
    OPERATOR_NONE,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_SHIFT_LEFT, // from here to OPERATOR_BIT_OR they take only integers
    OPERATOR_SHIFT_RIGHT,
    OPERATOR_BIT_AND,
    OPERATOR_BIT_XOR,
    OPERATOR_BIT_OR,
    OPERATOR_LESS, // from here on they give a bool
    OPERATOR_GREATER,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    OPERATOR_AND,
    OPERATOR_OR,
    OPERATOR_COUNT,
} Operator;

typedef struct OperatorSpec {
    const char *sign;
    int precedence; // the higher binds tighter
} OperatorSpec;

static inline OperatorSpec Operator_Spec(Operator which) {
    static const OperatorSpec specs[] = {{"", 0},   {"*", 10}, {"/", 10}, {"%", 10}, {"+", 9}, {"-", 9}, {"<<", 8},
                                         {">>", 8}, {"&", 5},  {"^", 4},  {"|", 3},  {"<", 7}, {">", 7}, {"<=", 7},
                                         {">=", 7}, {"==", 6}, {"!=", 6}, {"&&", 2}, {"||", 1}};
    return specs[which];
}

static inline Operator Operator_Of(const Token *token) {
    for (int i = 1; i < OPERATOR_COUNT && token->kind == TOKEN_SIGN; i++)
        if (Token_Is(token, Operator_Spec((Operator)i).sign))
            return (Operator)i;
    return OPERATOR_NONE;
}
