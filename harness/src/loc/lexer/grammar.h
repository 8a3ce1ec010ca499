/* A language's rules, compiled: for each state and byte, the few patterns that can start there. */
#ifndef PLYBENCH_LOC_LEXER_GRAMMAR_H
#define PLYBENCH_LOC_LEXER_GRAMMAR_H

#include "loc/lexer/language.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdint.h>

enum {
    BYTE_VALUES = 256,
    MOST_STATE_RULES = 64
};

/* Bit i stands for a state's rule i. */
typedef uint64_t RuleSet;

typedef struct {
    pcre2_code *code;
    bool has_jit;
} RuleRegex;

typedef struct State State;

typedef struct {
    const RuleSource *source;
    RuleRegex pattern;
    bool first_bytes[BYTE_VALUES];
    const State *target; /* NULL if the action takes none */
} Rule;

struct State {
    LineClass class;
    bool stops[BYTE_VALUES]; /* a line feed, and the bytes that start a rule */
    RuleSet starting_with[BYTE_VALUES];
    RuleSet at_line_start;
    const Rule *rules[MOST_STATE_RULES];
    size_t rule_count;
};

typedef struct {
    State *states; /* a file starts in the first */
    Rule *rules;
    size_t rule_count;
    RuleRegex contexts[CONTEXT_COUNT]; /* with no code where the language has none */
} Grammar;

/* `*out` must not outlive `language`. Release it with grammar_free(). */
int grammar_compile(Grammar **out, const Language *language, Error *error);
void grammar_free(Grammar *grammar);

#endif
