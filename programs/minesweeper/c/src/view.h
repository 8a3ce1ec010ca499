/* What a player sees of a board, and the solver's marks on it. It does not know where the mines are. */
#ifndef VIEW_H
#define VIEW_H

#include <stdbool.h>

enum {
    MAX_WIDTH = 40,
    MAX_HEIGHT = 25,
    MAX_CELLS = MAX_WIDTH * MAX_HEIGHT
};

typedef enum {
    COVER_UNKNOWN,
    COVER_FLAGGED,
    COVER_OPEN
} Cover;

typedef struct {
    Cover cover;
    int number;
    int need;        /* the number, less the flags around it */
    int unknown;     /* how many neighbours are */
    bool to_reduce;  /* TO_REDUCE, or else REDUCED */
    bool to_process; /* makes its whole zone TO_PROCESS */
    int neighbour_count;
    int neighbours[8];
} Cell;

typedef struct {
    int width, height, size;
    int mines_left, revealed, flags;
    Cell cells[MAX_CELLS];
} View;

void view_init(View *view, int width, int height, int mines);
void view_reveal(View *view, int at, int number);
void view_flag(View *view, int at);
int view_count_active(const View *view);
int view_count_unknown(const View *view);

static inline bool cell_is_active(const Cell *cell)
{
    return cell->cover == COVER_OPEN && cell->unknown > 0;
}

#endif
