/* Where a program spent its time, by call stack, and how two such profiles differ. */
#ifndef PLYBENCH_RESULT_EXPLAIN_PROFILE_H
#define PLYBENCH_RESULT_EXPLAIN_PROFILE_H

#include "base/vec.h"

typedef struct {
    char *name;      /* a function, or a stack of them from the outermost, joined by ";" */
    double costs[2]; /* in base and head: spent in the last function itself */
} ProfileEntry;

/* Start from {0}. Release it with profile_free(). */
typedef VEC(ProfileEntry) Profile;

/* Adds lines such as "main;parse 12" to one side. Returns how many lines were neither that nor blank. */
size_t profile_read_folded(Profile *stacks, size_t side, const char *text);
/*
 * Adds the instructions in a file of callgrind's, made with --separate-callers, unless the process ran no
 * code from a file under `folder`. Returns whether the file was whole.
 */
bool profile_read_callgrind(Profile *stacks, size_t side, const char *text, const char *folder);

/* Leaves one entry for each name, and the callees of a stack right after it. */
void profile_merge(Profile *profile);
double profile_total(const Profile *profile, size_t side);
/* The functions whose own cost differs, the largest change first. */
Profile profile_changed_functions(const Profile *stacks);
void profile_free(Profile *profile);

#endif
