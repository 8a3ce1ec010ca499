/*
 * A language's rules as harness/data/languages/ writes them. docs/line-counting.md has the format, except for
 * what tells a value, such as a regular expression, from an operator:
 *
 * - The condition `if-value` holds after a rule that ends in `then-value`, or where a `value` pattern
 *   matches.
 * - `if-argument` also holds after a space and a name that `callee` matches and that is no variable.
 *
 * Such patterns come before the first state, as in `value : PATTERN`:
 *
 * - `value` is matched at the end of the last code, and sees the text up to the current position.
 * - `callee` is matched at the start of the name. If it sets group 1, the name may be a variable.
 * - `binding` is matched at earlier uses of that name, and a match makes it a variable.
 * - `except` is matched at the start of the file, which is then of another format and is not counted.
 *
 * For speed, start a pattern with a rare character and look behind for its prefix, as in (?<=\br)". Let a
 * pattern that reads far succeed when its closing mark is missing, so that no text is read twice.
 */
#ifndef PLYBENCH_LOC_LEXER_LANGUAGE_H
#define PLYBENCH_LOC_LEXER_LANGUAGE_H

#include "base/error.h"
#include "base/vec.h"

#define LANGUAGE_FOLDER "harness/data/languages/"
#define LANGUAGE_SUFFIX ".rules"

/* Ordered so that a line takes the greatest class of its characters. */
typedef enum {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_CODE,
    LINE_CLASS_COUNT
} LineClass;

typedef enum {
    ACTION_NONE,
    ACTION_PUSH,
    ACTION_POP,
    ACTION_GOTO,
    ACTION_QUEUE, /* push at the start of the next line, as for a heredoc */
    ACTION_USE    /* not a rule: it stands for those of the target */
} Action;

typedef enum {
    CONDITION_NONE,
    CONDITION_VALUE,    /* a value is due, not an operator */
    CONDITION_ARGUMENT, /* the same, or a callee and a space come before */
    CONDITION_CLOSES,   /* group 1 closes the fence of the current state */
    CONDITION_OPENS     /* group 1 is that fence again */
} Condition;

/* Patterns that are no rules. Most look back from one, to settle its condition. */
typedef enum {
    CONTEXT_VALUE,   /* matches at the end of the last code if a value is due */
    CONTEXT_CALLEE,  /* matches at a name that can take arguments; unless group 1 is a variable */
    CONTEXT_BINDING, /* matches at a name where it becomes a variable */
    CONTEXT_EXCEPT,  /* matches at the start of a file of another format with the same ending */
    CONTEXT_COUNT
} Context;

typedef struct {
    char *pattern;
    char *target; /* a state's name; NULL if the action takes none */
    LineClass class;
    Action action;
    Condition condition;
    bool then_value; /* a value is due after the match */
} RuleSource;

typedef struct {
    char *name;
    LineClass class; /* of the text that no rule matches */
    VEC(RuleSource) rules;
} StateSource;

/* Owns all that it points to. Release it with language_free(), also after a failure. */
typedef struct {
    char *name;
    StringList files; /* whole names, or a star and an ending */
    StringList interpreters;
    StringList contexts[CONTEXT_COUNT]; /* the alternatives of each */
    VEC(StateSource) states;            /* a file starts in the first */
} Language;

/* Adds the rules in `text` to `out`, which starts from {0}. `origin` names the text in errors. */
int language_parse(Language *out, const char *text, const char *origin, Error *error);
/* The same for a built-in file, named without folder and suffix. */
int language_load(Language *out, const char *stem, Error *error);
void language_free(Language *language);

/* The index of a state; the number of states if there is none of that name. */
size_t language_find_state(const Language *language, const char *name);
bool language_claims_file(const Language *language, const char *file_name);
/* Whether `text` starts with a #! line that names one of the language's interpreters. */
bool language_claims_script(const Language *language, const char *text);

#endif
