/* Running out of memory ends the program. */
#ifndef SOLVER_MEMORY_H
#define SOLVER_MEMORY_H

#include <stdio.h>
#include <stdlib.h>

static inline void *memory_checked(void *block)
{
    if (!block) {
        fputs("minesweeper: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

#endif
